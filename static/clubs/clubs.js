// Copying and sharing a club's link, and owning up to a tick that was never sent.
import { interrupted, keep } from "../site/line.js";
import { byId, copy, notify, on, words } from "../site/shared.js";

byId("share")?.toggleAttribute("hidden", !navigator.share);

on("click", async ({ target }) => {
  const link = byId("club-link");
  if (target === link) link.select();
  if (target.id === "copy") target.textContent = target.dataset[(await copy(link)) ? "copied" : "notCopied"];
  // Closing the share sheet rejects the promise, and is no fault.
  if (target.id === "share") navigator.share?.({ url: link.value }).catch(() => {});
});

const ticks = new Set();
const writeDown = () => keep("ticks", [...ticks].map(({ request }) => request.action));

on("htmx:config:request", ({ target, detail: { ctx } }) => {
  if (target.matches("#live form") && ticks.add(ctx)) writeDown();
});
on("htmx:finally:request", ({ detail: { ctx } }) => ticks.delete(ctx) && writeDown());
if (interrupted("ticks").length) notify("remark", words("unconfirmed"));
