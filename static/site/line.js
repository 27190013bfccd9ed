// Slow and broken lines. Every press shows at once, and every request is sent again until it is
// answered, so each must be safe to repeat.
import { notify, on, words } from "./shared.js";

export const PATIENCE = 8000;
const SLOW = 2000;
const LONGEST_PAUSE = 4000;
const STILL_WANTED = 10 * 60_000;
const troubles = new Map();
const sleepers = [];

export const page = (address = location) => address.pathname + address.search;

function report(request, trouble) {
  if (trouble) troubles.set(request, trouble);
  else troubles.delete(request);
  notify("line", troubles.size ? words([...troubles.values()].at(-1)) : "");
}

/** The whole reply, or nothing if the line failed. */
async function attempt(address, options, patience) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  try {
    const headers = { ...options.headers, "Page-Language": document.documentElement.lang };
    const reply = await fetch(address, { ...options, headers, signal: stop.signal });
    await reply.clone().text();
    return reply;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/** Nobody asked for a `quiet` request. A `lengthy` one is given longer at each try. */
export async function insist(address, { quiet, lengthy, ...options }) {
  const request = {};
  const slow = setTimeout(() => quiet || troubles.has(request) || report(request, "slow"), SLOW);
  for (let failures = 0; ; failures++) {
    // A tap may be waiting behind a quiet request, so a dead line is given up on sooner.
    const patience = quiet && !failures ? PATIENCE / 2 : PATIENCE;
    const reply = await attempt(address, options, patience * (lengthy ? Math.min(failures + 1, 4) : 1));
    const asked = [429, 503].includes(reply?.status) && 1000 * reply.headers.get("Retry-After");
    if (reply && !asked && ![502, 503, 504].includes(reply.status)) {
      clearTimeout(slow);
      report(request, "");
      return Object.assign(reply, { resent: failures > 0 });
    }
    report(request, asked ? "busy" : navigator.onLine ? "silent" : "offline");
    // Spread out, so that a crowd turned away together does not come back together.
    const pause = (asked || Math.min(400 * 2 ** failures, LONGEST_PAUSE)) * (1 + Math.random() / 4);
    await new Promise((wake) => {
      setTimeout(wake, pause);
      if (!asked) sleepers.push(wake);
    });
  }
}

on("online visibilitychange", () => sleepers.splice(0).forEach((wake) => wake()), true);

const unanswered = new Set();

// The reply to an earlier press wipes the marks of later ones.
const markPressed = () =>
  unanswered.forEach(({ request }) => request.submitter?.setAttribute("data-pressed", ""));

on("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  ctx.fetch = insist;
  Object.assign(ctx.request, { timeout: 0, quiet: Boolean(ctx.why) });
  if (!event.defaultPrevented) unanswered.add(ctx);
  markPressed();
});
on("htmx:finally:request", ({ detail: { ctx } }) => {
  unanswered.delete(ctx);
  ctx.request.submitter?.removeAttribute("data-pressed");
  markPressed();
});
on("htmx:response:error", () => notify("remark", words("failed")));

/** The server remembers a press by its id, and so acts on it once however often it is sent. */
export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");

// What is waiting is written down for the tab's next page. After a reload it is sent again.
// Any other page says that it may not have been made.
const waiting = {};
let left = {};

/** Write down the requests of one kind that have yet to be answered. */
export function keep(kind, requests) {
  waiting[kind] = requests;
  try {
    if (!Object.values(waiting).flat().length) return sessionStorage.removeItem("waiting");
    sessionStorage.waiting = JSON.stringify({ ...waiting, page: page(), time: Date.now() });
  } catch {
    // Storage is switched off.
  }
}

/** The requests of one kind that a reload interrupted. */
export const interrupted = (kind) => left[kind] ?? [];

try {
  const found = JSON.parse(sessionStorage.waiting ?? "null");
  sessionStorage.removeItem("waiting");
  if (found?.page === page() && Date.now() - found.time < STILL_WANTED) left = found;
  else if (found) notify("remark", words("unconfirmed"));
} catch {
  // Storage is switched off.
}
