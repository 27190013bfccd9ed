"""How a pad stands, each of its lines in words, and its row in the list."""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from engine.rules import Rules
from engine.score_sheet import Settlement, deal_entry
from engine.seating import Seating
from play.scorepad.presenters.ledger import headings, ledger
from play.scorepad.storage import WALL_HAND, GivenPoints, Hand, Sheet
from play.scorepad.wording import players, results
from play.site.presenters.parts import MatchRow
from play.table.presenters.pad import Pad
from play.table.wording import hollywood, lists, third_person
from play.table.wording import pad as pad_words
from play.table.wording import rules as rules_words
from play.table.wording.third_person import Names


class Told(NamedTuple):
    """One line, in words."""

    number: int
    headline: str
    details: tuple[str, ...]


class Heading(NamedTuple):
    """All that a page about a pad needs, if it does not show the score."""

    id: str
    title: str
    started_at: datetime
    next_hand: int
    over: bool


class ShownPad(NamedTuple):
    id: str
    title: str
    started_at: datetime
    next_hand: int
    scores: list[tuple[str, int]]
    """For each column."""
    headings: list[tuple[str, str]]
    pad: Pad
    verdict: tuple[str, str] | None
    settlements: list[tuple[str, str]]
    """The difference between two columns, and its reason if the totals do not show it."""
    last: Told | None
    entered: str
    surplus: list[Told]


def hand_told(hand: Hand, rules: Rules, names: Names) -> tuple[str, str]:
    """A headline, and the arithmetic."""
    if isinstance(hand, GivenPoints):
        winner = names[hand.winner]
        return results.won_the_hand(winner), results.points_to(hand.points, winner)
    facts = hand.result(rules), hand.knocker or 0, names
    return third_person.headline(*facts), third_person.arithmetic(*facts)


def told(sheet: Sheet, number: int) -> Told:
    deal = sheet.deals[number - 1]
    entry = deal_entry(sheet.seating, deal.scores(sheet.rules))
    boxes = (pad_words.boxes(entry.boxes),) if entry.boxes else ()
    pairs = [players.pair_of(sheet.names, pair) for pair in deal.matchup]
    if sheet.seating is not Seating.PARTNERS:
        (hand,) = deal.hands
        headline, arithmetic = hand_told(hand, sheet.rules, pairs[0])
        return Told(
            number, headline, (arithmetic, *(boxes if isinstance(hand, GivenPoints) else ()))
        )
    # The lower side's extra boxes are lost, so no hand is said to earn any by itself.
    no_boxes = replace(sheet.rules, gin_boxes=0, undercut_boxes=0)
    hands = []
    for hand, pair in zip(deal.hands, pairs, strict=True):
        ending, arithmetic = hand_told(hand, no_boxes, pair)
        hands.append(ending if hand == WALL_HAND else arithmetic)
    headline = results.equal_sums()
    if entry.winner is not None:
        headline = results.points_to(entry.points, players.columns(sheet.names)[entry.winner])
    return Told(number, headline, (*hands, *boxes))


def _scores(sheet: Sheet) -> tuple[int, ...]:
    tally = sheet.score.tally
    return tally.games_won if tally and sheet.rules.hollywood else sheet.totals


def _entered(sheet: Sheet) -> str:
    """Where the last hand's points went, under Hollywood."""
    tally, entries = sheet.score.tally, sheet.score.entries
    if not (tally and sheet.rules.hollywood and entries) or (winner := entries[-1].winner) is None:
        return ""
    name = players.columns(sheet.names)[winner]
    is_side = sheet.seating is Seating.PARTNERS
    return hollywood.entered(tally, 1 - winner, players.team(name) if is_side else name)


def _settled(sheet: Sheet, settlement: Settlement) -> tuple[str, str]:
    ahead, behind, points, _ = settlement
    plain = points == sheet.totals[ahead] - sheet.totals[behind]
    reason = "" if plain else results.shut_out(players.columns(sheet.names)[behind])
    return results.lead(sheet.names, settlement), reason


def heading(sheet: Sheet) -> Heading:
    title, over = players.title(sheet.names), sheet.winner is not None
    return Heading(sheet.id, title, sheet.started_at, len(sheet.lines) + 1, over)


def shown_pad(sheet: Sheet, hands_url: str = "") -> ShownPad:
    """Each line links to `hands_url` followed by `NUMBER/`, where it is corrected."""
    next_hand = len(sheet.lines) + 1
    return ShownPad(
        id=sheet.id,
        title=players.title(sheet.names),
        started_at=sheet.started_at,
        next_hand=next_hand,
        scores=list(zip(players.columns(sheet.names), _scores(sheet), strict=True)),
        headings=headings(sheet),
        pad=ledger(sheet)._replace(hands_url=hands_url, corrects=True),
        verdict=results.verdict(sheet.names, sheet.rules, sheet.score),
        settlements=[_settled(sheet, each) for each in sheet.score.settlements],
        last=told(sheet, sheet.counted) if sheet.counted else None,
        entered=_entered(sheet),
        surplus=[told(sheet, number) for number in range(sheet.counted + 1, next_hand)],
    )


def row(sheet: Sheet) -> MatchRow:
    return MatchRow(
        match_id=sheet.id,
        them=players.title(sheet.names),
        detail=rules_words.title(sheet.rules),
        score="–".join(map(str, _scores(sheet))),
        state=lists.state("playing" if sheet.winner is None else "finished"),
        bright=sheet.winner is None,
        when=sheet.started_at,
    )
