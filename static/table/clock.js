// A table with a clock: counts it down between replies, and says when the player is looking.
// The server alone decides when it starts, and when it has run out.
import { noteClock, reading, secondsUntil } from "./running-clock.js";
import { byId, on } from "../site/shared.js";
import { sound } from "./sound.js";
import { announce, field, form, listen, table } from "./taps.js";

const WARNINGS = { warning: 30, lastWarning: 10 };
const REPEAT = 1500;
let deadline;
let shown = Infinity;
let saidLooking = 0;
let noted;

function set() {
  deadline = Date.now() + 1000 * (byId("clock") ?? byId("wait"))?.dataset.left;
  if (noted !== field("match")) noteClock();
  noted = field("match");
  tick();
}

function tick() {
  sayIfLooking();
  const [clock, left] = [byId("clock"), secondsUntil(deadline)];
  if (byId("wait")) byId("wait").textContent = reading(left);
  if (!clock) return;
  clock.lastElementChild.textContent = reading(left);
  clock.classList.toggle("low", left <= WARNINGS.warning);
  for (const [name, at] of Object.entries(WARNINGS)) {
    if (clock.dataset[name] && left <= at && shown > at) {
      announce(clock.dataset[name]);
      sound("wall", 0);
    }
  }
  // A reply may set the clock back by a second, which must not repeat a warning.
  shown = clock.dataset.warning ? Math.min(left, left > shown + 5 ? Infinity : shown) : Infinity;
}

/** It is never sent again after a failure, because by then it may not be true. */
function sayIfLooking() {
  if (!("awaitsBoth" in table().dataset)) return;
  const looking = !document.hidden && !byId("question");
  if (looking ? Date.now() - saidLooking < REPEAT : !saidLooking) return;
  saidLooking = looking ? Date.now() : 0;
  const csrfmiddlewaretoken = form.elements.csrfmiddlewaretoken.value;
  const body = new URLSearchParams({ looking, csrfmiddlewaretoken });
  fetch(`/m/${field("match")}/looking/`, { method: "POST", body, keepalive: true }).catch(() => {});
}

set();
setInterval(tick, 250);
listen("htmx:after:swap", set);
on("visibilitychange", tick, true);
