// The analysis board's picker. A tap adds a card to one of the typed lists, or takes it out.
import { all, byId, on, one } from "../site/shared.js";

const SIGNS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
const lists = () => all("[data-list]");

const wordsIn = (list) => byId(list.dataset.list).value.split(/[\s,;]+/).filter(Boolean);
const codeOf = (word) =>
  word
    .toUpperCase()
    .replace("10", "T")
    .replace(/[♣♦♥♠]\p{Variation_Selector}?/u, (sign) => SIGNS[sign[0]]);
const chosen = () => one('[data-list][aria-pressed="true"]');

function show(list = chosen()) {
  const here = wordsIn(list).map(codeOf);
  const anywhere = lists().flatMap(wordsIn).map(codeOf);
  for (const each of lists()) {
    each.setAttribute("aria-pressed", each === list);
    each.lastElementChild.textContent = wordsIn(each).length || "";
  }
  for (const card of all(".suit-row button")) {
    card.setAttribute("aria-pressed", here.includes(card.value));
    card.classList.toggle("elsewhere", anywhere.includes(card.value));
  }
}

function toggle(code) {
  const field = byId(chosen().dataset.list);
  const words = wordsIn(chosen());
  const others = words.filter((word) => codeOf(word) !== code);
  const kept = field.id === "upcard" ? [] : words;
  field.value = (others.length < words.length ? others : [...kept, code.replace("T", "10")]).join(" ");
  show();
}

on("click", ({ target }) => {
  const button = target.closest("#picker button");
  if (button?.dataset.list) show(button);
  else if (button) toggle(button.value);
  if (target.id === "position-link") target.select();
});
on("focusin input", ({ target }) => show(lists().find((list) => list.dataset.list === target.id)));
on("pageshow", () => show());

// Blank fields would only lengthen the address.
on(
  "formdata",
  ({ formData }) => [...formData].forEach(([name, value]) => value || formData.delete(name)),
  false,
  byId("set-up"),
);
