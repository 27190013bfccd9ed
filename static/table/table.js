// The table's scripts. Those that act after a swap do so in this order.
import { byId, on, words } from "../site/shared.js";
import { announce, refresh } from "./taps.js";
import "./lift.js";
import "./order.js";
import "./focus.js";
import "./motion.js";
import "./keys.js";
import "./live.js";
import "../friends/invite.js";

// The server draws the tracker, so the table is fetched again once the settings are saved.
on("htmx:after:request", ({ target }) => {
  if (target.id !== "settings" || !byId("hand")) return;
  if (target.elements.tracker.checked !== Boolean(byId("tracker"))) refresh();
});

on("change", ({ target }) => {
  if (target.name === "sound") announce(words(target.checked ? "sound-on" : "sound-off"));
});
