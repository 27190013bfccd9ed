// A press does only what the player saw. A control that has just arrived under the finger, or has
// just been given the focus, is held: for a moment it ignores presses, and the table is busy.
import { all, busy, on, one, scripted, touches } from "./shared.js";

const CONTROL = "button, a[href], summary, label, input";
/** Made to be pressed again at once, and safe to be. */
const REPEATS = "[data-repeats]";
/** A press on a card that is not lifted can at most lift it. */
const HARMLESS = ':disabled, [aria-pressed="false"]';
/** The server would only refuse these, so they are held no longer than a double tap takes. */
const IDLE = ".heap:not(.open)";
const SECOND_PRESS = 600;
const DOUBLE_TAP = 300;
const REACTION = 350;
const SLIDE = 1500;
const SLACK = 16;
const AIMED_ELSEWHERE = 48;

const held = new Map();
let last = {};
let spoilt;
let before = {};

const meaning = (control) => `${control.id} ${control.value} ${control.href} ${control.disabled}`;
const pressOn = (control) => ({ control, meaning: control && meaning(control), time: Date.now() });
const pointOf = ({ clientX, clientY }) => ({ clientX, clientY });

function release(control) {
  clearTimeout(held.get(control)?.timer);
  if (held.get(control)?.marked) control.removeAttribute("aria-disabled");
  held.delete(control);
  busy("held", held.size);
}

function hold(control, time, point) {
  if (time <= 0 || !control.matches(CONTROL) || control.matches(HARMLESS)) return;
  release(control);
  // Where no table can be busy on its behalf, the control tells programs to wait.
  const marked = point && !control.closest("#table");
  if (marked) control.setAttribute("aria-disabled", "true");
  held.set(control, { point, marked, timer: setTimeout(release, time, control) });
  busy("held", true);
}

const releaseAll = () => [...held.keys()].forEach(release);

function isHeld(control, event) {
  const { point } = held.get(control) ?? {};
  const moved = point && Math.hypot(event.clientX - point.clientX, event.clientY - point.clientY);
  return held.has(control) && !(moved > AIMED_ELSEWHERE);
}

/** Whether an animation has yet to show the control, or the card on it. */
function unseen(control) {
  for (let part = control.querySelector(".face") ?? control; part; part = part.parentElement) {
    if (part.getAnimations().length && getComputedStyle(part).opacity === "0") return true;
  }
  return false;
}

const at = ({ clientX, clientY }) =>
  document.elementFromPoint(clientX, clientY)?.closest(CONTROL);

function underFinger(point) {
  if (last.control && last.control === at(point)) return [last.control];
  const front = one("dialog[open]") ?? document;
  return all(CONTROL).filter((each) => front.contains(each) && touches(point, each, SLACK));
}

/** Hold whatever the last press would land on if it came again. */
export function guard() {
  const focus = document.activeElement;
  const byKey = focus !== before.focus || focus === last.control ? [focus] : [];
  for (const control of last.point ? underFinger(last.point) : byKey) {
    const changed = meaning(control) !== last.meaning;
    // A reply may come in the middle of a press, which stands if it still means the same.
    const meant = last.unfinished ? !changed : changed && control.matches("[aria-pressed]");
    if (control === last.control && (meant || control.matches(REPEATS))) continue;
    const idle = control.matches(IDLE);
    hold(control, idle ? last.time + DOUBLE_TAP - Date.now() : SECOND_PRESS, last.point);
  }
}

/** A press is judged as it begins, so that a slow finger does not outlast the hold. */
function begin(event, control, point) {
  if (control && unseen(control)) hold(control, SECOND_PRESS, point);
  spoilt = isHeld(control, event) && control;
  if (!spoilt) last = { point, key: event.key, ...pressOn(control), unfinished: true };
}

on("pointerdown", (event) => begin(event, event.target.closest(CONTROL), pointOf(event)), true);
on("pointerup", (event) => spoilt || (last.point = pointOf(event)), true);
on("pointercancel", () => (spoilt = false), true);

on(
  "keydown",
  (event) => {
    if (event.key !== "Enter" && event.key !== " ") {
      // Any other key names its own move, unless it too is pressed twice.
      if (event.key !== last.key) releaseAll();
      return begin(event);
    }
    const control = document.activeElement.closest("button, a[href], summary");
    if (!event.repeat) begin(event, control);
    if (control && (event.repeat || spoilt)) event.preventDefault();
  },
  true,
);

on(
  "click",
  (event) => {
    const control = event.target.closest(CONTROL);
    const blocked = (event.isTrusted && control === spoilt) || isHeld(control, event);
    spoilt = false;
    // Safari 15.4 does not know `inert`.
    if (blocked || event.target.closest("[inert]")) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    if (control) Object.assign(last, pressOn(control), { unfinished: false });
    before = { ...before, focus: document.activeElement, top: last.point && at(last.point) };
  },
  true,
);

function guardIfChanged() {
  if (last.point ? at(last.point) !== before.top : document.activeElement !== before.focus) guard();
}

// A click may itself open or close something. This comes after the scripts that do so.
on("click", () => (last.control?.hash ? guard() : guardIfChanged()));
on("toggle", ({ target }) => last.control?.parentNode === target && guardIfChanged(), true);

// A link within the page slides other controls under the finger.
on("scroll", () => last.control?.hash && Date.now() - last.time < SLIDE && guard());

on("htmx:before:swap", () => {
  before = { focus: document.activeElement, meanings: new Set(all(CONTROL).map(meaning)) };
});

// On the window, and so after the scripts that place the focus and the cards.
on("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.swap === "none") return;
  if (!ctx.why) {
    releaseAll();
    return guard();
  }
  // Nobody asked for this change, so the finger may be on its way to anywhere.
  const focus = document.activeElement;
  for (const control of all("#table :is(button, a)")) {
    const fresh = !before.meanings.has(meaning(control));
    if (fresh || (control === focus && focus !== before.focus)) hold(control, REACTION);
  }
});

const SAVED = ["point", "clientX", "clientY", "time"];

// The second press may also land on the next page.
function guardArrival() {
  try {
    const { point, time } = JSON.parse(sessionStorage.press ?? "{}");
    sessionStorage.removeItem("press");
    on("pagehide", () => (sessionStorage.press = JSON.stringify(last, SAVED)));
    if (!document.referrer || !(performance.timeOrigin - time < 10_000)) return;
    for (const control of point ? underFinger(point) : all("[autofocus]"))
      hold(control, SECOND_PRESS, point);
  } catch {
    // Storage is switched off.
  }
}

if (scripted) guardArrival();
