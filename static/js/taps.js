// The queue of taps. htmx sends them one at a time; this keeps each one true when its turn comes.
import htmx from "../vendor/htmx.js";

export const form = document.getElementById("play");
export const table = () => document.getElementById("table");
export const field = (name) => document.getElementById(name).value;

const waiting = [];
const dropped = new WeakSet();
const fetches = new Set();
const tapOf = (ctx) => ctx.request.body?.get("tap") ?? "";
let showing = false;

/** The taps that have been made and not yet answered, oldest first. */
export const pending = () => waiting.filter((ctx) => !dropped.has(ctx)).map(tapOf);

export const announce = (words) => (document.getElementById("announcer").textContent = words);

export function listen(name, handler) {
  document.addEventListener(name, (event) => {
    const { ctx } = event.detail;
    // htmx also tells of the swaps that it does not make, as after a 204 or a 503.
    const idle = event.defaultPrevented || (name.endsWith(":swap") && ctx.swap === "none");
    if (ctx?.target?.id === "table" && !idle) handler(ctx, event);
  });
}

/** Make a tap that has no button of its own. */
export function send(tap) {
  const button = Object.assign(document.createElement("button"), {
    name: "tap",
    value: tap,
    hidden: true,
  });
  form.append(button);
  form.requestSubmit(button);
  button.remove();
}

/**
 * Fetch the table, in its turn among the taps. For "news", an unchanged table is left alone; for
 * that or a "glance", so is a form that the player is filling in.
 */
export function refresh(why = "need") {
  if (fetches.has(why)) return;
  fetches.add(why);
  htmx.ajax("GET", "/", { source: "#connection", target: "#table", swap: "outerMorph", why });
}

/** Forget the taps that are still queued, so that none lands on a table the player has not seen. */
export function dropQueued(kind = /./) {
  waiting.forEach((ctx) => kind.test(tapOf(ctx)) && dropped.add(ctx));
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
  if (tap === pending().at(-1) && !tap.startsWith("sort ")) return event.preventDefault();
  waiting.push(ctx);
  markBusy();
  form.dispatchEvent(new CustomEvent("tap", { detail: tap }));
});

listen("htmx:before:request", (ctx, event) => {
  const { request, why } = ctx;
  if (dropped.has(ctx)) return event.preventDefault();
  if (why) {
    fetches.delete(why);
    const query = why === "news" ? `?since=${field("version")}` : "";
    request.action = field("match") ? `/m/${field("match")}/${query}` : "/";
    return;
  }
  request.body.set("version", field("version"));
  const sort = document.getElementById("sort");
  if (sort && tapOf(ctx).startsWith("sort ")) request.body.set("tap", sort.value);
});

let before;

listen("htmx:before:swap", (ctx, event) => {
  before = { ...table().dataset };
  if (!ctx.why || ctx.why === "need") return;
  const same = (name) =>
    event.detail.tasks[0].fragment.querySelector(`#${name}`).value === field(name);
  if (table().querySelector(same("match") && same("version") ? "#question, .lobby" : "#question")) {
    event.preventDefault();
    document.title = ctx.title;
  }
});

listen("htmx:after:swap", (ctx) => {
  dropped.add(ctx);
  const { dataset } = table();
  const dealt = dataset.round !== before.round;
  const surprise = dealt || ["showdown", "over"].includes(dataset.phase);
  if ("refused" in dataset || (surprise && !ctx.why)) dropQueued();
  else if (ctx.why && (dealt || dataset.events !== before.events)) dropQueued(/^(?!sort|order)/);
  if (!ctx.why || dataset.say !== before.say) announce(dataset.say);
  // A reload should find this table. The start page already finds a match against the computer.
  const stays = !field("match") || (dataset.home && location.pathname === "/");
  if (!stays) history.replaceState(null, "", `/m/${field("match")}/`);
});

listen("htmx:finally:request", (ctx) => {
  if (waiting.includes(ctx)) waiting.splice(waiting.indexOf(ctx), 1);
  markBusy();
});
