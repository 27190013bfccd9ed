// The form for house rules: a usual choice fills in its field, and is marked while it is the value.
import { all, on } from "../site/shared.js";

const fieldOf = (choice) => document.getElementById(choice.dataset.fills);

function mark() {
  for (const choice of all("[data-fills]")) {
    choice.setAttribute("aria-current", choice.value === fieldOf(choice).value.trim());
  }
}

on("click", ({ target }) => {
  const choice = target.closest("[data-fills]");
  if (!choice) return;
  fieldOf(choice).value = choice.value;
  fieldOf(choice).dispatchEvent(new Event("input", { bubbles: true }));
});
on("input", mark);
on("pageshow", mark);
