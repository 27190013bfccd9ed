// The table's scripts. Those that act after a swap do so in this order.
import { announce, refresh } from "./taps.js";
import "./page.js";
import "./mistaps.js";
import "./lift.js";
import "./order.js";
import "./focus.js";
import "./motion.js";
import "./keys.js";
import "./connection.js";
import "./live.js";
import "./invite.js";

const settings = document.getElementById("settings");

// The server draws the tracker, so the table is fetched again once the settings are saved.
settings.addEventListener("htmx:after:request", () => {
  const shown = Boolean(document.getElementById("tracker"));
  if (document.getElementById("hand") && settings.elements.tracker.checked !== shown) refresh();
});
settings.elements.sound.addEventListener("change", ({ target }) =>
  announce(`Sound ${target.checked ? "on" : "off"}`),
);
