// What was typed goes along to the pages for house rules, in the address that leads back.
import { on } from "../site/shared.js";

on("click", ({ target: link }) => {
  if (link.id !== "own-rules") return;
  const form = link.closest("form");
  const typed = new URLSearchParams(new FormData(form));
  // The rules that they come back with take the place of those chosen here.
  for (const field of form.querySelectorAll("[type=hidden], #options input")) typed.delete(field.name);
  const back = `${location.pathname}?${typed}`;
  link.search = new URLSearchParams({ back });
  history.replaceState(null, "", back); // For the browser's Back.
});
