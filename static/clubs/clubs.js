// Copying and sharing a club's link.
import { byId, copy, on } from "../site/shared.js";

byId("share")?.toggleAttribute("hidden", !navigator.share);

on("click", async ({ target }) => {
  const link = byId("club-link");
  if (target === link) link.select();
  if (target.id === "copy") target.textContent = target.dataset[(await copy(link)) ? "copied" : "notCopied"];
  // Closing the share sheet rejects the promise, and is no fault.
  if (target.id === "share") navigator.share?.({ url: link.value }).catch(() => {});
});
