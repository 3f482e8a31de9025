// Opens the page again once an organiser has answered the request to join.

const INTERVAL_MS = 3000;

async function look() {
  try {
    const response = await fetch(location.href);
    if (response.ok && !(await response.text()).includes('id="waiting"')) location.reload();
  } catch {
    // The network is away, and the next look tries again.
  }
}

setInterval(() => document.hidden || look(), INTERVAL_MS);
