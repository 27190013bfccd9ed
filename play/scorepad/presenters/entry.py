"""The fields in which a line is entered."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.counts import UPCARD_VALUES
from engine.rules import Rules
from engine.scoring import Outcome, Result
from engine.seating import Matchup, Seating, seated
from engine.seats import Seat
from play.scorepad.storage import WALL_HAND, Deal, GivenPoints, Hand, Sheet
from play.scorepad.wording import entry as words
from play.scorepad.wording import players
from play.site.presenters.parts import Option
from play.table.presenters import showdown
from play.table.storage.conversions import BIG_GIN
from play.table.wording import pad as pad_words
from play.table.wording.third_person import Names

WALL, BY_POINTS = "wall", "points"
PREFIXES = ("", "second-")
"""Of the fields of a deal's first hand, and of the second that partners play."""
OUTCOMES = (Outcome.KNOCK, Outcome.GIN, Outcome.UNDERCUT)
Typed = Mapping[str, Any]


class Entry(NamedTuple):
    """One hand's fields: what scorepad/entry.html draws, and `forms.hands.HandForm` reads."""

    prefix: str
    names: Names
    title: str
    by_points: bool
    knockers: list[Option]
    counts: list[Option]
    defender_count: str
    upcards: list[Option]
    asks_spade: bool
    spade: bool
    winners: list[Option]
    points: str
    outcomes: list[Option]
    doubled: bool


class Entries(NamedTuple):
    """What scorepad/entries.html draws."""

    deal: str
    """The next hand's number, and who deals it."""
    sits_out: str
    matchup: int
    hands: list[Entry]
    other_matchups: dict[int, str]


def pays_extra_boxes(rules: Rules) -> bool:
    return bool(rules.gin_boxes or rules.undercut_boxes)


def hand_as_typed(hand: Hand, prefix: str = "") -> dict[str, str]:
    if isinstance(hand, GivenPoints):
        fields = {
            "by": BY_POINTS,
            "winner": str(hand.winner),
            "points": str(hand.points),
            "outcome": hand.outcome,
            "doubled": "on" if hand.spade else "",
        }
    elif hand.knocker is None:
        fields = {"knocker": WALL, "winner": WALL}
    else:
        fields = {
            "knocker": str(hand.knocker),
            "count": BIG_GIN if hand.big_gin else str(hand.knocker_count),
            "against": str(hand.defender_count),
            "upcard": str(hand.upcard_value or ""),
            "spade": "on" if hand.spade else "",
        }
    return {prefix + name: value for name, value in fields.items()}


def as_typed(sheet: Sheet, deal: Deal) -> dict[str, str]:
    """The fields, as they would be filled in for this line."""
    typed = {"matchup": str(sheet.seating.matchups.index(deal.matchup))}
    for hand, prefix in zip(deal.hands, PREFIXES, strict=False):
        typed |= hand_as_typed(hand, prefix)
    return typed


def as_last_time(sheet: Sheet) -> dict[str, str]:
    """Those who gave only the points of the last hand are asked for only the points again."""
    won = (hand for deal in reversed(sheet.deals) for hand in deal.hands if hand != WALL_HAND)
    if not isinstance(next(won, None), GivenPoints):
        return {}
    return {f"{prefix}by": BY_POINTS for prefix in PREFIXES[: len(sheet.seating.columns[0])]}


def matchup_in(sheet: Sheet, typed: Typed) -> Matchup:
    """Those whose turn it is, unless the form names others."""
    offered = {str(place): each for place, each in enumerate(sheet.seating.matchups)}
    return offered.get(typed.get("matchup", "")) or sheet.next_lineup.matchup


def _counts(rules: Rules) -> dict[str, str]:
    most = UPCARD_VALUES[-1] if rules.upcard_sets_limit else rules.knock_limit
    offered = {str(deadwood): words.count(deadwood) for deadwood in range(most + 1)}
    return offered | {BIG_GIN: words.big_gin()} if rules.big_gin else offered


def entry(
    names: Names, rules: Rules, typed: Typed, prefix: str = "", *, walls: bool = True
) -> Entry:
    def value(field: str) -> str:
        return str(typed.get(prefix + field, ""))

    def options(field: str, labels: dict[str, str]) -> list[Option]:
        return [Option(it, labels[it], it == value(field) or len(labels) == 1) for it in labels]

    either = {"0": names[0], "1": names[1]} | ({WALL: words.nobody()} if walls else {})
    upcards = {str(it): words.upcard(it) for it in UPCARD_VALUES}
    outcomes = {it.value: pad_words.outcome(it.value, 1).capitalize() for it in OUTCOMES}
    return Entry(
        prefix=prefix,
        names=names,
        title=players.against(names),
        by_points=value("by") == BY_POINTS,
        knockers=options("knocker", either),
        counts=options("count", _counts(rules)),
        defender_count=value("against"),
        upcards=options("upcard", upcards) if rules.upcard_sets_limit else [],
        asks_spade=rules.spades_double,
        spade=bool(value("spade")),
        winners=options("winner", either),
        points=value("points"),
        outcomes=options("outcome", outcomes) if pays_extra_boxes(rules) else [],
        doubled=bool(value("doubled")),
    )


def _described(sheet: Sheet, matchup: Matchup) -> str:
    if sheet.seating is Seating.THREE:
        (out,) = set(sheet.seating.players) - set(matchup[0])
        return players.sits_out(players.called(sheet.names)[out])
    return ", ".join(players.against(players.pair_of(sheet.names, pair)) for pair in matchup)


def entries(sheet: Sheet, typed: Typed) -> Entries:
    matchup, offered = matchup_in(sheet, typed), sheet.seating.matchups
    lineup = seated(sheet.seating, sheet.next_lineup, matchup)
    return Entries(
        deal=players.deal(sheet.names, len(sheet.lines) + 1, lineup),
        sits_out="" if lineup.sits_out is None else _described(sheet, matchup),
        matchup=offered.index(matchup),
        hands=[
            entry(players.pair_of(sheet.names, pair), sheet.rules, typed, prefix)
            for pair, prefix in zip(matchup, PREFIXES, strict=False)
        ],
        other_matchups={
            place: _described(sheet, each) for place, each in enumerate(offered) if each != matchup
        },
    )


def spreads(names: Names, shown: Result, knocker: Seat) -> list[showdown.Spread]:
    """The knocker's hand with what was laid off on it, then the other."""
    first, second = showdown.showdown(shown, False, names[knocker]).spreads
    return [first, second._replace(owner=names[1 - knocker])]
