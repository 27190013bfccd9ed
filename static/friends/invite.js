// The invitation: copying it, sharing it, and the name that goes with it.
import { byId, copy, on, scripted, words } from "../site/shared.js";
import { announce, listen, send } from "../table/taps.js";

const TYPING = 3000;

async function copyLink(button) {
  button.textContent = words((await copy(byId("invite"))) ? "copied" : "not-copied");
  announce(button.textContent);
}

const offerSharing = () => byId("share")?.toggleAttribute("hidden", !navigator.share);

on("click", ({ target }) => {
  if (target.id === "invite") target.select();
  if (target.closest("#copy")) copyLink(byId("copy"));
  if (target.closest("#share")) {
    // Closing the share sheet rejects the promise, and is no fault.
    navigator.share({ title: words("share"), url: byId("invite").value }).catch(() => {});
  }
});

if (scripted) offerSharing();
listen("htmx:after:swap", offerSharing);

let unsaved;
let typedAt;
let timer;

const save = () => unsaved !== undefined && send("name", { name: unsaved });

on("input", ({ target }) => {
  if (target.id !== "name") return;
  [unsaved, typedAt] = [target.value, Date.now()];
  if (timer) saveAtPause();
});
// A name that is typed and left is meant to be used.
on("change", ({ target }) => target.id === "name" && save());
on("tap", ({ detail }) => {
  if (detail !== "name") return;
  clearTimeout(timer);
  unsaved = timer = undefined;
});

function saveAtPause() {
  clearTimeout(timer);
  timer = setTimeout(save, typedAt + TYPING - Date.now());
}

// When the friend joins, the cards wait for a pause in the typing: the rest of the name would
// otherwise be played as keys. The reply to the name then brings the table.
on(
  "htmx:before:swap",
  (event) => {
    const { ctx } = event.detail;
    if (unsaved === undefined || !ctx.why || ctx.swap === "none") return;
    event.preventDefault();
    saveAtPause();
  },
  true,
);
listen("htmx:after:swap", () => byId("name") || save());
