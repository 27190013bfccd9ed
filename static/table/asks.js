// The questions that a screen reader's user can ask. The server words the answers.
import { all, byId, on } from "../site/shared.js";
import { repeat, send } from "./taps.js";

const ask = ({ value }) => (value === "again" ? repeat() : send(`ask ${value}`));

on("click", ({ target }) => target.matches("#asks button") && ask(target));

// A reader's browse mode keeps plain letters and digits for itself, and lets these through.
on("keydown", (event) => {
  const { altKey, shiftKey, ctrlKey, metaKey, code, target } = event;
  if (!altKey || !shiftKey || ctrlKey || metaKey || target.matches("[type=text]")) return;
  const button = all("#asks button").find((_, at) => code === `Digit${at + 1}`);
  if (!button || !byId("asks").offsetParent) return;
  event.preventDefault();
  if (!event.repeat) ask(button);
});
