// What every page does. It is loaded before any other module, so that presses are guarded early.
import "../vendor/htmx.js";
import "./presses.js";
import "./drawers.js";
import "./forms.js";
import { keep } from "./line.js";
import { all, on, one } from "./shared.js";

// Settings take effect as they are changed, and htmx saves them.
on("change", ({ target: { form } }) => {
  if (form?.id !== "settings") return;
  document.documentElement.dataset.pace = form.elements.pace.value;
  document.documentElement.toggleAttribute("data-four-colour", form.elements.four_colour.checked);
});

const unsaved = new Map();

// The server saves only what differs from these fields, so they follow each change that is sent.
on("htmx:config:request", ({ target, detail: { ctx } }) => {
  if (target.id !== "settings") return;
  unsaved.set(ctx, { action: target.action, body: `${new URLSearchParams(ctx.request.body)}` });
  keep("settings", [...unsaved.values()]);
  for (const field of all("#settings [name^=initial-]"))
    field.value = ctx.request.body.get(field.name.replace("initial-", "")) ?? "";
});

on("htmx:finally:request", ({ detail: { ctx } }) => {
  if (unsaved.delete(ctx)) keep("settings", [...unsaved.values()]);
});

on("click", ({ target }) => target.closest("#print") && print());

// Without the worker, a reload with no network shows the browser's own page; nothing else is lost.
on("load", () => {
  const address = one("[data-worker]")?.dataset.worker;
  if (address) navigator.serviceWorker?.register(address, { updateViaCache: "all" }).catch(() => {});
});
