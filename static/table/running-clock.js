// Shows a clock whose table is out of sight: on another page, or under a drawer or a question.
import { openDrawer } from "../site/drawers.js";
import { byId, on, one, scripted } from "../site/shared.js";

const PATIENCE = 8000;
const strip = byId("running-clock");
const tabs = scripted ? new BroadcastChannel("clock") : undefined;
const timer = () => strip.querySelector("[data-left]");
const cover = () => openDrawer() ?? one("#table [role=dialog]");
const inView = () => (cover() ? "" : (byId("match")?.value ?? ""));
let deadline = Date.now() + 1000 * timer()?.dataset.left;
let asked = Date.now();
let asking;
let wasInView = inView();
let hadClock = false;

export const secondsUntil = (time) => Math.max(Math.ceil((time - Date.now()) / 1000), 0);
export const reading = (left) => `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, 0)}`;

/** This page's own table has a clock, or will have. The browser's other tabs are told. */
export function noteClock() {
  hadClock = true;
  tabs.postMessage("clock");
}

async function ask() {
  if (document.hidden) return;
  asking?.abort();
  const request = (asking = new AbortController());
  const patience = setTimeout(() => request.abort(), PATIENCE);
  try {
    const reply = await fetch(`${strip.dataset.from}?at=${inView()}`, { signal: request.signal });
    if (reply.ok) replace(new DOMParser().parseFromString(await reply.text(), "text/html"));
  } catch {
    // The clock that is shown goes on counting, and is asked for again.
  }
  clearTimeout(patience);
  if (asking === request) [asking, asked] = [undefined, Date.now()];
}

function replace(reply) {
  const fresh = reply.getElementById(strip.id);
  const link = (element) => element.querySelector("a")?.getAttribute("href");
  // A link that is about to be pressed must stay the same link.
  if (fresh.className !== strip.className || link(fresh) !== link(strip)) {
    strip.replaceChildren(...fresh.cloneNode(true).childNodes);
  }
  Object.assign(strip, { className: fresh.className, hidden: fresh.hidden });
  strip.dataset.every = fresh.dataset.every;
  deadline = Date.now() + 1000 * fresh.querySelector("[data-left]")?.dataset.left;
  follow();
}

function follow() {
  // Nothing outside a modal can be pressed.
  const holder = cover() ?? document.body;
  if (strip.parentNode !== holder) holder.append(strip);
  if (timer()) timer().textContent = reading(secondsUntil(deadline));
  const every = 1000 * strip.dataset.every;
  if (inView() !== wasInView) {
    wasInView = inView();
    if (wasInView && strip.querySelector(`[href*="${wasInView}"]`)) strip.hidden = true;
    if (hadClock || every) ask();
  } else if (every && !asking && Date.now() - asked >= every) {
    ask();
  }
}

if (scripted) {
  tabs.onmessage = ask;
  // An error page is made without the database.
  if (!strip.dataset.every) ask();
  setInterval(follow, 250);
}
on("htmx:after:swap", follow);
on("visibilitychange", ask, true);
on("pageshow", ({ persisted }) => persisted && ask());
