// Lifts a picked card, and sends a thrown one on its way, before the server has answered. The count
// and the words came with the card and the page.
import { all, box, byId, on, one, phrase } from "../site/shared.js";
import { beat } from "./stage.js";
import { listen, pending, table } from "./taps.js";

export const handCards = () => all("#hand [data-card]");
export const lifted = () => one('#hand [aria-pressed="true"]');

/** Whether the hand has, or is about to have, a card to let go. */
export function throwing() {
  const move = pending().findLast((tap) => /^(draw|take|discard|knock)/.test(tap));
  return move ? /^(draw|take)/.test(move) : table().dataset.phase === "discard";
}

function lift(card) {
  const { card: code, leaves, knock: knocks } = card.dataset;
  for (const other of handCards()) {
    other.setAttribute("aria-pressed", other === card);
    other.value = `${other === card ? "discard" : "pick"} ${other.dataset.card}`;
  }
  const [count, preview] = all("#deadwood b");
  if (leaves) [count.textContent, preview.textContent] = [count.dataset.before, ` → ${leaves}`];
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
  if (verb === "discard") sendOff(card);
}

on("tap", showLatest);
// A reply to an earlier tap knows nothing of a later one.
listen("htmx:after:swap", showLatest);
