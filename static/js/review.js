// Steps through a review by arrow key. Steps are counted here, so that quick ones are not lost.
import htmx from "../vendor/htmx.js";

const replay = () => document.getElementById("replay");
const address = document.getElementById("step-first").pathname;
let wanted;

function step(by) {
  const { step: shown, last } = replay().dataset;
  wanted = Math.min(Math.max((wanted ?? Number(shown)) + by, 0), Number(last));
  htmx.ajax("GET", `${address}?step=${wanted}`, {
    source: replay(),
    target: "#replay",
    swap: "outerMorph",
  });
}

// A reload, or Back from a practice hand, returns to the same move.
addEventListener("htmx:after:swap", () =>
  history.replaceState(null, "", `?step=${replay().dataset.step}`),
);

addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.ctrlKey || event.metaKey || event.altKey || event.target.closest("#menu"))
    return;
  event.preventDefault();
  step(by);
});

addEventListener("click", (event) => {
  const link = event.target.closest("#replay a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  wanted = link.dataset.by ? wanted : Number(new URL(link.href).searchParams.get("step"));
  step(Number(link.dataset.by ?? 0));
  if (link.closest(".notes")) document.getElementById("board").scrollIntoView({ block: "nearest" });
});
