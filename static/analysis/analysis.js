// The analysis board's picker. A tap adds a card to one of the typed lists, or takes it out.
// Only the server reads what is typed. This keeps its answers, and adds the taps to them.
import { insist } from "../site/line.js";
import { all, byId, notify, on, one, words } from "../site/shared.js";

const TYPING_PAUSE = 300;
const lists = () => all("[data-list]");
const fieldOf = (list) => byId(list.dataset.list);
const fields = () => lists().map(fieldOf);
const written = (code) => one(`.suit-row [value="${code}"]`).dataset.written;
const chosen = () => one('[data-list][aria-pressed="true"]');

/** By field, the `text` that was last read, and its `cards` or its `fault`. */
const readings = new Map(
  fields()
    .filter((field) => "cards" in field.dataset)
    .map((field) => [field, { text: field.defaultValue, cards: field.dataset.cards }]),
);
const isRead = (field) => readings.get(field)?.text === field.value;
const cardsIn = (field) => readings.get(field)?.cards?.match(/\S+/g) ?? [];

async function readChanges() {
  while (!fields().every(isRead)) {
    const sent = Object.fromEntries(fields().map(({ name, value }) => [name, value]));
    const reply = await insist(`${byId("picker").dataset.reader}?${new URLSearchParams(sent)}`, {});
    const read = reply.ok ? await reply.json() : {};
    for (const field of fields()) readings.set(field, { text: sent[field.name], ...read[field.name] });
  }
}

function show(list = chosen()) {
  const [here, anywhere] = [cardsIn(fieldOf(list)), fields().flatMap(cardsIn)];
  for (const each of lists()) {
    const unreadable = readings.get(fieldOf(each))?.fault;
    each.setAttribute("aria-pressed", each === list);
    each.lastElementChild.textContent = unreadable ? "?" : cardsIn(fieldOf(each)).length || "";
  }
  for (const card of all(".suit-row button")) {
    card.setAttribute("aria-pressed", here.includes(card.value));
    card.classList.toggle("elsewhere", anywhere.includes(card.value));
  }
}

/** A list that cannot be read is left as it was typed, and the tap says why. */
function toggle(field, code) {
  const { cards, fault } = readings.get(field);
  if (cards === undefined) return notify("remark", fault ?? words("failed"));
  const held = cardsIn(field);
  const keep = (text, codes) => {
    field.value = text.trim();
    readings.set(field, { text: field.value, cards: codes.join(" ") });
  };
  const others = held.filter((each) => each !== code);
  if (held.includes(code)) keep(others.map(written).join(" "), others);
  else if (field.name === "upcard") keep(written(code), [code]);
  else keep(`${field.value.trim()} ${written(code)}`, [...held, code]);
}

let queue = Promise.resolve();
let timer;

/** Taps wait, in order, for what was typed before them to be read. */
function whenRead(change) {
  queue = queue.then(readChanges).then(change).then(() => show());
}

on("click", ({ target }) => {
  const button = target.closest("#picker button");
  const field = fieldOf(chosen());
  if (button?.dataset.list) show(button);
  else if (button) whenRead(() => toggle(field, button.value));
  if (target.id === "position-link") target.select();
});
on("focusin", ({ target }) => show(lists().find((list) => fieldOf(list) === target)));
on("input", () => {
  clearTimeout(timer);
  timer = setTimeout(whenRead, TYPING_PAUSE);
});
on("pageshow", () => whenRead());

// Blank fields would only lengthen the address.
on(
  "formdata",
  ({ formData }) => [...formData].forEach(([name, value]) => value || formData.delete(name)),
  false,
  byId("set-up"),
);
