"""The analysis board: a position, its moves with their figures, and the form that sets it up."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from engine.card import DECK, RANKS, SUIT_SIGNS, Card, by_rank, cards_in, text
from engine.coach.analysis import Option, analyse
from engine.coach.judge import MISTAKE
from engine.habits import STRANGER, Habits
from engine.house import differences
from engine.moves import BIG_GIN
from engine.partial_position import Completed
from engine.players import LEVELS
from engine.rules import Rules
from engine.view import View
from play.analysis import wording as words
from play.analysis.presenters.addresses import (
    CARD_LISTS,
    OWN_FIELD,
    SWITCHES,
    against,
    level_for,
    written,
)
from play.site.presenters.parts import Option as Choice
from play.table.presenters.showdown import Spread, held
from play.table.wording import coach, players
from play.table.wording import rules as rules_words

SHADES = (0.1, 0.2, 0.35, 0.5, 0.75)
"""The chances at which a cell of the grid grows darker."""
NUMBERS = ("stock", "my_score", "their_score", "target")


class Line(NamedTuple):
    """One legal move."""

    move: str
    words: str
    follow_up: str
    cost: str
    grade: str
    deadwood: int
    outs: list[str] | None
    danger: str
    undercut: str


class Cell(NamedTuple):
    look: str
    text: str = ""
    percent: int | None = None


class Answer(NamedTuple):
    hand: Spread
    looks: dict[Card, str]
    top: Card | None
    stock_count: int
    decision: str
    limit: int
    doubled: bool
    score: tuple[int, int]
    rules: str
    level: str
    advice: str
    caveats: list[str]
    lines: list[Line]
    stand_ins: bool
    ranks: list[str]
    held: list[tuple[str, list[Cell]]]


def answer(completed: Completed) -> Answer:
    view, found = completed.view, analyse(completed.view)
    cells = [_cell(card, found.held.get(card), completed) for card in DECK]
    return Answer(
        hand=held(players.you(), True, view),
        looks={view.drawn: "drawn"} if view.drawn else {},
        top=view.pile[-1] if view.pile else None,
        stock_count=view.stock_count,
        decision=words.decision(view),
        limit=view.limit,
        doubled=view.multiplier > 1,
        score=view.score,
        rules=rules_words.title(view.rules),
        level=players.level(level_for(view.opponent)),
        advice=coach.advice(view, found.options[0].move),
        caveats=words.caveats(view.rules, completed.stand_ins),
        lines=[_line(each, view, each is found.options[0]) for each in found.options],
        stand_ins=bool(completed.stand_ins),
        ranks=[card.index for card in DECK[: len(RANKS)]],
        held=[(sign, [cells[it] for it in _suit(suit)]) for suit, sign in enumerate(SUIT_SIGNS)],
    )


def _suit(suit: int) -> list[Card]:
    return [card for card in DECK if card.suit == suit]


def _line(option: Option, view: View, best: bool) -> Line:
    ends_hand = option.undercut is not None or option.move == BIG_GIN
    rough = not view.opponent.known and view.opponent != STRANGER
    return Line(
        move=str(option.move),
        words=words.move(option, view),
        follow_up=words.follow_up(option),
        cost=f"{option.cost:.1f}",
        grade="best" if best else "close" if option.cost < MISTAKE else "costly",
        deadwood=option.deadwood,
        outs=None if ends_hand else [card.label for card in sorted(option.outs, key=by_rank)],
        danger=words.chance(option.danger, rough),
        undercut=words.chance(option.undercut, rough),
    )


def _cell(card: Card, chance: float | None, completed: Completed) -> Cell:
    view = completed.view
    if card in cards_in(view.hand):
        place = "mine"
    elif card in view.pile:
        place = "stand-in" if card in completed.stand_ins else "discarded"
    else:
        shade = sum((chance or 0) >= each for each in SHADES)
        return Cell(f"chance shade-{shade}", percent=words.percent(chance or 0))
    return Cell(place, str(words.PLACES[place]))


class Field(NamedTuple):
    name: str
    label: str
    value: str
    wrong: bool
    cards: str | None = None
    """The codes of a list that could be read, for the picker."""


class SetUp(NamedTuple):
    lists: list[Field]
    numbers: list[Field]
    dealers: list[Choice]
    presets: list[Choice]
    opponents: list[Choice]
    switches: set[str]
    house: str
    house_words: str
    hollywood: bool
    detailed: bool
    """Whether anything is set beyond the cards."""
    deck: list[list[tuple[Card, str]]]
    """By suit, each card with what a tap on it writes."""


def set_up(
    typed: Mapping[str, str],
    read: Mapping[str, Any],
    wrong: Collection[str],
    rules: Rules,
    opponent: Habits,
) -> SetUp:
    """The form, holding whatever was typed."""

    def field(name: str) -> Field:
        return Field(name, str(words.FIELDS[name]), typed.get(name, ""), name in wrong)

    def card_list(name: str) -> Field:
        return field(name)._replace(cards=text(read[name]) if name in read else None)

    dealer = typed.get("dealer", "") if "dealer" not in wrong else ""
    switched_off: dict[str, Any] = dict.fromkeys(SWITCHES, False)
    has_house_rules = bool(differences(rules).keys() - OWN_FIELD)
    return SetUp(
        lists=[card_list(name) for name in (*CARD_LISTS, "upcard")],
        numbers=[field(name) for name in NUMBERS],
        dealers=[Choice(it, str(label), it == dealer) for it, label in words.DEALERS.items()],
        presets=[Choice(it, rules_words.name(it), it == rules.name) for it in rules_words.NAMES],
        opponents=_opponents(against(opponent)),
        switches={name for name in (*SWITCHES, "both_passed", "deciding") if typed.get(name)},
        house=typed.get("house", "") if has_house_rules else "",
        house_words=rules_words.unusual(replace(rules, **switched_off)),
        hollywood=rules.hollywood,
        detailed=has_house_rules
        or any(typed.get(name) for name in (*NUMBERS, *SWITCHES, "against")),
        deck=[[(it, written(it)) for it in _suit(suit)] for suit in range(len(SUIT_SIGNS))],
    )


def _opponents(chosen: str) -> list[Choice]:
    """The levels, and the player of the hand that the position came from if it is none of them."""
    levels = [Choice(it, players.level(it), it == chosen) for it in LEVELS]
    if chosen in LEVELS:
        return levels
    return [*levels, Choice(chosen, words.as_in_that_match(), True)]
