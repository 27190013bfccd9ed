// Steps through a review by arrow key. Steps are counted here, so that quick ones are not lost.
import htmx from "../vendor/htmx.js";
import { byId, copy, on } from "../site/shared.js";

let wanted = new URL(byId("replay").dataset.place, location);

function show(link) {
  // The reply wipes the mark.
  link.setAttribute("data-pressed", "");
  htmx.ajax("GET", wanted.href, { source: byId("replay"), target: "#replay", swap: "outerMorph" });
}

function step(by) {
  const { first, last } = byId("replay").dataset;
  const next = Number(wanted.searchParams.get("step")) + by;
  wanted.searchParams.set("step", Math.min(Math.max(next, first), last));
  show(byId(by > 0 ? "step-on" : "step-back"));
}

async function copyLink(button) {
  if (await copy(byId("share-link"))) button.textContent = button.dataset.copied;
}

// A reload, or Back from a practice hand, returns to the same move.
on("htmx:after:swap", () => history.replaceState(null, "", byId("replay").dataset.place));

// The hand has gone since this page was opened, as when its link is withdrawn. Its address says so.
on(
  "htmx:response:error",
  (event) => {
    if (![404, 409].includes(event.detail.ctx.response.status)) return;
    event.stopPropagation();
    location.reload();
  },
  false,
  document,
);

on("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.ctrlKey || event.metaKey || event.altKey || event.target.closest("dialog, input"))
    return;
  event.preventDefault();
  step(by);
});

on(
  "click",
  (event) => {
    if (event.target.id === "copy-link") copyLink(event.target);
    const link = event.target.closest("a[data-replay]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.dataset.by) return step(Number(link.dataset.by));
    wanted = new URL(link.href);
    show(link);
    if (link.closest("#coach")) byId("board").scrollIntoView({ block: "nearest" });
  },
  false,
  document,
);
