// The keyboard. Each key presses what a finger would.
import { handCards, lifted, throwing } from "./lift.js";
import { shift } from "./order.js";
import { send } from "./taps.js";

const byId = (id) => document.getElementById(id);
const press =
  (...ids) =>
  () =>
    ids.map(byId).find(Boolean)?.click();
const focusedCard = () => document.activeElement.closest("#hand [data-card]");

function arrow(by, event) {
  const all = handCards();
  const from = (event.shiftKey || !throwing() ? focusedCard() : null) ?? lifted();
  if (event.shiftKey) return from && shift(from, by);
  const at = from ? all.indexOf(from) : by > 0 ? -1 : 0;
  const onward = all.map((_, steps) => all.at((at + by * (steps + 1)) % all.length));
  // The card just taken from the pile cannot be picked, so the pick steps over it.
  const next = onward.find((card) => card.dataset.leaves) ?? onward[0];
  next?.focus();
  if (next && throwing()) next.click();
}

function knock() {
  const button = byId("big-gin") ?? byId("knock");
  const card = lifted();
  // While a draw is on its way, only the server can tell whether the lifted card may knock.
  if (button?.disabled && card && !card.dataset.leaves) send(`knock ${card.dataset.card}`);
  else button?.click();
}

const KEYS = {
  d: press("stock"),
  f: press("pile"),
  p: press("pass"),
  k: knock,
  n: press("next"),
  h: press("hint"),
  s: press("sort"),
  m: () => document.querySelector("#settings [name=sound]").click(),
  "?": () => byId("keys").togglePopover(),
  arrowleft: (event) => arrow(-1, event),
  arrowright: (event) => arrow(1, event),
};

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const control = event.target.closest("button, a, summary, input");
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented)
    return;
  if (control?.type === "text") return;
  if (key === "escape") return byId("stay")?.click();
  const covered = byId("question") || document.querySelector(":popover-open");
  if (key === "enter" || key === " ") {
    // A card is pressed as the key goes down: a swap before it comes up would lose the press.
    const card =
      !covered && (focusedCard() ?? ((!control || control.matches(".heap")) && lifted()));
    if (card || (control && (event.repeat || (covered && control.closest("#felt")))))
      event.preventDefault();
    if (card && !event.repeat) card.click();
    return;
  }
  if (!KEYS[key] || (!"m?".includes(key) && (covered || control?.type === "radio"))) return;
  event.preventDefault();
  if (!event.repeat) KEYS[key](event);
});
