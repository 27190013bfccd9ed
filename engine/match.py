"""A match between its hands, as an immutable value. The site, the arena and the checker step it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from engine.card import Card
from engine.habits import STRANGER, Habits
from engine.pad import PadLine, Tally, add_hands, tally
from engine.round import Round
from engine.rules import Rules
from engine.seats import BySeat, Seat
from engine.view import View, view_of


def next_dealer(rules: Rules, dealer: Seat, winner: Seat | None) -> Seat:
    """Who deals after a hand that `dealer` dealt. Nobody wins a wall."""
    if rules.next_dealer == "alternate":
        return dealer if winner is None and rules.wall_redeals else 1 - dealer
    if winner is None:
        return dealer
    return winner if rules.next_dealer == "winner" else 1 - winner


@dataclass(frozen=True)
class Match:
    rules: Rules
    dealer: Seat
    """The seat that deals the next hand."""
    pad: tuple[PadLine, ...] = ()

    @cached_property
    def tally(self) -> Tally:
        return tally(self.pad, self.rules)

    @property
    def winner(self) -> Seat | None:
        return self.tally.winner

    @property
    def score(self) -> BySeat:
        """The points that the next hand is played from. Both are below the target.

        In Hollywood they are those of the first open game, which every hand goes to. Once the
        match is over they are those of its last game.
        """
        games = self.tally.games
        return next((game for game in games if game.winner is None), games[-1]).points

    def deal(self, deck: Iterable[Card]) -> Round:
        if self.winner is not None:
            raise ValueError("the match is over")
        return Round.deal(deck, self.dealer, self.rules)

    def view(self, state: Round, seat: Seat, opponent: Habits = STRANGER) -> View:
        """What a seat knows of the hand that this match has dealt."""
        return view_of(state, seat, self.score, deciding=self._deciding(seat), opponent=opponent)

    def after(self, winner: Seat | None, points: int, boxes: int = 0) -> "Match":
        """The match with one more hand on its pad."""
        added = ((winner, points, boxes) if boxes else (winner, points),)
        following = Match(
            self.rules, next_dealer(self.rules, self.dealer, winner), self.pad + added
        )
        # Fill in its cached tally, or stepping through a match would add up the pad at every hand.
        vars(following)["tally"] = add_hands(self.tally, added, self.rules)
        return following

    def after_round(self, state: Round) -> "Match":
        return self.after(*state.result().for_pad(state.turn))

    def _deciding(self, seat: Seat) -> bool:
        if not self.rules.hollywood:
            return True
        closed = [game.winner for game in self.tally.games[:-1]]
        return None not in closed and seat in closed
