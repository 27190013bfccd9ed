// Follows a friend's moves. The stream says only which version the match has reached.
import { field, listen, refresh, table } from "./taps.js";

const TICK = 1000;
const SILENCE = 40_000; // The server repeats itself every 15 seconds.
const HIDDEN_POLL = 5000;
let stream;
let heard = 0;
let polled = 0;

function follow() {
  const live = table().dataset.live;
  // A browser opens only six connections to a site, so a tab out of sight asks now and then instead.
  const address = live && !document.hidden ? `/m/${field("match")}/events` : "";
  const dead = stream?.readyState !== EventSource.OPEN && Date.now() - heard > 2 * TICK;
  if (
    stream &&
    (!address || !stream.url.endsWith(address) || dead || Date.now() - heard > SILENCE)
  ) {
    stream.close();
    stream = undefined;
  }
  if (address && !stream && navigator.onLine) {
    heard = Date.now();
    stream = new EventSource(address);
    stream.onmessage = ({ data }) => {
      heard = Date.now();
      if (data !== field("version")) refresh("news");
    };
  }
  // Asking also covers a network on which streams do not get through.
  if (live && stream?.readyState !== EventSource.OPEN && Date.now() - polled > HIDDEN_POLL) {
    if (polled) refresh("news");
    polled = Date.now();
  }
}

follow();
setInterval(follow, TICK);
listen("htmx:after:swap", follow);
document.addEventListener("visibilitychange", follow);
addEventListener("pagehide", () => stream?.close());
