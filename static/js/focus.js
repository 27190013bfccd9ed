// Keeps the keyboard's place across swaps, and moves it on when the turn does.
import { handCards, lifted } from "./lift.js";
import { listen, table } from "./taps.js";

let byKeyboard = false;
let had;

addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

const stage = () => `${table().dataset.round} ${table().dataset.events} ${table().dataset.phase}`;

listen("htmx:before:swap", () => {
  const active = document.activeElement;
  had = {
    id: active.id,
    stage: stage(),
    elsewhere: active.closest("#menu, #keys, #side:popover-open"),
  };
});

listen("htmx:after:swap", () => {
  const question = document.querySelector("#question [data-focus]");
  if (question) {
    document.querySelector("#side:popover-open")?.hidePopover();
    return question.focus({ preventScroll: true });
  }
  if (had.elsewhere) return;
  const same = document.getElementById(had.id);
  const usable = same && !same.disabled;
  const next = table().querySelector(".drawn, [data-focus]") ?? handCards()[0];
  // A mouse leaves no mark, but focus must not stay on a button that Enter would then press again.
  const clicked = !byKeyboard && same?.matches("#sort, #hint");
  if (usable && !clicked && had.stage === stage()) same.focus({ preventScroll: true });
  else if (byKeyboard) (lifted() ?? next)?.focus({ preventScroll: true });
  else if (usable) same.blur();
});
