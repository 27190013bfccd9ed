// Typed names go along to the pages for house rules, in the address that leads back.
import { on } from "../site/shared.js";

const FIELDS = ["seating", "first", "second", "third", "fourth", "dealer", "dealer_of_three", "dealing_side"];

on("click", ({ target: link }) => {
  if (link.id !== "own-rules") return;
  const typed = [...new FormData(link.closest("form"))].filter(([name]) => FIELDS.includes(name));
  const back = `${location.pathname}?${new URLSearchParams(typed)}`;
  link.search = new URLSearchParams({ back });
  history.replaceState(null, "", back); // For the browser's Back.
});
