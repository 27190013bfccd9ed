// Steps through a review by arrow key. Steps are counted here, so that quick ones are not lost.
import htmx from "../vendor/htmx.js";
import { byId, on } from "./shared.js";

const address = byId("step-first").pathname;
let wanted;

function step(by, link) {
  const { step: shown, last } = byId("replay").dataset;
  wanted = Math.min(Math.max((wanted ?? Number(shown)) + by, 0), Number(last));
  // The reply wipes the mark.
  link?.setAttribute("data-pressed", "");
  htmx.ajax("GET", `${address}?step=${wanted}`, {
    source: byId("replay"),
    target: "#replay",
    swap: "outerMorph",
  });
}

// A reload, or Back from a practice hand, returns to the same move.
on("htmx:after:swap", () => history.replaceState(null, "", `?step=${byId("replay").dataset.step}`));

on("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.ctrlKey || event.metaKey || event.altKey || event.target.closest("dialog"))
    return;
  event.preventDefault();
  step(by, byId(by > 0 ? "step-on" : "step-back"));
});

on(
  "click",
  (event) => {
    const link = event.target.closest("#replay a");
    if (link?.pathname !== address || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    wanted = link.dataset.by ? wanted : Number(new URL(link.href).searchParams.get("step"));
    step(Number(link.dataset.by ?? 0), link);
    if (link.closest(".notes")) byId("board").scrollIntoView({ block: "nearest" });
  },
  false,
  document,
);
