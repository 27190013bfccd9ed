// Presses that the player cannot have meant.
import { form } from "./taps.js";

const MOVE = /^(draw|take|pass|discard|knock|big-gin|next|new|again)/;
const LEAVES = "#next, #again, #setup, #rematch";
let last = {};
let blind = false;
let covered = false;

// A press that skips the last moves of a hand must not also reach the unseen result behind them.
for (const press of ["pointerdown", "keydown"]) {
  addEventListener(
    press,
    (event) => {
      blind = Boolean(
        document.querySelector(".stage .felt")?.checkVisibility?.({ visibilityProperty: true }),
      );
      if (blind && ["Enter", " "].includes(event.key)) event.preventDefault();
      blind &&= !event.key;
    },
    true,
  );
}

// Nor may a tap that skips the other player's throw take the card before it has been seen.
addEventListener(
  "pointerdown",
  () => {
    const top = document.querySelector("#pile .face");
    covered = Boolean(top) && getComputedStyle(top).opacity === "0";
  },
  true,
);

// The second half of a double tap on a move would repeat it, or press what has taken its place.
form.addEventListener("click", (event) => {
  const button = event.target.closest("button, a");
  if (!button || !event.detail) return;
  const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < 16;
  // Not every touch screen counts its taps.
  const twice = event.detail > 1 || (button.matches(LEAVES) && event.timeStamp - last.time < 400);
  const unseen = (blind && button.closest("#result, #foot")) || (covered && button.id === "pile");
  if (unseen || (near && twice && last.move)) event.preventDefault();
  else
    last = {
      x: event.clientX,
      y: event.clientY,
      time: event.timeStamp,
      move: MOVE.test(button.value),
    };
});
