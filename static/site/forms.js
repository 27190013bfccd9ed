// Links, and the forms that htmx does not send. A form stays on the page, with what was typed in
// it, until the server has answered.
import htmx from "../vendor/htmx.js";
import { PATIENCE, insist, interrupted, keep, newId, page } from "./line.js";
import { guard } from "./presses.js";
import { notify, on, one, words } from "./shared.js";

const pressed = new Set();
const waiting = new Set();
let previous;

function mark(control) {
  control?.setAttribute("data-pressed", "");
  pressed.add(control);
}

function unmark(control) {
  control?.removeAttribute("data-pressed");
  pressed.delete(control);
}

on("pageshow", () => pressed.forEach(unmark));

on("click", (event) => {
  const link = event.target.closest("a[href]:not([download], [target], [href^='#'])");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  mark(link);
  setTimeout(unmark, PATIENCE, link);
});

function leave(address, button) {
  const to = new URL(address, location);
  const onlyScrolls = to.hash && page(to) === page();
  location.assign(to);
  if (onlyScrolls) location.reload();
  // A page that never comes must not leave its button dead for good.
  setTimeout(unmark, PATIENCE, button);
}

/** Show an answer that is a page, such as a new key or the form with a refusal, in this one. */
async function show(reply, inMain) {
  const answer = new DOMParser().parseFromString(await reply.text(), "text/html");
  const main = answer.querySelector("main");
  // The page of an error would take the place of what was typed, so only its reason is shown.
  if (!main || !inMain || reply.status >= 500 || [403, 404, 408, 413].includes(reply.status))
    return notify("remark", main?.querySelector(".notice, h1 + p")?.textContent ?? words("failed"));
  main.querySelectorAll("noscript").forEach((part) => part.remove());
  main.querySelectorAll("form:not([action])").forEach((form) => (form.action = reply.url));
  history.replaceState("answered", "");
  history.pushState(null, "");
  document.title = answer.title;
  one("main").replaceWith(main);
  htmx.process(main);
  main.tabIndex = -1;
  (main.querySelector("[autofocus]") ?? main).focus();
  scrollTo({ top: 0, behavior: "instant" });
  guard();
}

// Back from such an answer leads to the page that had the form.
on("popstate", ({ state }) => {
  if (state !== "answered") return;
  history.replaceState(null, "");
  location.reload();
});

/** Forms go one at a time, and only the last leads on. One with a file cannot be written down. */
function post(form, button) {
  const writeDown = () => keep("forms", [...waiting].filter(({ body }) => typeof body === "string"));
  waiting.add(form);
  writeDown();
  const send = async () => {
    const body = typeof form.body === "string" ? new URLSearchParams(form.body) : form.body;
    const headers = { "Script-Redirects": "true" };
    const reply = await insist(form.action, { method: "POST", body, headers, lengthy: true });
    waiting.delete(form);
    writeDown();
    const onward = reply.headers.get("Location");
    if (onward && !waiting.size) return leave(onward, button);
    unmark(button);
    if (!onward) await show(reply, form.inMain);
  };
  previous = Promise.resolve(previous).then(send, send);
}

on("submit", async (event) => {
  const { target: form, submitter: button } = event;
  if (event.defaultPrevented) return;
  event.preventDefault();
  if (button && pressed.has(button)) return;
  mark(button);
  const fields = new FormData(form);
  if (button?.name) fields.append(button.name, button.value);
  if (form.method === "get") {
    await insist("/healthz", {});
    return leave(`${new URL(form.action).pathname}?${new URLSearchParams(fields)}`, button);
  }
  fields.set("press", newId());
  const body = form.enctype === "multipart/form-data" ? fields : `${new URLSearchParams(fields)}`;
  post({ action: form.action, body, inMain: Boolean(form.closest("main")) }, button);
});

on("DOMContentLoaded", () => {
  [...interrupted("settings"), ...interrupted("forms")].forEach((form) => post(form));
});
