// What every page does: settings take effect as they are changed, and htmx saves them.
import "../vendor/htmx.js";

document.getElementById("settings")?.addEventListener("change", ({ currentTarget: { elements } }) => {
  document.documentElement.dataset.pace = elements.pace.value;
  document.documentElement.toggleAttribute("data-four-colour", elements.four_colour.checked);
});

document.getElementById("print")?.addEventListener("click", () => print());
