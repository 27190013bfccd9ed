// The daily deal's page: the player's own day, and the line to share.
import { byId, copy, on, scripted } from "../site/shared.js";

const line = byId("shared-line");

async function copyLine(button) {
  button.firstElementChild.textContent = button.dataset[(await copy(line)) ? "copied" : "notCopied"];
}

on("click", ({ target }) => {
  if (target.closest("#copy-line")) copyLine(byId("copy-line"));
  // Closing the share sheet rejects the promise, and is no fault.
  if (target.closest("#share-line")) navigator.share({ text: line.value }).catch(() => {});
});

if (scripted) byId("share-line")?.toggleAttribute("hidden", !navigator.share);

// A first visit is drawn before the server knows the time zone, and a tab can be left open
// overnight. The page is fetched again once for each day, so a wrong clock cannot make it loop.
function turnTheDay() {
  const now = new Date();
  const today = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  if (document.hidden || today === byId("day").dataset.today || history.state === today) return;
  history.replaceState(today, "");
  location.reload();
}

on("load visibilitychange", turnTheDay);
