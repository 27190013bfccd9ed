// Putting the cards in one's own order: by dragging, or a place at a time from the keyboard.
import { handCards } from "./lift.js";
import { announce, form, listen, pending, send } from "./taps.js";

const SLIP = 12; // A finger that moves less than this many pixels has tapped.
let drag;
let placed;
let justDragged = false;

/** The order as it will be once the queued taps have been answered. */
function order() {
  const queued = pending().findLast((tap) => tap.startsWith("order "));
  return queued?.split(" ").slice(1) ?? handCards().map((card) => card.dataset.card);
}

function place(code, at) {
  const codes = order();
  if (codes.indexOf(code) === at || at < 0 || at >= codes.length) return false;
  codes.splice(codes.indexOf(code), 1);
  codes.splice(at, 0, code);
  placed = code;
  send(`order ${codes.join(" ")}`);
  return true;
}

/** Lay the cards out in that order now, keeping the length of each row. */
function arrange() {
  const cards = handCards();
  const rows = cards.map((card) => card.parentNode);
  const codes = order();
  const rank = (card) => [...codes, card.dataset.card].indexOf(card.dataset.card);
  cards.sort((one, other) => rank(one) - rank(other)).forEach((card, at) => rows[at].append(card));
}

listen("htmx:after:swap", () => {
  // A reply to an earlier tap knows nothing of a later order.
  if (pending().some((tap) => tap.startsWith("order "))) return arrange();
  const card = document.getElementById(`card-${placed}`);
  if (card)
    announce(
      `${card.getAttribute("aria-label")}, ${handCards().indexOf(card) + 1} of ${handCards().length}`,
    );
  placed = undefined;
});

export const shift = (card, by) =>
  place(card.dataset.card, order().indexOf(card.dataset.card) + by);

function nearest(x, y) {
  const distance = (card) => {
    const box = card.getBoundingClientRect();
    return Math.hypot(box.left + box.width / 2 - x, box.top + box.height / 2 - y);
  };
  return handCards().reduce((best, card) => (distance(card) < distance(best) ? card : best));
}

function markTarget(target) {
  const cards = handCards();
  for (const card of cards) {
    const side = card === target && Math.sign(cards.indexOf(card) - cards.indexOf(drag.card));
    card.classList.toggle("drop-before", side === -1);
    card.classList.toggle("drop-after", side === 1);
  }
}

form.addEventListener("pointerdown", (event) => {
  const card = event.target.closest("#hand [data-card]");
  justDragged = false;
  if (card && event.isPrimary && event.button === 0) {
    drag = { card, x: event.clientX, y: event.clientY, pointer: event.pointerId, moving: false };
  }
});

addEventListener("pointermove", (event) => {
  if (drag?.pointer !== event.pointerId || !drag.card.isConnected) return;
  const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
  drag.moving ||= Math.hypot(x, y) > SLIP;
  if (!drag.moving) return;
  drag.card.classList.add("dragged");
  drag.card.firstChild.style.transform = `translate(${x}px, ${y}px) rotate(3deg)`;
  markTarget(nearest(event.clientX, event.clientY));
});

function release(event) {
  if (drag?.pointer !== event.pointerId) return;
  const { card, moving } = drag;
  if (moving && card.isConnected) {
    justDragged = true;
    markTarget();
    const hand = document.getElementById("hand").getBoundingClientRect();
    const inHand =
      event.type === "pointerup" &&
      event.clientY > hand.top - card.offsetHeight / 2 &&
      event.clientY < hand.bottom;
    const target = nearest(event.clientX, event.clientY);
    if (inHand && place(card.dataset.card, order().indexOf(target.dataset.card))) arrange();
    card.classList.remove("dragged");
    card.firstChild.removeAttribute("style");
  }
  drag = undefined;
}

// Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
form.addEventListener("touchmove", (event) => drag?.moving && event.preventDefault(), {
  passive: false,
});
addEventListener("pointerup", release);
addEventListener("pointercancel", release);
// The click that ends a drag is not a tap, and so can never throw the card.
form.addEventListener(
  "click",
  (event) => justDragged && event.detail && event.preventDefault(),
  true,
);
