"""Who plays whom and who deals, at a real table for two, for partners or for three.

Players are numbered from 0, and so are the pad's columns. Partners share a column: players 0 and 1
have column 0, and players 2 and 3 have column 1. Otherwise each player has their own.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from engine.match import next_dealer
from engine.rules import Rules

PARTNERS_TARGET = 125
Matchup = tuple[tuple[int, int], ...]
"""Who plays whom in one deal: a pair of players, or two for partners, with the lower first."""


class Seating(StrEnum):
    TWO = "two"
    PARTNERS = "partners"
    THREE = "three"

    @staticmethod
    def of(players: int) -> "Seating":
        return {2: Seating.TWO, 3: Seating.THREE, 4: Seating.PARTNERS}[players]

    @property
    def matchups(self) -> tuple[Matchup, ...]:
        """Every way to sit down to a deal."""
        return _MATCHUPS[self]

    @property
    def columns(self) -> tuple[tuple[int, ...], ...]:
        """The players of each column."""
        return _COLUMNS[self]

    @property
    def players(self) -> range:
        return range(sum(map(len, self.columns)))

    def column_of(self, player: int) -> int:
        return player // len(self.columns[0])

    def usual_target(self, rules: Rules) -> int:
        """The target to suggest in place of the one that these rules have for two."""
        return max(rules.target, PARTNERS_TARGET) if self is Seating.PARTNERS else rules.target

    def allows(self, rules: Rules) -> bool:
        """Three cannot play Hollywood. Everything else goes together."""
        return not (self is Seating.THREE and rules.hollywood)


_COLUMNS = {
    Seating.TWO: ((0,), (1,)),
    Seating.PARTNERS: ((0, 1), (2, 3)),
    Seating.THREE: ((0,), (1,), (2,)),
}
_MATCHUPS: dict[Seating, tuple[Matchup, ...]] = {
    Seating.TWO: (((0, 1),),),
    Seating.PARTNERS: (((0, 2), (1, 3)), ((0, 3), (1, 2))),
    Seating.THREE: (((0, 1),), ((0, 2),), ((1, 2),)),
}


class Pairing(NamedTuple):
    """The two players of one hand."""

    dealer: int
    non_dealer: int


class Lineup(NamedTuple):
    """One deal: a pairing, or two for partners, with player 0's first."""

    pairings: tuple[Pairing, ...]
    sits_out: int | None = None

    @property
    def matchup(self) -> Matchup:
        return tuple((min(pairing), max(pairing)) for pairing in self.pairings)


def first_lineup(seating: Seating, dealer: int) -> Lineup:
    """For partners, the dealer's side deals. Of three, the one before the dealer sits out first."""
    if dealer not in seating.players:
        raise ValueError(f"there is no player {dealer} to deal")
    if seating is Seating.TWO:
        return Lineup((Pairing(dealer, 1 - dealer),))
    if seating is Seating.PARTNERS:
        return _partners(opponents=(2, 3), dealing_side=seating.column_of(dealer))
    return _three(dealer, (dealer + 1) % 3)


def next_lineup(seating: Seating, rules: Rules, last: Lineup, winner: int | None) -> Lineup:
    """`winner` is the column that won the last deal, or None after a wall."""
    pairing = last.pairings[0]
    if seating is Seating.TWO:
        return first_lineup(seating, next_dealer(rules, pairing.dealer, winner))
    if seating is Seating.PARTNERS:
        side = seating.column_of(pairing.dealer) if winner is None else winner
        return _partners((3, 2) if 2 in pairing else (2, 3), side)
    return last if winner is None else _three(_third(*pairing), winner)


def seated(seating: Seating, due: Lineup, matchup: Matchup) -> Lineup:
    """The lineup of those who really played, who may not be those whose turn it was.

    The same side deals. Of three, the same player does, or whoever has taken that player's place.
    """
    if matchup == due.matchup:
        return due
    if matchup not in seating.matchups:
        raise ValueError(f"{seating} cannot sit as {matchup}")
    dealer, non_dealer = due.pairings[0]
    if seating is Seating.PARTNERS:
        return _partners((matchup[0][1], matchup[1][1]), seating.column_of(dealer))
    newcomer = _third(dealer, non_dealer)
    return _three(dealer, newcomer) if dealer in matchup[0] else _three(newcomer, non_dealer)


def lineup_after(
    seating: Seating, rules: Rules, first: Lineup, deals: Iterable[tuple[Matchup, int | None]]
) -> Lineup:
    """Who plays next, from who played each deal so far and the column that won it."""
    lineup = first
    for matchup, winner in deals:
        lineup = next_lineup(seating, rules, seated(seating, lineup, matchup), winner)
    return lineup


def _partners(opponents: tuple[int, int], dealing_side: int) -> Lineup:
    pairs = enumerate(opponents)
    return Lineup(tuple(Pairing(b, a) if dealing_side else Pairing(a, b) for a, b in pairs))


def _three(dealer: int, non_dealer: int) -> Lineup:
    return Lineup((Pairing(dealer, non_dealer),), _third(dealer, non_dealer))


def _third(one: int, other: int) -> int:
    return 0 + 1 + 2 - one - other
