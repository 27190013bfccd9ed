// Keeps a place in the queue. In sight on the queue's own page it says yes for the player.
import htmx from "../vendor/htmx.js";
import { byId, on, scripted } from "../site/shared.js";
import { sound } from "../table/sound.js";

const TICK = 1000;
const WITHOUT_STREAM = 3000;
const HELD = 15_000;
const seek = () => byId("seek");
// A browser opens only six connections to a site, so of all its tabs one holds the stream: the one
// that was last in sight. The others ask now and then.
const tabs = scripted ? new BroadcastChannel("queue") : undefined;
let claimed = 0;
let stream;
let asking = false;
let asked = 0;
let heard;
let state;
let title;

const attentive = () => seek().matches(".here") && !document.hidden;

async function ask() {
  if (asking) return;
  const { state } = seek().dataset;
  const answer = attentive() || state === "agreed" ? "yes" : "look";
  [asking, asked] = [true, Date.now()];
  const news = heard;
  await htmx.ajax("POST", seek().action, { source: seek(), values: { answer } });
  asking = false;
  if (heard !== news && seek().dataset.events) ask();
}

function claim() {
  claimed = Date.now() + Math.random();
  tabs.postMessage(claimed);
}

/** Another tab tells when it claimed the stream, or says 0 as it closes. */
function heed({ data }) {
  if (!data) claim();
  else if (data > claimed) claimed = 0;
  follow();
}

function comeBack() {
  if (!document.hidden) claim();
  follow();
}

function listen(address) {
  if (stream && (!stream.url.endsWith(address) || stream.readyState === EventSource.CLOSED)) {
    stream.close();
    stream = undefined;
  }
  if (!address || stream) return;
  stream = new EventSource(address);
  stream.onmessage = ({ data }) => {
    heard = data;
    if (data !== seek().dataset.version) ask();
  };
}

/** A player who is looking elsewhere hears the question, and sees it in the tab. */
function call(now) {
  if (now === "offered" && !attentive()) {
    title ??= document.title;
    document.title = byId("seek-words").textContent.trim();
    if (state !== now) sound("turn", 0);
  } else if (title) {
    [document.title, title] = [title, undefined];
  }
  state = now;
}

function follow() {
  const { state, events } = seek().dataset;
  listen(claimed ? events : undefined);
  call(state);
  const quiet = Date.now() - asked;
  const due =
    (["offered", "agreed"].includes(state) && quiet >= TICK * 0.9) ||
    (events && stream?.readyState !== EventSource.OPEN && quiet > WITHOUT_STREAM) ||
    (state === "held" && quiet > HELD);
  if (due) ask();
}

if (scripted) {
  asked = seek().dataset.state === "offered" ? 0 : Date.now();
  tabs.onmessage = heed;
  claim();
  follow();
  setInterval(follow, TICK);
}
on("htmx:after:swap", follow, true);
on("visibilitychange", comeBack, true);
on("pagehide", () => {
  stream?.close();
  if (claimed) tabs.postMessage(0);
  claimed = 0;
});
