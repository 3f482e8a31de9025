#!/bin/sh
# Double-click this to start Faanbook and open it in the browser.
home=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)

# Some Linux file managers run a script without a window, which would leave no way to stop it.
if [ ! -t 0 ] && [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && [ "$(uname)" = Linux ]; then
  for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "konsole -e" "xterm -e"; do
    if command -v "${terminal% *}" >/dev/null; then
      # shellcheck disable=SC2086
      exec $terminal "$home/$(basename -- "$0")" "$@"
    fi
  done
fi

"$home/faanbook" --open "$@"
status=$?
# The window would close before the reason could be read.
if [ "$status" = 1 ] && [ -t 0 ]; then
  printf 'Press Enter to close this window. '
  read -r _
fi
exit "$status"
