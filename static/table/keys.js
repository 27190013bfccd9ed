// The keyboard. Each key presses what a finger would, or says why it cannot.
import { openDrawer, toggle } from "../site/drawers.js";
import { buttonOnly, handCards, lifted, throwing } from "./lift.js";
import { shift } from "./order.js";
import { byId, notify, on, one, words } from "../site/shared.js";
import { send, table } from "./taps.js";

const focusedCard = () => document.activeElement.closest("#hand [data-card]");
const explain = (reason) => notify("remark", words(reason));

function explainOnFelt(reason) {
  if (!byId("hand")) return explain("no-hand");
  explain(table().dataset.phase === "waiting" ? "not-your-turn" : reason);
}

function press(id, reason, say = explainOnFelt) {
  if (byId(id)?.disabled === false) byId(id).click();
  else say(reason);
}

function arrow(by, event) {
  const all = handCards();
  if (!all.length) return explainOnFelt();
  const from = (event.shiftKey || !throwing() ? focusedCard() : null) ?? lifted();
  if (event.shiftKey) return from ? shift(from, by) : explain("pick-first");
  const at = from ? all.indexOf(from) : by > 0 ? -1 : 0;
  const onward = all.map((_, steps) => all.at((at + by * (steps + 1)) % all.length));
  // The card just taken from the pile cannot be picked, so the pick steps over it.
  const next = onward.find((card) => card.dataset.leaves) ?? onward[0];
  next.focus();
  if (throwing()) next.click();
}

const whyNoCard = () => (throwing() ? "pick-first" : "draw-first");

function knock() {
  // Only the server can tell whether the lifted card may knock, or why not.
  if (lifted() && byId("knock")?.disabled) send(`knock ${lifted().dataset.card}`);
  else press(byId("big-gin") ? "big-gin" : "knock", whyNoCard());
}

const KEYS = {
  d: () => press("stock"),
  f: () => press("pile"),
  p: () => press("pass", "no-pass"),
  k: knock,
  n: () => press("next", "no-next", explain),
  h: () => press("hint", byId("hand") ? "no-hint" : "no-hand", explain),
  u: () => press("undo", "no-undo", explain),
  s: () => press("sort"),
  m: () => one("#settings [name=sound]").click(),
  "?": () => toggle(byId("keys")),
  arrowleft: (event) => arrow(-1, event),
  arrowright: (event) => arrow(1, event),
};

/** A Latin layout keeps its own letters. In any other alphabet, a key goes by its place. */
function named({ key = "", code = "", shiftKey }) {
  if (!/[^\p{ASCII}\p{Script=Latin}]/u.test(key)) return key.toLowerCase();
  return code === "Slash" && shiftKey ? "?" : code.replace("Key", "").toLowerCase();
}

on("keydown", (event) => {
  const key = named(event);
  const control = document.activeElement.closest("button, a, summary, input, select, textarea");
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented)
    return;
  if (control?.matches("textarea, select, input:not([type=radio], [type=checkbox])")) return;
  if (key === "escape") return openDrawer() || byId("stay")?.click();
  const covered = byId("question") || openDrawer();
  if (key === "enter" || key === " ") {
    if (covered || !byId("hand") || (control && !control.matches(".heap, [data-card]"))) return;
    // A card is pressed as the key goes down: a swap before it comes up would lose the press.
    const card = focusedCard() ?? lifted();
    if (card || !control) event.preventDefault();
    if (event.repeat) return;
    if (card && card === lifted() && buttonOnly()) byId("discard")?.focus();
    else if (card) card.click();
    else if (!control) explainOnFelt(whyNoCard());
    return;
  }
  // Arrows belong to a row of choices, and scroll a drawer.
  if (!KEYS[key] || (key.startsWith("arrow") && (covered || control?.type === "radio"))) return;
  event.preventDefault();
  if (event.repeat) return;
  if (covered && !"m?".includes(key)) explain("covered");
  else KEYS[key](event);
});
