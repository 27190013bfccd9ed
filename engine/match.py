"""A match between its hands, as an immutable value. The site, the arena and the checker step it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from engine.card import Card
from engine.round import Round
from engine.rules import Rules
from engine.scoring import Tally, tally
from engine.view import View, view_of

PadLine = tuple[int | None, int]
"""The seat that won a hand, or None after a wall, and its points."""


@dataclass(frozen=True)
class Match:
    rules: Rules
    dealer: int
    """The seat that deals the next hand."""
    pad: tuple[PadLine, ...] = ()

    @cached_property
    def tally(self) -> Tally:
        return tally(self.pad, self.rules)

    @property
    def winner(self) -> int | None:
        return self.tally.winner

    @property
    def score(self) -> tuple[int, int]:
        """By seat, the points that the next hand is played from. Both are below the target."""
        return self.tally.points

    def deal(self, deck: Iterable[Card]) -> Round:
        if self.winner is not None:
            raise ValueError("the match is over")
        return Round.deal(deck, self.dealer, self.rules)

    def view(self, state: Round, seat: int) -> View:
        """What a seat knows of the hand that this match has dealt."""
        return view_of(state, seat, self.score)

    def after(self, winner: int | None, points: int) -> "Match":
        """The match with one more hand on its pad."""
        return Match(self.rules, 1 - self.dealer, (*self.pad, (winner, points)))

    def after_round(self, state: Round) -> "Match":
        result = state.result()
        return self.after(result.winner(state.turn), result.points)
