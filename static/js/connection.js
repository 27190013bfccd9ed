// Bad networks and sleeping tabs. A tap is never sent twice: it may have been made. The table is
// fetched instead, until the server answers.
import { dropQueued, listen, refresh } from "./taps.js";

const notice = document.getElementById("connection");
let timer;
let failures = 0;

function recover(words, wait = Math.min(500 * 2 ** failures++, 4000)) {
  dropQueued();
  notice.textContent = words;
  clearTimeout(timer);
  timer = setTimeout(refresh, wait);
}

const lost = () =>
  recover(
    `${navigator.onLine ? "The server is not answering" : "You are offline"}. Your match is safe. Reconnecting…`,
  );

listen("htmx:error", lost);
listen("htmx:response:error", ({ response, hx }) => {
  if (response.status === 404) location.assign("/");
  else if (response.status === 413)
    recover("That was too long to send, so nothing has changed.", 4000);
  else if (!hx.refresh) lost();
});
listen("htmx:after:swap", () => {
  clearTimeout(timer);
  failures = 0;
  notice.textContent = "";
});

addEventListener("offline", lost);
addEventListener("online", () => refresh());
addEventListener("pageshow", (event) => event.persisted && refresh("glance"));
document.addEventListener("visibilitychange", () => document.hidden || refresh("glance"));
