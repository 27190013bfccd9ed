// The queue of taps. htmx sends them one at a time; this keeps each one true when its turn comes.
import htmx from "../vendor/htmx.js";
import { interrupted, keep, newId } from "../site/line.js";
import { busy, byId, notify, on, one, words } from "../site/shared.js";

export const form = byId("play");
export const table = () => byId("table");
export const field = (name) => byId(name).value;

const waiting = [];
const dropped = new WeakSet();
const fetches = new Set();
const tapOf = (ctx) => ctx.request.body?.get("tap") ?? "";
const unanswered = () => waiting.filter((ctx) => !dropped.has(ctx));

/** The taps that have been made and not yet answered, oldest first. */
export const pending = () => unanswered().map(tapOf);

let said;

/** A reader speaks only what has changed, so the same words again get an unheard space. */
function speak(text) {
  const region = byId("announcer");
  region.textContent = text && region.textContent === text ? `${text}\u00a0` : text;
}

export const announce = (text) => speak((said = text));
export const repeat = () => speak(said ?? table().dataset.say);

export function listen(name, handler) {
  const heed = (event) => {
    const { ctx } = event.detail;
    // htmx also tells of the swaps that it does not make, as after a 204.
    const idle = event.defaultPrevented || (name.endsWith(":swap") && ctx.swap === "none");
    if (ctx?.target?.id === "table" && !idle) handler(ctx, event);
  };
  on(name, heed, false, document);
}

/** Make a tap that has no button of its own. */
export const send = (tap, values) =>
  htmx.ajax("POST", form.action, { source: form, values: { tap, ...values } });

/**
 * Fetch the table, in its turn among the taps. For "news", an unchanged table is left alone; for
 * that or a "glance", so is a form that the player is filling in.
 */
export function refresh(why = "need") {
  if (fetches.has(why)) return;
  fetches.add(why);
  htmx.ajax("GET", "/", { source: form, why });
}

/** Forget the taps that are still queued, so that none lands on a table the player has not seen. */
function dropQueued(kind = /^(?!name$)/) {
  const lost = unanswered().filter((ctx) => kind.test(tapOf(ctx)));
  lost.forEach((ctx) => dropped.add(ctx));
  return lost.length;
}

/** These change only what is shown, so a reload may forget them. */
const DISPLAY = /^(pick|hint|sort|show|setup|uncover|ask)\b/;

function writeDown() {
  const moves = unanswered().filter((ctx) => !DISPLAY.test(tapOf(ctx)));
  keep("taps", moves.map(({ request }) => Object.fromEntries(request.body)));
}

listen("htmx:config:request", (ctx, event) => {
  const tap = tapOf(ctx);
  if (!tap) return;
  const { body } = ctx.request;
  const latest = unanswered().at(-1);
  const again = tap === pending().at(-1) && body.get("name") === latest.request.body.get("name");
  if (again && !tap.startsWith("sort ")) return event.preventDefault();
  // A tap from before a reload takes nothing from the form as it is now.
  if (ctx.resumed) [...body.keys()].forEach((name) => name in ctx.values || body.delete(name));
  else body.set("id", newId());
  waiting.push(ctx);
  writeDown();
  busy("taps", true);
  form.dispatchEvent(new CustomEvent("tap", { detail: tap, bubbles: true }));
});

listen("htmx:before:request", (ctx, event) => {
  const { request, why } = ctx;
  if (dropped.has(ctx)) return event.preventDefault();
  if (why) {
    fetches.delete(why);
    const query = why === "news" ? `?since=${field("version")}&news=${table().dataset.news ?? 0}` : "";
    request.action = field("match") ? `/m/${field("match")}/${query}` : "/";
    return;
  }
  if (ctx.resumed !== "first") request.body.set("version", field("version"));
  writeDown();
  if (byId("sort") && tapOf(ctx).startsWith("sort ")) request.body.set("tap", field("sort"));
});

let before;
let lateRefusal;

listen("htmx:before:swap", (ctx, event) => {
  before = { ...table().dataset, match: field("match") };
  if (!ctx.why || ctx.why === "need") return;
  const same = (name) =>
    event.detail.tasks[0].fragment.querySelector(`#${name}`).value === field(name);
  const clockStarted = !byId("clock") && event.detail.tasks[0].fragment.querySelector("#clock");
  const unchanged = same("match") && same("version") && !clockStarted;
  if (byId("question") || (unchanged && one("#table :is(.lobby, [name=name]), [data-refused]"))) {
    event.preventDefault();
    document.title = ctx.title;
  }
});

listen("htmx:after:swap", (ctx) => {
  dropped.add(ctx);
  const { dataset } = table();
  const dealt = dataset.round !== before.round || field("match") !== before.match;
  if (!ctx.why) {
    lateRefusal = "refused" in dataset && ctx.response.raw.resent && dataset.say;
    const ended = ["showdown", "over"].includes(dataset.phase);
    if ("refused" in dataset || dealt || ended || byId("question")) dropQueued();
  } else if ((dealt || dataset.events !== before.events) && dropQueued(/^(?!sort|order|name|ask)/)) {
    notify("remark", words("overtaken"));
  } else if (lateRefusal) {
    // The player may have looked away during the cut, so this stands whatever happens meanwhile.
    notify("remark", lateRefusal);
  }
  if (tapOf(ctx).startsWith("ask ")) {
    // An answer is no announcement: it is not repeated, and the table goes on saying what it said.
    speak(dataset.say);
    dataset.say = before.say;
  } else if (!ctx.why || dataset.say !== before.say) {
    announce(dataset.say);
  }
  // A reload should find this table. The start page already finds a match against the computer.
  const stays = !field("match") || (dataset.home && location.pathname === "/");
  if (!stays) history.replaceState(null, "", `/m/${field("match")}/`);
});

// An error that sending again would not mend. What was shown ahead of the reply is taken back.
listen("htmx:response:error", ({ response: { status }, hx, why }, event) => {
  event.stopPropagation();
  dropQueued(/./);
  // Practice that has been replaced says so at its own address, rather than show another match.
  const instead = byId("table").dataset.practice ? `/m/${field("match")}/` : "/?lost";
  if (status === 404) return location.assign(instead);
  if (why || hx.refresh) return;
  notify("remark", words(status === 413 ? "too-long" : "failed"));
  refresh();
});

listen("htmx:finally:request", (ctx) => {
  if (waiting.includes(ctx)) waiting.splice(waiting.indexOf(ctx), 1);
  writeDown();
  busy("taps", waiting.length);
});

// The first keeps its version, so it is refused if the table has moved on. The rest follow it.
on("DOMContentLoaded", () =>
  interrupted("taps").forEach((values, place) =>
    htmx.ajax("POST", form.action, { source: form, values, resumed: place ? "later" : "first" }),
  ),
);

on("offline", () => refresh("glance"));
on("pageshow", (event) => event.persisted && refresh("glance"));
on("visibilitychange", () => document.hidden || refresh("glance"), true);
