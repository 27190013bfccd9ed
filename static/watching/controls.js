// Finding the link to watch, and copying it.
import { byId, copy, on, words } from "../site/shared.js";
import { announce } from "../table/taps.js";

on("click", async ({ target }) => {
  if (target.closest("#watchers")) byId("watch-controls")?.scrollIntoView({ block: "nearest" });
  if (target.id === "watch") target.select();
  if (target.id !== "copy-watch") return;
  target.textContent = words((await copy(byId("watch"))) ? "copied" : "not-copied");
  announce(target.textContent);
});
