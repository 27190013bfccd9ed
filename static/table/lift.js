// Lifts a picked card, and sends a thrown one on its way, before the server has answered. The count
// and the words came with the card and the page.
import { all, box, byId, on, one, phrase } from "../site/shared.js";
import { beat } from "./stage.js";
import { listen, pending, table } from "./taps.js";

export const handCards = () => all("#hand [data-card]");
export const lifted = () => one('#hand [aria-pressed="true"]');
export const buttonOnly = () => Boolean(one("#hand[data-button-only]"));

const DOUBLE_TAP = 700;
let pressed = {};

/** Whether the hand has, or is about to have, a card to let go. */
export function throwing() {
  const move = pending().findLast((tap) => /^(draw|take|discard|knock)/.test(tap));
  return move ? /^(draw|take)/.test(move) : table().dataset.phase === "discard";
}

function lift(card) {
  const { card: code, leaves, knock: knocks } = card.dataset;
  for (const other of handCards()) {
    other.setAttribute("aria-pressed", other === card);
    other.value = `${other === card && !buttonOnly() ? "discard" : "pick"} ${other.dataset.card}`;
  }
  if (leaves) {
    one("#deadwood .preview").textContent = ` → ${leaves}`;
    one("#deadwood small")?.remove();
  }
  const [discard, knock] = ["discard", "knock"].map(byId);
  if (discard && discard.value !== `discard ${code}`) {
    Object.assign(discard, { value: `discard ${code}`, disabled: false });
    discard.replaceChildren(phrase(`discard-${code}`));
  }
  if (knock) {
    Object.assign(knock, { value: `knock ${code}`, disabled: !knocks });
    knock.firstElementChild.textContent = knocks ?? byId("hand").dataset.knock;
  }
}

/** The next swap wipes these styles, so a card that may not be thrown after all comes back. */
function sendOff(card) {
  const face = card.querySelector(".face");
  const [from, to] = [box(card), box(byId("pile"))];
  Object.assign(face.style, {
    transition: `transform ${beat()}ms, translate ${beat()}ms`,
    transform: `translate(${to.left - from.left}px, ${to.top - from.top}px) scale(${to.height / from.height})`,
    translate: "none",
  });
}

function showLatest() {
  const taps = pending();
  const [verb, code] = taps.findLast((tap) => /^(pick|discard|knock) /.test(tap))?.split(" ") ?? [];
  const card = byId(`card-${code}`);
  const known = table().dataset.phase === "discard";
  if (!(known ? card?.dataset.leaves : card && taps.some((tap) => /^(draw|take)/.test(tap)))) return;
  lift(card);
  if (verb === "discard" && !(pressed.twice && card.matches(".melded"))) sendOff(card);
}

// Two quick taps on one card may be a slip. The server is told, and asks if it is in a meld.
on("click", ({ target, isTrusted }) => {
  const id = target.closest("#hand [data-card]")?.id;
  const twice = id && id === pressed.id && Date.now() - pressed.time < DOUBLE_TAP;
  pressed = { id, twice, time: isTrusted ? Date.now() : 0 };
});

listen("htmx:config:request", ({ request: { body } }) => {
  if (pressed.twice && body?.get("tap") === `discard ${pressed.id.slice(-2)}`) body.set("quick", "on");
});

on("tap", showLatest);
// A reply to an earlier tap knows nothing of a later one.
listen("htmx:after:swap", showLatest);
