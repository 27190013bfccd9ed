// At a table whose other player is away: the offer of alerts, and telling them by hand.
import { all, copy, notify, on } from "../site/shared.js";
import { listen, refresh } from "../table/taps.js";
import "./alerts.js";

// They arrive hidden, because they would do nothing until this script has loaded.
const reveal = () => all("#away, #offer-alerts").forEach((part) => (part.hidden = false));

reveal();
listen("htmx:after:swap", reveal);
on("subscribed", () => refresh());

/** Where there is no share sheet, as on most desktops, the message is copied. */
async function copyMessage(button) {
  const { text, url, copied } = button.dataset;
  const field = Object.assign(document.createElement("input"), { value: `${text} ${url}` });
  field.className = "unseen";
  document.body.append(field);
  notify("remark", (await copy(field)) ? copied : field.value);
  field.remove();
  button.focus();
}

on("click", ({ target }) => {
  const button = target.closest("#share-turn");
  if (!button) return;
  const { text, url } = button.dataset;
  // Closing the share sheet rejects the promise, and is no fault.
  if (navigator.share) navigator.share({ text, url }).catch(() => {});
  else copyMessage(button);
});
