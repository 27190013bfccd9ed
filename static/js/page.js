// What every page does: settings take effect as they are changed, and htmx saves them.
import "../vendor/htmx.js";

const settings = document.getElementById("settings");

settings?.addEventListener("change", ({ currentTarget: { elements } }) => {
  document.documentElement.dataset.pace = elements.pace.value;
  document.documentElement.toggleAttribute("data-four-colour", elements.four_colour.checked);
});

// Unlike a move, settings can safely be sent again.
settings?.addEventListener("htmx:error", () =>
  setTimeout(() => settings.dispatchEvent(new Event("change")), 2000),
);

document.getElementById("print")?.addEventListener("click", () => print());
