// Counts a clock down between replies. The server alone decides when it has run out.
import { byId } from "./shared.js";
import { sound } from "./sound.js";
import { announce, listen } from "./taps.js";

const WARNINGS = { warning: 30, lastWarning: 10 };
let deadline;
let shown = Infinity;

function set() {
  deadline = Date.now() + 1000 * byId("clock")?.dataset.left;
  show();
}

function show() {
  const clock = byId("clock");
  if (!clock) return;
  const left = Math.max(Math.ceil((deadline - Date.now()) / 1000), 0);
  clock.lastElementChild.textContent = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, 0)}`;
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

set();
setInterval(show, 250);
listen("htmx:after:swap", set);
