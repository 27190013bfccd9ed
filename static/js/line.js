// Slow and broken lines. Every press shows at once, and whatever htmx asks for is asked for again
// until it is answered, so each request must be safe to repeat.
import { notify, on, words } from "./shared.js";

const PATIENCE = 8000;
const SLOW = 2000;
const LONGEST_PAUSE = 4000;
const troubles = new Map();
const sleepers = [];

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

async function insist(address, { quiet, ...options }) {
  const request = {};
  const slow = setTimeout(() => quiet || troubles.has(request) || report(request, "slow"), SLOW);
  for (let failures = 0; ; failures++) {
    // A tap may be waiting behind a quiet request, so a dead line is given up on sooner.
    const patience = quiet && !failures ? PATIENCE / 2 : PATIENCE;
    const reply = await attempt(address, options, patience);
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

// Links and plain forms. A page that never comes must not leave its button dead for good.
const leaving = new Set();

function markLeaving(control, time = PATIENCE) {
  control.setAttribute("data-pressed", "");
  leaving.add(control);
  if (time) setTimeout(forget, time, control);
}

function forget(control) {
  control.removeAttribute("data-pressed");
  leaving.delete(control);
}

on("pageshow", () => leaving.forEach(forget));

on("click", (event) => {
  const link = event.target.closest("a[href]:not([download], [target], [href^='#'])");
  if (link && !event.defaultPrevented && !event.ctrlKey && !event.metaKey) markLeaving(link);
});

on("submit", async (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || !submitter) return;
  if (leaving.has(submitter)) return event.preventDefault();
  if (!form.matches("[data-resend]")) return markLeaving(submitter);
  // A form that says it is safe to repeat keeps what was typed in it until the server has it.
  event.preventDefault();
  markLeaving(submitter, 0);
  const body = new URLSearchParams(new FormData(form));
  const reply = await insist(form.action, { method: "POST", body });
  if (reply.redirected) location.assign(reply.url);
  else form.submit(); // It was refused: let the server's own page say why.
});
