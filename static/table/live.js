// Follows a friend's moves. The stream says only which version the match has reached.
import { all, byId, on, one, scripted } from "../site/shared.js";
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
let news;
let [lookedAround, wasLive] = [Date.now(), ""];

/** News that is no move, such as a phrase or a name, can wait for the cards to settle. */
function catchUp() {
  if (news === undefined || table().hasAttribute("aria-busy")) return;
  if (news > Number(table().dataset.news ?? 0)) refresh("news");
  news = undefined;
}

/** Ask whether it is my turn at another table, for as long as I have one. */
async function lookAround(live) {
  const notice = byId("elsewhere");
  if (wasLive && wasLive !== field("match")) notice.dataset.watch = "";
  wasLive = live ? field("match") : "";
  if (!("watch" in notice.dataset) || document.hidden || Date.now() - lookedAround < ASK) return;
  lookedAround = Date.now();
  const reply = await fetch(`${notice.dataset.from}?at=${field("match")}`).catch(() => {});
  if (!reply?.ok) return;
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("p");
  notice.toggleAttribute("data-watch", "watch" in fresh.dataset);
  const next = notice.cloneNode();
  next.append(...fresh.childNodes);
  if (!next.isEqualNode(notice)) notice.replaceChildren(...next.childNodes);
}

function open(address) {
  opened = heard = Date.now();
  stream = new EventSource(address);
  stream.onmessage = ({ data, lastEventId }) => {
    asked = heard = Date.now();
    news = lastEventId;
    if (data !== field("version")) refresh("news");
    else catchUp();
  };
  stream.onerror = fail;
}

function close() {
  stream?.close();
  stream = news = undefined;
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
  catchUp();
  lookAround(live);
  if (one("#clock, #use-clock, [data-awaits-both]")) import("./clock.js");
  // A feature's part of the table names its script, since it may arrive by a tap.
  all("[data-module]").forEach(({ dataset }) => import(dataset.module));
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
