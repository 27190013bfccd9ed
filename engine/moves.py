"""Moves, their text form, and the reasons for refusing one."""

from enum import Enum, StrEnum
from functools import lru_cache
from typing import NamedTuple

from engine.card import Card, card


class Action(StrEnum):
    PASS = "pass"
    TAKE = "take"
    DRAW = "draw"
    DISCARD = "discard"
    KNOCK = "knock"
    BIG_GIN = "big-gin"


class MalformedMoveError(ValueError):
    """The text is not a move in any position."""


class Move(NamedTuple):
    action: Action
    card: Card | None = None
    """Needed by a discard or a knock. A take may name the card that it expects."""

    @property
    def plain(self) -> "Move":
        """A take is the same move whether or not it names its card. This is the one without."""
        return TAKE if self.action is Action.TAKE else self

    def __str__(self) -> str:
        return str(self.action) if self.card is None else f"{self.action} {self.card}"


PASS, TAKE, DRAW, BIG_GIN = (
    Move(action) for action in (Action.PASS, Action.TAKE, Action.DRAW, Action.BIG_GIN)
)
THROWS = (Action.DISCARD, Action.KNOCK)
LONGEST_TEXT = 100


@lru_cache(maxsize=512)
def parse_move(text: str) -> Move:
    # The cache keeps every text that parses, so padding must not.
    if len(text) > LONGEST_TEXT:
        raise MalformedMoveError(f"{text[:30]!r} is too long for a move")
    try:
        word, *rest = text.lower().split()
        action = Action(word)
    except ValueError:
        raise MalformedMoveError(f"{text[:30]!r} is not a move") from None
    if action in THROWS and len(rest) != 1:
        raise MalformedMoveError(f"{action} needs one card")
    if len(rest) > (1 if action in (*THROWS, Action.TAKE) else 0):
        raise MalformedMoveError(f"{text[:30]!r} has too many words")
    try:
        return Move(action, card(rest[0].upper()) if rest else None)
    except ValueError as error:
        raise MalformedMoveError(str(error)) from None


def parse_moves(listed: str) -> tuple[Move, ...]:
    """Any number of moves, with commas between."""
    return tuple(parse_move(move) for move in listed.split(",") if move)


class Refusal(Enum):
    ROUND_OVER = "This hand is over."
    OUT_OF_TURN = "It is not your turn."
    TAKE_OR_PASS = "Take the upcard or pass first."
    NO_OFFER = "There is nothing to pass now."
    UPCARD_PASSED = "You both passed that card, so draw from the stock."
    DRAW_FIRST = "Draw a card first."
    ALREADY_DRAWN = "You have already drawn, so discard a card."
    THROW_FIRST = "You were dealt eleven cards, so begin by throwing one."
    KNOCK_OR_PASS = "The stock is closed: take the last discard and knock, or pass."
    CANNOT_KNOCK = "The last discard may be taken only to knock, and it leaves too much deadwood."
    MUST_KNOCK = "You took the last discard, so you must knock."
    NOT_ON_TOP = "That card is not on top of the pile."
    NOT_HELD = "That card is not in your hand."
    JUST_TAKEN = "You cannot throw back the card that you just took."
    TOO_MUCH_DEADWOOD = "That leaves too much deadwood to knock."
    NO_BIG_GIN = "Big Gin is not played in this match."
    NOT_ALL_MELDED = "Big Gin needs all eleven cards in melds."


class IllegalMoveError(ValueError):
    """A well-formed move that the rules do not allow here."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.value)
        self.refusal = refusal
