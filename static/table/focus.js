// Keeps the keyboard's place across swaps, and moves it on when the turn does.
import { openDrawer } from "../site/drawers.js";
import { handCards, lifted } from "./lift.js";
import { byId, on, one } from "../site/shared.js";
import { listen, table } from "./taps.js";

let byKeyboard = false;
let had;

on("keydown pointerdown", ({ type }) => (byKeyboard = type === "keydown"), true);

const stage = () => `${table().dataset.round} ${table().dataset.events} ${table().dataset.phase}`;
const focus = (element) => element?.focus({ preventScroll: true });
const answer = () => one("#question [data-focus]");

// Safari 15.4 does not know `inert`.
on("focusin", ({ target }) => target.closest("[inert]") && focus(answer()));

listen("htmx:before:swap", () => (had = { id: document.activeElement.id, stage: stage() }));

listen("htmx:after:swap", () => {
  if (answer()) {
    one("#table dialog[open]")?.close();
    return focus(answer());
  }
  if (openDrawer()) return;
  const same = byId(had.id);
  const usable = same && !same.disabled;
  const next = table().querySelector(".drawn, [data-focus]") ?? handCards()[0];
  // A mouse leaves no mark, but focus must not stay on a button that Enter would then press again.
  const clicked = !byKeyboard && same?.matches("#sort, #hint");
  if (usable && !clicked && had.stage === stage()) focus(same);
  else if (byKeyboard) focus(lifted() ?? next);
  else if (usable) same.blur();
});
