"""One hand of a finished duplicate round, as each table and Expert played it."""

from collections.abc import Mapping
from typing import NamedTuple

from django.urls import reverse

from engine.card import Card
from engine.match import Match as MatchState
from engine.rules import Rules
from engine.view import view_of
from play.clubs.storage import duplicate
from play.models import ClubRound, ClubTable, Deal
from play.review.presenters.decisions import Note, note
from play.review.storage import PlayedHand
from play.site.wording.numbers import signed
from play.table.presenters.showdown import Spread, held
from play.table.storage import conversions
from play.table.wording import moves, players, third_person
from play.table.wording.third_person import Names


class Holder(NamedTuple):
    """One of those who held one side's cards."""

    name: str
    points: str
    margin: str
    """Against the others who held them. Expert has none."""
    replay: str = ""
    worst: Note | None = None


class Play(NamedTuple):
    table: int
    """0 for Expert's."""
    holders: list[Holder]
    headline: str = ""
    arithmetic: str = ""
    moves: tuple[str, ...] = ()


class Dealt(NamedTuple):
    spreads: list[Spread]
    upcard: Card | None


def experts_hand(round_: ClubRound, number: int, seat: int) -> PlayedHand:
    hand, rules = round_.hands[number - 1], Rules(**round_.rules)
    deal = Deal(dealer=hand.dealer, deck=hand.deck, moves=hand.par_moves)
    final = conversions.round_of(deal, rules)
    return PlayedHand(MatchState(rules, hand.dealer), final, final.result(), seat)


def dealt(round_: ClubRound, number: int, sides: Names) -> Dealt:
    start = experts_hand(round_, number, 0).final.history()[0]
    spreads = [held(sides[seat], bool(seat), view_of(start, seat)) for seat in (0, 1)]
    return Dealt(spreads, start.pile[-1] if start.pile else None)


def replay_address(round_: ClubRound, number: int, seat: int, table_id: str = "") -> str:
    query: dict[str, str | int] = {"table": table_id} if table_id else {}
    return reverse("club-replay", args=[round_.pk, number], query=query | {"seat": seat})


def _told(play: Play, hand: PlayedHand, called: Names) -> Play:
    result, ender, events = hand.result, hand.final.turn, hand.final.events
    return play._replace(
        headline=third_person.headline(result, ender, called),
        arithmetic=third_person.arithmetic(result, ender, called),
        moves=tuple(
            moves.told((it,), 1 - it.seat, called[it.seat], hand.ended_in_gin) for it in events
        ),
    )


def experts_play(round_: ClubRound, number: int, sides: Names) -> Play:
    par, expert = round_.hands[number - 1].par, players.level("expert")
    holders = [
        Holder(expert, signed(points), "", replay_address(round_, number, seat))
        for seat, points in enumerate((par, -par))
    ]
    return _told(Play(0, holders), experts_hand(round_, number, 0), sides)


def margins(round_: ClubRound, tables: list[ClubTable], number: int) -> dict[str, int]:
    """By table, for those that finished the hand."""
    pars = [hand.par for hand in round_.hands]
    found = duplicate.round_margins(pars, [table.hand_points for table in tables])
    return {
        it.pk: own[number - 1] for it, own in zip(tables, found, strict=True) if own[number - 1 :]
    }


def tables_play(
    table: ClubTable, number: int, margin: int, deal: Deal | None, names: Mapping[str, str]
) -> Play:
    """With no `deal`, both players have been erased, and only the points are left."""
    called, points = (names[table.first_id], names[table.second_id or ""]), table.hand_points
    holders = [
        Holder(name, signed(sign * points[number - 1]), signed(sign * margin))
        for name, sign in zip(called, (1, -1), strict=True)
    ]
    if deal is None:
        return Play(table.number, holders)
    hands = [PlayedHand.of(deal.match, deal, seat) for seat in (0, 1)]
    for seat, hand in enumerate(hands):
        mistakes = hand.mistakes()
        holders[seat] = holders[seat]._replace(
            replay=replay_address(table.round, number, seat, table.pk),
            worst=note(mistakes[0], hand) if mistakes else None,
        )
    return _told(Play(table.number, holders), hands[0], called)
