// The queue of taps. htmx sends them one at a time; this keeps each one true when its turn comes.
import htmx from "../vendor/htmx.js";

export const form = document.getElementById("play");
export const table = () => document.getElementById("table");
export const field = (name) => document.getElementById(name).value;

const waiting = [];
const dropped = new WeakSet();
const tapOf = (ctx) => ctx.request.body?.get("tap") ?? "";
let showing = false;

/** The taps that have been made and not yet answered, oldest first. */
export const pending = () => waiting.filter((ctx) => !dropped.has(ctx)).map(tapOf);

export function listen(name, handler) {
  document.addEventListener(name, (event) => {
    const { ctx } = event.detail;
    if (ctx?.target?.id === "table") handler(ctx, event);
  });
}

/** Make a tap that has no button of its own. */
export function send(tap) {
  const button = Object.assign(document.createElement("button"), { name: "tap", value: tap, hidden: true });
  form.append(button);
  form.requestSubmit(button);
  button.remove();
}

/** Fetch the table, in its turn among the taps. With `ifChanged`, an unchanged one is left alone. */
export function refresh(ifChanged = false) {
  const address = field("match") ? `/m/${field("match")}/` : "/";
  const query = ifChanged ? `?since=${field("version")}` : "";
  htmx.ajax("GET", address + query, { source: "#connection", target: "#table", swap: "outerMorph" });
}

/** Forget the taps that are still queued, so that none lands on a table the player has not seen. */
export function dropQueued() {
  waiting.forEach((ctx) => dropped.add(ctx));
}

export function setShowing(value) {
  showing = value;
  markBusy();
}

function markBusy() {
  if (showing || waiting.length) table().setAttribute("aria-busy", "true");
  else table().removeAttribute("aria-busy");
}

listen("htmx:config:request", (ctx, event) => {
  const tap = tapOf(ctx);
  if (!tap) return;
  if (tap === pending().at(-1)) return event.preventDefault();
  waiting.push(ctx);
  markBusy();
  form.dispatchEvent(new CustomEvent("tap", { detail: tap }));
});

listen("htmx:before:request", (ctx, event) => {
  if (dropped.has(ctx)) event.preventDefault();
  else if (tapOf(ctx)) ctx.request.body.set("version", field("version"));
});

let lastRound = table().dataset.round;

listen("htmx:after:swap", (ctx) => {
  dropped.add(ctx);
  const { dataset } = table();
  const surprise = dataset.round !== lastRound || ["showdown", "over"].includes(dataset.phase);
  if ("refused" in dataset || (surprise && tapOf(ctx))) dropQueued();
  lastRound = dataset.round;
  document.getElementById("announcer").textContent = dataset.say;
  // A reload should find this table. The start page already finds a match against the computer.
  const stays = !field("match") || (dataset.home && location.pathname === "/");
  if (!stays) history.replaceState(null, "", `/m/${field("match")}/`);
});

listen("htmx:finally:request", (ctx) => {
  if (waiting.includes(ctx)) waiting.splice(waiting.indexOf(ctx), 1);
  markBusy();
});

// The second half of a double tap must not press whatever has just appeared in the same place.
let last = {};
form.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button || !event.detail) return;
  const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < 16;
  const unseen = ["next", "again", "setup", "rematch"].includes(button.id) && button.id !== last.id;
  if (unseen && near && event.timeStamp - last.time < 400) event.preventDefault();
  else last = { x: event.clientX, y: event.clientY, time: event.timeStamp, id: button.id };
});
