"""A score pad for real cards: how it stands, its form, and its row in the list."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from django.urls import reverse

from engine.counts import UPCARD_VALUES
from engine.rules import Rules
from engine.scoring import Result
from engine.seats import Seat
from play.scorepad import wording as words
from play.scorepad.storage import EnteredHand, Sheet
from play.site.presenters.parts import MatchRow, Option
from play.table.presenters import pad as pad_presenters
from play.table.presenters import showdown
from play.table.storage.conversions import BIG_GIN
from play.table.wording import lists, rules, third_person
from play.table.wording.third_person import Names

WALL = "wall"


class Told(NamedTuple):
    """One hand, in words."""

    number: int
    headline: str
    arithmetic: str


class ShownPad(NamedTuple):
    id: str
    title: str
    started_at: datetime
    scores: list[tuple[str, int]]
    pad: pad_presenters.Pad
    next_hand: int
    dealer: str
    verdict: tuple[str, str] | None
    last: Told | None
    entered: str
    surplus: list[Told]


class Entry(NamedTuple):
    """What scorepad/entry.html draws, and `views.scorepad_forms` reads."""

    names: Names
    knockers: list[Option]
    counts: list[Option]
    defender_count: str
    upcards: list[Option]
    asks_spade: bool
    spade: bool


def told(sheet: Sheet, number: int, hand: EnteredHand) -> Told:
    result, names, ender = (
        hand.result(sheet.rules),
        third_person.names(sheet.names),
        hand.knocker or 0,
    )
    headline = third_person.headline(result, ender, names)
    return Told(number, headline, third_person.arithmetic(result, ender, names))


def _score(sheet: Sheet) -> tuple[int, int]:
    final = sheet.tally
    return final.games_won if sheet.rules.hollywood else final.totals


def shown_pad(sheet: Sheet) -> ShownPad:
    names, match, counted = third_person.names(sheet.names), sheet.match, sheet.counted
    ledger = pad_presenters.ledger(sheet.rules, names, sheet.entries[:counted])
    hands_url = reverse("scorepad-hand", args=[sheet.id, 1]).removesuffix("1/")
    hands = [told(sheet, number, hand) for number, hand in enumerate(sheet.hands, 1)]
    verdict, entered = None, ""
    if match.winner is not None:
        detail = third_person.final_score(match.tally, sheet.rules, names)
        verdict = third_person.wins(names[match.winner]), detail
    if sheet.rules.hollywood and counted:
        entered = third_person.entered(match.tally, match.pad[-1][0], names)
    return ShownPad(
        id=sheet.id,
        title=third_person.both(names),
        started_at=sheet.started_at,
        scores=list(zip(names, _score(sheet), strict=True)),
        pad=ledger._replace(hands_url=hands_url, corrects=True),
        next_hand=len(hands) + 1,
        dealer=names[match.dealer],
        verdict=verdict,
        last=hands[counted - 1] if counted else None,
        entered=entered,
        surplus=hands[counted:],
    )


def as_typed(hand: EnteredHand) -> dict[str, str]:
    """The form's fields, as they would be filled in for this hand."""
    if hand.knocker is None:
        return {"knocker": WALL}
    return {
        "knocker": str(hand.knocker),
        "count": BIG_GIN if hand.big_gin else str(hand.knocker_count),
        "against": str(hand.defender_count),
        "upcard": str(hand.upcard_value or ""),
        "spade": "on" if hand.spade else "",
    }


def _counts(played: Rules) -> dict[str, str]:
    most = UPCARD_VALUES[-1] if played.upcard_sets_limit else played.knock_limit
    offered = {str(deadwood): words.count(deadwood) for deadwood in range(most + 1)}
    return offered | {BIG_GIN: words.big_gin()} if played.big_gin else offered


def entry(sheet: Sheet, typed: Mapping[str, Any], *, walls: bool = True) -> Entry:
    def options(field: str, labels: dict[str, str]) -> list[Option]:
        chosen = typed.get(field, next(iter(labels)) if len(labels) == 1 else None)
        return [Option(value, label, value == chosen) for value, label in labels.items()]

    names, played = third_person.names(sheet.names), sheet.rules
    knockers = {"0": names[0], "1": names[1]} | ({WALL: words.nobody()} if walls else {})
    upcards = {str(value): words.upcard(value) for value in UPCARD_VALUES}
    return Entry(
        names=names,
        knockers=options("knocker", knockers),
        counts=options("count", _counts(played)),
        defender_count=typed.get("against", ""),
        upcards=options("upcard", upcards) if played.upcard_sets_limit else [],
        asks_spade=played.spades_double,
        spade=bool(typed.get("spade")),
    )


def spreads(sheet: Sheet, shown: Result, knocker: Seat) -> list[showdown.Spread]:
    """The knocker's hand with what was laid off on it, then the other."""
    names = third_person.names(sheet.names)
    first, second = showdown.showdown(shown, False, names[knocker]).spreads
    return [first, second._replace(owner=names[1 - knocker])]


def row(sheet: Sheet) -> MatchRow:
    names, winner = third_person.names(sheet.names), sheet.tally.winner
    return MatchRow(
        match_id=sheet.id,
        them=third_person.both(names),
        detail=rules.title(sheet.rules),
        score="{}–{}".format(*_score(sheet)),
        state=lists.state("playing" if winner is None else "finished"),
        bright=winner is None,
        when=sheet.started_at,
    )
