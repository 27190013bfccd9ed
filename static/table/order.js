// Dragging a card to the pile or to a new place in the hand, and moving it there by keyboard.
import { buttonOnly, handCards, throwing } from "./lift.js";
import { box, byId, on, touches, words } from "../site/shared.js";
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
  // The rows keep their lengths, so that no card moves that need not.
  send(`order ${codes.join(" ")}`, { row: handCards()[0].parentNode.children.length });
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
  const card = byId(`card-${placed}`);
  const cards = handCards();
  const facts = {
    card: card?.getAttribute("aria-label"),
    place: cards.indexOf(card) + 1,
    total: cards.length,
  };
  if (card) announce(words("placed").replace(/{(\w+)}/g, (_, name) => facts[name]));
  placed = undefined;
});

export const shift = (card, by) =>
  place(card.dataset.card, order().indexOf(card.dataset.card) + by);

function nearest(x, y) {
  const distance = (card) => {
    const { left, top, width, height } = box(card);
    return Math.hypot(left + width / 2 - x, top + height / 2 - y);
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

on("pointerdown", (event) => {
  const card = event.target.closest("#hand [data-card]");
  justDragged = false;
  if (card && event.isPrimary && event.button === 0) {
    drag = { card, x: event.clientX, y: event.clientY, pointer: event.pointerId, moving: false };
  }
});

/** The finger itself must be on the pile, and must have come further than a slip could bring it. */
const overPile = (event) =>
  touches(event, byId("pile")) &&
  Math.hypot(event.clientX - drag.x, event.clientY - drag.y) > drag.card.offsetHeight / 2;

function inHand({ clientY }) {
  const { top, bottom } = box(byId("hand"));
  return clientY > top - drag.card.offsetHeight / 2 && clientY < bottom;
}

on("pointermove", (event) => {
  if (drag?.pointer !== event.pointerId || !drag.card.isConnected) return;
  const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
  drag.moving ||= Math.hypot(x, y) > SLIP;
  if (!drag.moving) return;
  drag.card.classList.add("dragged");
  drag.card.querySelector(".face").style.transform = `translate(${x}px, ${y}px) rotate(3deg)`;
  markTarget(inHand(event) && nearest(event.clientX, event.clientY));
  byId("pile").classList.toggle("target", throwing() && !buttonOnly() && overPile(event));
});

function drop(event, card) {
  const code = card.dataset.card;
  // If the card may not be thrown now, the server says why.
  if (overPile(event)) return send(`${buttonOnly() ? "pick" : "discard"} ${code}`);
  const target = nearest(event.clientX, event.clientY);
  if (inHand(event) && place(code, order().indexOf(target.dataset.card))) arrange();
}

on("pointerup pointercancel", (event) => {
  if (drag?.pointer !== event.pointerId) return;
  const { card, moving } = drag;
  if (moving && card.isConnected) {
    justDragged = true;
    markTarget();
    byId("pile").classList.remove("target");
    card.classList.remove("dragged");
    const face = card.querySelector(".face");
    const held = face.style.cssText;
    if (event.type === "pointerup") drop(event, card);
    // A thrown card is already on its way, from where it was let go.
    if (face.style.cssText === held) face.removeAttribute("style");
  }
  drag = undefined;
});

// Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
on("touchmove", (event) => drag?.moving && event.preventDefault(), { passive: false }, form);

// The click that ends a drag is not a tap, and so can never throw the card.
on("click", (event) => justDragged && event.isTrusted && event.preventDefault(), true);
on("keydown", () => (justDragged = false), true);
