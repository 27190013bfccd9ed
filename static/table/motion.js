// Shows how the table got from one swap to the next, from the moves that the server lists.
import { box, busy, on } from "../site/shared.js";
import { hush, sound } from "./sound.js";
import { animate, beat, celebrate, clear, fly, ghost, hideUntil, pause, put, removeAt, slide } from "./stage.js";
import { listen, table } from "./taps.js";

const all = (selector) => [...table().querySelectorAll(selector)];
const one = (selector) => table().querySelector(selector);
const setShowing = (showing) => busy("motion", showing);
/** A card that was sent off ahead of the reply goes on from where it has got to. */
const seen = (card) => card.querySelector(".face[style*=translate]") ?? card;
let before;
let timer;

function look() {
  const { round, phase, cue, events = "" } = table().dataset;
  const moves = events
    .split(",")
    .filter(Boolean)
    .map((text) => {
      const [place, who, action, code] = text.split(" ");
      return { place: Number(place), mine: who === "you", action, code };
    });
  const [stock, seat] = [box(one("#stock")), box(one(".opponent"))];
  const height = stock?.height * 0.7;
  return {
    round,
    phase,
    cue,
    moves,
    stock,
    place: moves.at(-1)?.place ?? 0,
    pile: box(one("#pile")),
    fan: seat && { left: seat.left + seat.width / 2 - height / 2.8, top: seat.top, height },
    taken: all("#taken [data-card]").map((card) => card.dataset.card),
    top: one("#pile [data-card]")?.dataset.card,
    cards: new Map(all("#hand [data-card]").map((card) => [card.dataset.card, box(seen(card))])),
  };
}

function finish() {
  timer = clearTimeout(timer);
  clear();
  setShowing(false);
}

/** A picture of the felt, to play the last moves on when the showdown has already replaced it. */
function curtain() {
  const copy = one("#felt").cloneNode(true);
  const { left, top, width, height } = box(one("#felt"));
  for (const past of copy.querySelectorAll(
    '[aria-pressed="true"], #message, #count, .actions, .their-move',
  )) {
    past.style.visibility = "hidden";
  }
  for (const element of [copy, ...copy.querySelectorAll("*")]) {
    ["id", "data-card", "data-focus", "name"].forEach((name) => element.removeAttribute(name));
  }
  Object.assign(copy.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  return copy;
}

function deal(now, step) {
  const cards = [all("#hand .card"), all(".fan i")];
  cards.forEach((some) =>
    some.forEach((card, place) => slide(card, now.stock, place * step * 0.16, step, true)),
  );
  for (let place = 0; place < 5; place++) sound("card", place * step * 0.35);
  const upcard = one("#pile .card");
  if (upcard && !now.moves.some((move) => move.action === "discard"))
    slide(upcard, now.stock, step * 1.7, step, true);
  // The upcard cannot be taken or passed before it has been seen.
  hideUntil(one("#buttons"), step * 1.7);
  return step * 2.7;
}

/** Fly each move to or from the piles, and return when the last one lands. */
function playMoves(moves, spots, top, time, step) {
  const { stock, pile, fan } = spots;
  const resting = top ? [fly(ghost(top, pile), pile, pile, time, 0)] : [];
  let held;
  for (const { mine, action, code } of moves) {
    if (mine && action !== "discard") continue;
    if (!mine) time += pause();
    // What they drew or took waits by their hand, to be seen, until they let a card go.
    if (held) held = void removeAt(held, time);
    if (action === "pass" || action === "big-gin") continue;
    const duration = mine ? step * 0.8 : step * 1.1;
    const flight = (card, from, to) => fly(card, from, to, time, duration);
    if (action === "draw") held = flight(ghost("", pile), stock, fan);
    else if (action === "take") held = flight(resting.pop() ?? ghost(code, pile), pile, fan);
    else resting.push(flight(ghost(code, pile), (mine && before.cards.get(code)) || fan, pile));
    sound("card", time);
    time += duration;
  }
  return time;
}

function showFelt(now, moves, step) {
  const dealt = now.round !== before.round;
  const start = dealt && step ? deal(now, step) : 0;
  const covered = moves.some((move) => move.action === "discard");
  const taken = moves.find((move) => move.action === "take")?.code;
  const end = playMoves(moves, now, covered && (dealt ? taken : before.top), start, step);
  if (covered) hideUntil(one("#pile .face"), end);
  if (moves.some((move) => !move.mine)) {
    // The piles invite a tap only once they show what it would take.
    for (const heap of all(".heap.open")) animate(heap, { boxShadow: ["none", "none"] }, 0, end);
    for (const words of all(".their-move, #message"))
      animate(words, { opacity: [0, 1] }, Math.max(end - step, 0), step);
    for (const card of all("#taken [data-card]"))
      if (!before.taken.includes(card.dataset.card)) hideUntil(card, end);
  }
  if (dealt) return end;
  let moved = false;
  for (const card of all("#hand [data-card]")) {
    const arrival = moves.find((move) => move.mine && move.code === card.dataset.card);
    const fromPile = arrival?.action === "take" || now.place < before.place;
    const from = before.cards.get(card.dataset.card) ?? (fromPile ? now.pile : now.stock);
    if (arrival) sound("card", 0);
    moved ||= Math.abs(from.left - box(card).left) + Math.abs(from.top - box(card).top) > 1;
    slide(card, from, 0, step);
  }
  return Math.max(end, moved ? step : 0);
}

function showResult(now, moves, step) {
  let time = 0;
  if (before.curtain && now.round === before.round && moves.some((move) => !move.mine)) {
    const picture = put(before.curtain);
    time = playMoves(moves, before, "", 0, step) + Math.max(step, pause());
    [...picture.parentNode.children].forEach((prop) => removeAt(prop, time));
    all("#result, #foot, .score :is(b, progress), .pad td").forEach((part) => hideUntil(part, time));
  }
  const cue = time;
  all("#showdown .spread").forEach((spread) => {
    const other = box(
      one(spread.matches(".mine") ? "#showdown .theirs .groups" : "#showdown .mine .groups"),
    );
    let laid = 0;
    spread.querySelectorAll("[data-card]").forEach((card, place) => {
      const { height } = box(card);
      const held = spread.matches(".mine") ? before.cards.get(card.dataset.card) : undefined;
      if (card.matches(".laid")) {
        slide(
          card,
          { left: other.left + other.width / 2, top: other.top, height },
          time + step * (2 + laid++ * 0.5),
          step * 1.5,
          true,
        );
      } else {
        slide(
          card,
          held ?? before.fan ?? box(card),
          time + (held ? 0 : place * step * 0.08),
          step * 1.2,
          !held,
        );
      }
    });
  });
  time += step * (2 + all("#showdown .laid").length * 0.5 + (one("#showdown .laid") ? 1 : 0));
  all(".reckoning .sum, .ending").forEach((words) =>
    animate(words, { opacity: [0, 1] }, time - step, step),
  );
  if (now.phase === "over") {
    all(".pad tfoot tr").forEach((line, place) =>
      animate(line, { opacity: [0, 1] }, time + place * step, step),
    );
  }
  return [cue, time];
}

listen("htmx:before:swap", (ctx) => {
  finish();
  before = look();
  if (before.stock && ctx.text.includes('id="showdown"')) before.curtain = curtain();
});

listen("htmx:after:swap", () => {
  const now = look();
  const fresh = now.round !== before.round;
  const moves = now.moves.filter((move) => fresh || move.place > before.place);
  const news = fresh || moves.length > 0 || now.phase !== before.phase;
  const step = beat();
  let [cue, end] = [0, 0];
  if (!step && !(pause() && moves.some((move) => !move.mine))) {
    if (now.stock && news) sound("card", 0);
  } else if (now.stock) {
    cue = end = showFelt(now, moves, step);
  } else if (news) {
    [cue, end] = showResult(now, moves, step);
  }
  if (news && now.cue) sound(now.cue, now.phase === "over" ? end : cue);
  const triumph =
    news && step && (now.cue === "win" || (now.cue === "gin" && one("#showdown.won")));
  if (triumph) celebrate(now.cue === "win" ? end : cue + step, now.cue === "win" ? 48 : 24);
  if (!end) return;
  setShowing(true);
  // On the felt, stand-ins must give way to the real cards; over a result, the flourish may run on.
  timer = setTimeout(now.stock ? finish : () => setShowing(false), end);
});

function skip() {
  if (timer) hush();
  finish();
}

on("pointerdown keydown", skip, true);
on("resize", finish);
