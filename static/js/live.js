// Follows a friend's moves. The stream says only which version the match has reached.
import { on, scripted } from "./shared.js";
import { field, listen, refresh, table } from "./taps.js";

const TICK = 1000;
const SILENCE = 20_000; // The server repeats itself every 15 seconds.
const ASK = 6000;
const LONGEST_PAUSE = 60_000;
let stream;
let opened = 0;
let heard = 0;
let asked = Date.now();
let failures = 0;
let resume = 0;

function open(address) {
  opened = heard = Date.now();
  stream = new EventSource(address);
  stream.onmessage = ({ data }) => {
    asked = heard = Date.now();
    if (data !== field("version")) refresh("news");
  };
  stream.onerror = fail;
}

function close() {
  stream?.close();
  stream = undefined;
}

/** Only a stream that lasted starts the count again: the server lets go of a visitor's oldest. */
function fail() {
  if (heard - opened > SILENCE) failures = 0;
  resume = Date.now() + Math.min(TICK * 2 ** failures++, LONGEST_PAUSE);
  close();
}

function follow() {
  const { live, phase } = table().dataset;
  // A browser opens only six connections to a site, so a tab out of sight only asks now and then.
  const address = live && !document.hidden && `/m/${field("match")}/events`;
  if (!address || !stream?.url.endsWith(address)) close();
  if (stream && Date.now() - heard > SILENCE) fail();
  if (address && !stream && navigator.onLine && Date.now() >= resume) open(address);
  // A line can die in silence, so a player who is waiting does not rely on the stream alone.
  const unsure = phase === "waiting" || stream?.readyState !== EventSource.OPEN;
  if (live && unsure && Date.now() - asked > ASK) {
    asked = Date.now();
    refresh("news");
  }
}

function startAfresh() {
  failures = resume = 0;
  follow();
}

if (scripted) {
  follow();
  setInterval(follow, TICK);
}
listen("htmx:after:swap", follow);
on("online visibilitychange", startAfresh, true);
on("pagehide", close);
