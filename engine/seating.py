"""Who plays whom and who deals, at a real table for two, for partners or for three.

Players are numbered from 0, and so are the pad's columns. Partners share a column: players 0 and 1
have column 0, and players 2 and 3 have column 1. Otherwise each player has their own.
"""

from enum import StrEnum
from typing import NamedTuple

from engine.match import next_dealer
from engine.rules import Rules

PARTNERS_TARGET = 125


class Seating(StrEnum):
    TWO = "two"
    PARTNERS = "partners"
    THREE = "three"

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


class Pairing(NamedTuple):
    """The two players of one hand."""

    dealer: int
    non_dealer: int

    def opponent_of(self, player: int) -> int:
        return self.non_dealer if player == self.dealer else self.dealer


class Lineup(NamedTuple):
    """One deal: a pairing, or two for partners, with player 0's first."""

    pairings: tuple[Pairing, ...]
    sits_out: int | None = None


def first_lineup(seating: Seating, dealer: int, sits_out: int | None = None) -> Lineup:
    """For partners, the dealer's side deals. Of three, the one before the dealer sits out first."""
    if dealer not in seating.players:
        raise ValueError(f"there is no player {dealer} to deal")
    if seating is Seating.TWO:
        return Lineup((Pairing(dealer, 1 - dealer),))
    if seating is Seating.PARTNERS:
        return _partners(opponents=(2, 3), dealing_side=seating.column_of(dealer))
    sits_out = (dealer - 1) % 3 if sits_out is None else sits_out
    if sits_out == dealer or sits_out not in seating.players:
        raise ValueError(f"player {sits_out} cannot sit out while player {dealer} deals")
    return _three(dealer, _third(dealer, sits_out))


def next_lineup(seating: Seating, rules: Rules, last: Lineup, winner: int | None) -> Lineup:
    """`winner` is the column that won the last deal, or None after a wall."""
    pairing = last.pairings[0]
    if seating is Seating.TWO:
        return first_lineup(seating, next_dealer(rules, pairing.dealer, winner))
    if seating is Seating.PARTNERS:
        side = seating.column_of(pairing.dealer) if winner is None else winner
        return _partners((3, 2) if 2 in pairing else (2, 3), side)
    return last if winner is None else _three(_third(*pairing), winner)


def seated(lineup: Lineup, winner: int | None) -> Lineup:
    """The lineup with a hand's winner in it, though it was their turn to sit out.

    Correcting who won one hand leaves the next like that. Whoever had just come in still dealt it.
    """
    if winner is None or winner != lineup.sits_out:
        return lineup
    return _three(lineup.pairings[0].dealer, winner)


def _partners(opponents: tuple[int, int], dealing_side: int) -> Lineup:
    pairs = enumerate(opponents)
    return Lineup(tuple(Pairing(b, a) if dealing_side else Pairing(a, b) for a, b in pairs))


def _three(dealer: int, non_dealer: int) -> Lineup:
    return Lineup((Pairing(dealer, non_dealer),), _third(dealer, non_dealer))


def _third(one: int, other: int) -> int:
    return 0 + 1 + 2 - one - other
