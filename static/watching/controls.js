// Copying the link to watch.
import { byId, copy, on, words } from "../site/shared.js";
import { announce } from "../table/taps.js";

on("click", async ({ target }) => {
  if (target.id === "watch") target.select();
  if (target.id !== "copy-watch") return;
  target.textContent = words((await copy(byId("watch"))) ? "copied" : "not-copied");
  announce(target.textContent);
});
