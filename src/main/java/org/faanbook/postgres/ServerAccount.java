package org.faanbook.postgres;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The operating system user that the server runs as. PostgreSQL refuses to run as root, so if
 * Faanbook is root, the server runs as another user.
 *
 * @param prefix the command that switches user, put in front of each of the server's commands
 * @param owner the user who must own the server's files, where that is not the one running Faanbook
 */
record ServerAccount(List<String> prefix, OptionalInt owner) {
  private static final int NOBODY = 65534;

  static ServerAccount forCluster(Path cluster) throws IOException {
    if (Platform.current().isWindows() || !"root".equals(System.getProperty("user.name"))) {
      return new ServerAccount(List.of(), OptionalInt.empty());
    }
    int owner = Files.exists(cluster) ? (Integer) Files.getAttribute(cluster, "unix:uid") : 0;
    // A user namespace is preferred, because it needs no other account and can still reach folders
    // that only root may open.
    if (owner == 0 && CommandResult.run(List.of("unshare", "-U", "true")).succeeded()) {
      return new ServerAccount(List.of("unshare", "-U"), OptionalInt.empty());
    }
    int user = owner == 0 ? NOBODY : owner;
    ServerAccount other =
        new ServerAccount(
            List.of("setpriv", "--reuid=" + user, "--regid=" + NOBODY, "--clear-groups"),
            OptionalInt.of(user));
    Path folder = requireNonNull(cluster.getParent());
    if (!other.run(List.of("test", "-x", folder.toString())).succeeded()) {
      throw new CannotStart(
          """
          PostgreSQL will not run as root, and no other user here can reach %s. Run Faanbook as an \
          ordinary user, or set FAANBOOK_DATA_DIR to a folder such as /var/lib/faanbook."""
              .formatted(folder));
    }
    return other;
  }

  CommandResult run(List<String> command) {
    return CommandResult.run(Stream.concat(prefix.stream(), command.stream()).toList());
  }

  /** Makes the server's user the owner of a file, or of a folder and everything in it. */
  void takeOwnership(Path path) throws IOException {
    if (owner.isPresent() && !Files.getAttribute(path, "unix:uid").equals(owner.getAsInt())) {
      try (Stream<Path> all = Files.walk(path)) {
        for (Path each : all.toList()) {
          Files.setAttribute(each, "unix:uid", owner.getAsInt(), LinkOption.NOFOLLOW_LINKS);
        }
      }
    }
  }
}
