// The means of motion: a layer for cards in flight, and a way to end everything at once.
import { byId } from "../site/shared.js";

const PACES = { relaxed: 600, normal: 300, instant: 0 };
const LONG_PAUSE = 1400;
const EASING = "cubic-bezier(.25, .7, .3, 1)";

const layer = Object.assign(document.createElement("div"), { className: "stage", inert: true });
layer.setAttribute("aria-hidden", "true");
document.body.append(layer);
let running = [];

/** How long one card takes to move, in milliseconds. */
export const beat = () =>
  matchMedia("(prefers-reduced-motion: reduce)").matches
    ? 0
    : PACES[document.documentElement.dataset.pace];

/** The stillness before each move of the other player. Relaxed keeps it when nothing may move. */
export function pause() {
  // A person who is at the table has taken their own time, and a clock may be running.
  const slow = document.documentElement.dataset.pace === "relaxed" && !byId("presence");
  return slow ? LONG_PAUSE : beat() * 0.3;
}

export function animate(element, frames, delay, duration, fill = "backwards") {
  const animation = element.animate(frames, { delay, duration, fill, easing: EASING });
  running.push(animation);
  return animation;
}

export function clear() {
  running.forEach((animation) => animation.cancel());
  running = [];
  layer.replaceChildren();
}

export function put(element) {
  layer.append(element);
  return element;
}

export const hideUntil = (element, time) =>
  element && animate(element, { opacity: [0, 0] }, 0, time);

/** Bring a real card to its place from a box somewhere else. */
export function slide(card, from, delay, duration, appear = false) {
  if (!duration) return;
  const to = card.getBoundingClientRect();
  const [x, y, scale] = [from.left - to.left, from.top - to.top, from.height / to.height];
  if (!appear && Math.hypot(x, y) < 1 && Math.abs(scale - 1) < 0.02) return;
  const start = { transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity: appear ? 0 : 1 };
  const frames = [start, { opacity: 1, offset: 0.15 }, { transform: "none", opacity: 1 }];
  animate(card.querySelector(".face") ?? card, frames, delay, duration);
}

/** A stand-in for a card, face up if it has a code, that stays unseen until it is flown. */
export function ghost(code, size) {
  const card = Object.assign(document.createElement("span"), {
    className: code ? "card" : "card back",
  });
  card.style.setProperty("--w", `${size.width}px`);
  if (code) {
    card.append(byId("card-pattern").content.cloneNode(true));
    for (const use of card.querySelectorAll("use")) use.href.baseVal += code;
  }
  return put(card);
}

/** With no duration the card is simply there, once the delay is over. */
export function fly(card, from, to, delay, duration) {
  const at = (box) => ({
    transform: `translate(${box.left}px, ${box.top}px) scale(${box.height / card.offsetHeight})`,
    opacity: 1,
  });
  animate(card, [at(duration ? from : to), at(to)], delay, duration, "forwards");
  return card;
}

export const removeAt = (prop, time) =>
  animate(prop, { visibility: ["hidden", "hidden"] }, time, 1, "forwards");

/** A shower of brass suits. */
export function celebrate(delay, count) {
  for (let piece = 0; piece < count; piece++) {
    const suit = byId("suit-signs").content.children[piece % 4].cloneNode(true);
    const [x, y] = [innerWidth / 2, innerHeight * 0.4];
    const [angle, reach] = [
      Math.random() * 2 * Math.PI,
      (0.25 + Math.random() * 0.45) * Math.min(innerWidth, 900),
    ];
    const end = `translate(${x + Math.cos(angle) * reach}px, ${y + Math.sin(angle) * reach * 0.7 + 60}px)`;
    const frames = [
      { transform: `translate(${x}px, ${y}px) scale(.3)`, opacity: 1 },
      { opacity: 1, offset: 0.85 },
      {
        transform: `${end} rotate(${Math.random() * 360}deg) scale(${0.6 + Math.random()})`,
        opacity: 0,
      },
    ];
    animate(put(suit), frames, delay + Math.random() * 250, 1700, "none");
  }
}
