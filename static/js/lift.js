// Lifts a picked card before the server has answered, using the words that it sent with each card.
import { form, listen, pending, table } from "./taps.js";

export const handCards = () => [...document.querySelectorAll("#hand [data-card]")];
export const lifted = () => document.querySelector('#hand [aria-pressed="true"]');

/** Whether the hand has, or is about to have, a card to let go. */
export function throwing() {
  const move = pending().findLast((tap) => /^(draw|take|discard|knock)/.test(tap));
  return move ? /^(draw|take)/.test(move) : table().dataset.phase === "discard";
}

function cardLabel(card) {
  const [rank, suit] = card.dataset.card;
  const name = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" }[suit];
  return `<span class="label">${rank.replace("T", "10")}<svg class="suit ${name}" role="img" aria-label=" of ${name}"><use href="#${name}-sign"/></svg></span>`;
}

function lift(code) {
  const card = document.getElementById(`card-${code}`);
  const known = table().dataset.phase === "discard";
  const drawn = known || pending().some((tap) => /^(draw|take)/.test(tap));
  if (!card || !drawn || (known && !card.dataset.leaves)) return;
  for (const other of handCards()) {
    other.setAttribute("aria-pressed", other === card);
    other.value = `${other === card ? "discard" : "pick"} ${other.dataset.card}`;
  }
  const { leaves, knock: words } = card.dataset;
  const [count, preview] = document.querySelectorAll("#deadwood b");
  if (leaves) [count.textContent, preview.textContent] = [count.dataset.before, ` → ${leaves}`];
  const [discard, knock] = ["discard", "knock"].map((id) => document.getElementById(id));
  if (discard) {
    Object.assign(discard, { value: `discard ${code}`, disabled: false });
    discard.firstChild.innerHTML = `Discard ${cardLabel(card)}`;
  }
  if (knock) {
    Object.assign(knock, { value: `knock ${code}`, disabled: !words });
    knock.firstChild.textContent = words ?? knock.textContent.split(" ")[0];
  }
}

function liftLatest() {
  const pick = pending().findLast((tap) => /^(pick|discard) /.test(tap));
  if (pick) lift(pick.split(" ")[1]);
}

form.addEventListener("tap", ({ detail }) => detail.startsWith("pick ") && liftLatest());
// A reply to an earlier tap knows nothing of a later pick.
listen("htmx:after:swap", liftLatest);
