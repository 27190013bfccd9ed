// What the other scripts share: listening, the server's words, copying, notices, and `aria-busy`.

/** False where plain.js has chosen the plain forms. No listener is added then. */
export const scripted = !document.documentElement.hasAttribute("hx-ignore");

export const byId = (id) => document.getElementById(id);
export const one = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];
export const box = (element) => element?.getBoundingClientRect();

export function on(names, handler, options, target = window) {
  if (scripted) names.split(" ").forEach((name) => target.addEventListener(name, handler, options));
}

/** Whether a point is on an element, or within `slack` pixels of it. */
export function touches({ clientX: x, clientY: y }, element, slack = 0) {
  const { left, top, right, bottom, width } = box(element);
  const outside = Math.max(left - x, x - right, top - y, y - bottom);
  return width > 0 && outside <= slack;
}

/** A sentence that the server has translated, as an element that is free to be used. */
export const phrase = (name) =>
  all("template")
    .map(({ content }) => content.querySelector(`[data-words="${name}"]`))
    .find(Boolean)
    .cloneNode(true);

export const words = (name) => phrase(name).textContent.trim();

/** Copy a field's text, and say whether that worked. It is left selected, to be copied by hand. */
export async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // The clipboard interface is missing over plain HTTP, as on a home network.
    return document.execCommand("copy");
  }
}

const notices = { line: "", remark: "" };

/** Show a notice, or take it away with "". One about the `line` hides a `remark`. */
export function notify(kind, text) {
  notices[kind] = text;
  const shown = notices.line || notices.remark;
  if (byId("connection").textContent !== shown) byId("connection").textContent = shown;
}

on("click keydown", (event) => event.isTrusted && notify("remark", ""), true);

const reasons = new Set();

/** The table is busy for as long as any reason holds. */
export function busy(reason, holds) {
  reasons[holds ? "add" : "delete"](reason);
  if (reasons.size) byId("table")?.setAttribute("aria-busy", "true");
  else byId("table")?.removeAttribute("aria-busy");
}
