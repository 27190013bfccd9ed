// The table's scripts. Those that act after a swap do so in this order.
import { all, byId, on, words } from "../site/shared.js";
import { announce, listen, refresh, repeat } from "./taps.js";
import "./lift.js";
import "./order.js";
import "./focus.js";
import "./motion.js";
import "./keys.js";
import "./asks.js";
import "./live.js";

// A screen reader ignores a live region until it has taken in the page.
if (byId("table").dataset.sayOnArrival) setTimeout(() => byId("announcer").textContent || repeat(), 500);

// The server draws what some settings change, so the table is fetched again once they are saved.
const drawn = (values) =>
  all("[data-redraws] input:not([type=hidden])").map(({ name }) => values.get(name)).join();
let wasDrawn = drawn(new FormData(byId("settings")));

on("htmx:after:request", ({ target, detail: { ctx } }) => {
  if (target.id !== "settings" || wasDrawn === drawn(ctx.request.body)) return;
  wasDrawn = drawn(ctx.request.body);
  if (byId("hand")) refresh();
});

listen("htmx:after:swap", () => byId("tracker") && (byId("tracker-styles").disabled = false));

on("change", ({ target }) => {
  if (target.name === "sound") announce(words(target.checked ? "sound-on" : "sound-off"));
  if (target.name === "large_faces") byId("bigger").disabled = !target.checked;
});
