// Follows a match from the side. The stream says only how far the match has come.
import { insist } from "../site/line.js";
import { byId, on, scripted } from "../site/shared.js";
import "./awake.js";

const TICK = 1000;
const SILENCE = 20_000; // The server repeats itself every 15 seconds.
const LONGEST_PAUSE = 8000;
const { from } = byId("watching").dataset;
const shown = () => byId("gallery").dataset;
let stream;
let heard = 0;
let resume = 0;
let failures = 0;
let wanted;
let fetching = false;

/** Watchers who have heard the same thing ask by the same address, and so share one reply. */
async function refresh(stamp) {
  wanted = stamp;
  if (fetching) return;
  fetching = true;
  const reply = await insist(`${from}?at=${stamp}`, { headers: { "HX-Request": "true" } });
  if (reply.redirected) return location.replace(reply.url);
  // The watching has ended, and the page's own address says why.
  if (reply.status >= 400 && reply.status < 500) return location.reload();
  if (reply.ok) replace(await reply.text());
  fetching = false;
  if (wanted !== stamp && wanted !== shown().stamp) refresh(wanted);
}

function replace(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("gallery");
  if (fresh.isEqualNode(byId("gallery"))) return;
  if (fresh.dataset.say !== shown().say) byId("announcer").textContent = fresh.dataset.say;
  // A table that is dealt anew has another stream.
  if (fresh.dataset.events !== shown().events) close();
  byId("gallery").replaceWith(fresh);
}

function open() {
  heard = Date.now();
  stream = new EventSource(shown().events);
  stream.onmessage = ({ data, lastEventId }) => {
    [heard, failures] = [Date.now(), 0];
    const stamp = `${data}.${lastEventId}`;
    if (stamp !== shown().stamp) refresh(stamp);
  };
  stream.onerror = fail;
}

function close() {
  stream?.close();
  stream = undefined;
}

/** A stream cannot say why it failed, so the table is asked for. */
function fail() {
  close();
  resume = Date.now() + Math.min(TICK * 2 ** failures++, LONGEST_PAUSE) * (1 + Math.random() / 2);
  refresh("latest");
}

function follow() {
  if (document.hidden) return close();
  if (stream && Date.now() - heard > SILENCE) fail();
  if (!stream && Date.now() >= resume) open();
}

function start() {
  failures = resume = 0;
  follow();
}

if (scripted) {
  start();
  setInterval(follow, TICK);
}
on("online visibilitychange", start, true);
on("pagehide", close);
