"""What is good about a move in itself. A reason says only why it beats one other move."""

from enum import Enum, auto
from typing import NamedTuple

from engine import bits
from engine.card import Card, cards_in
from engine.coach.analysis import analyse
from engine.coach.facts import Kind, Reason, per_cent
from engine.coach.prospects import Prospects
from engine.melds import arrange
from engine.moves import Action, Move
from engine.round import Phase
from engine.view import View

_ENDINGS = (
    *(Kind.GIN, Kind.BIG_GIN, Kind.TAKE_FOR_GIN, Kind.SURE_WIN),
    *(Kind.KNOCK_EARLY, Kind.KNOCK_WINS, Kind.GIN_IS_FAR, Kind.LAST_CHANCE),
)
"""Reasons that say that a move gives gin, or how often its knock wins."""


class Good(Enum):
    """A comment gives the merit's `cards`. For a take, the figures are those after its throw."""

    GIN = auto()
    KNOCKS = auto()  # `chance` is that of winning the hand.
    ENDS_LEVEL = auto()  # The hand goes to the wall, and nobody scores.
    MELDS = auto()  # the rest of the meld that the card taken joins
    GIN_OUTS = auto()  # the unseen cards that would give gin
    OUTS = auto()  # the unseen cards that would meld
    LOW = auto()  # There is only the deadwood to tell.


class Merit(NamedTuple):
    good: Good
    cards: tuple[Card, ...]
    deadwood: int
    chance: int | None = None
    """In per cent. For a plain discard, that it melds in the other hand."""

    def is_told_by(self, reason: Reason) -> bool:
        """Whether a reason for the same move names the same cards, or tells of the same ending."""
        return reason.kind in _ENDINGS or (bool(self.cards) and self.cards == reason.cards)


def merit(view: View, move: Move) -> Merit:
    """For a legal move."""
    option = next(each for each in analyse(view).options if each.move == move.plain)
    left, throw = option.deadwood, option.then or move
    if throw.action in (Action.KNOCK, Action.BIG_GIN):
        chance = 100 - per_cent(option.undercut or 0)
        return Merit(Good.KNOCKS, (), left, chance) if left else Merit(Good.GIN, (), 0)
    if view.last_throw or view.phase is Phase.FIFTIETH:
        return Merit(Good.ENDS_LEVEL, (), left)
    kept = view.hand | 1 << view.pile[-1] if option.then else view.hand
    kept ^= 0 if throw.card is None else 1 << throw.card
    if option.then and not bits.loose_cards(kept) >> (top := view.pile[-1]) & 1:
        meld = next(meld for meld in arrange(kept).melds if top in meld)
        return Merit(Good.MELDS, tuple(card for card in meld if card != top), left)
    discards = move.action is Action.DISCARD and option.danger is not None
    danger = per_cent(option.danger or 0) if discards else None
    # A draw is made at once. After a throw, the other player draws first.
    if view.draws_left >= (1 if throw.card is None else 2):
        if gin_outs := Prospects(view, kept).gin_outs:
            return Merit(Good.GIN_OUTS, cards_in(gin_outs), left, danger)
        if option.outs:
            return Merit(Good.OUTS, option.outs, left, danger)
    return Merit(Good.LOW, (), left, danger)
