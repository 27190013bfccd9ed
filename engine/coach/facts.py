"""A reason as data: a kind, with its cards and numbers. The site puts it into words."""

from enum import Enum, auto
from typing import NamedTuple

from engine.card import Card
from engine.moves import Move


class Kind(Enum):
    """A comment gives the reason's `cards`, and after a semicolon its `numbers`.

    A pair of numbers is the move's figure and then its rival's. A chance is in whole per cent.
    """

    JUDGEMENT = auto()  # No one fact favours the move.
    # For the stock, or a pass.
    FORCED_DRAW = auto()
    KEEPS_GIN = auto()
    DRAW_ENDS_HAND = auto()
    DRAW_FOR_GIN = auto()  # the cards that would give gin
    NO_MELD = auto()  # the outs
    NO_MELD_NO_OUTS = auto()
    NO_GAIN = auto()
    ONLY_LENGTHENS = auto()  # the cards that would make a new meld
    TAKE_LOSES_OUTS = auto()  # the outs that a take would lose
    STOCK_DOES_MORE = auto()  # the outs that would save more deadwood
    # For a take.
    TAKE_FOR_GIN = auto()
    TAKE_TO_KNOCK = auto()  # ; the deadwood
    TAKE_MELDS = auto()  # the rest of the meld
    TAKE_NEARS_GIN = auto()  # the cards that would then give gin
    TAKE_OPENS = auto()  # the outs that would meld the card, which melds nothing yet
    TAKE_LOWERS = auto()  # the card to throw; deadwood after and before
    TAKE_SPARES_STOCK = auto()  # ; the draws left
    # For the last throw before the wall, the fiftieth card, and the knock that must follow it.
    NO_KNOCK_LEFT = auto()  # ; the least deadwood, and the limit that it is over
    FORCED_PASS = auto()
    KNOCK_BEATS_WALL = auto()  # ; the deadwood, and the chance of winning
    WALL_IS_SAFER = auto()  # ; the chance of an undercut
    FORCED_KNOCK = auto()  # ; the deadwood, which no other knock beats
    # For a knock.
    BIG_GIN = auto()  # ; the bonus
    GIN = auto()  # ; the bonus
    SURE_WIN = auto()
    LAST_CHANCE = auto()  # ; the chance of winning
    KNOCK_EARLY = auto()  # ; the chance of winning
    GIN_IS_FAR = auto()  # ; the chance of winning
    THEY_ARE_CLOSE = auto()
    KNOCK_WINS = auto()  # ; the chance of winning
    KNOCK_DESPITE_RISK = auto()  # ; the chance of an undercut. `worth` decides.
    CLOSE_CALL = auto()  # ; the chance of an undercut. Knocking or not, `worth` is the same.
    KNOCK_LOWER = auto()  # ; deadwood
    FEWER_LAYOFFS = auto()  # the lay-offs that only the rival offers
    # For playing on.
    WAIT_FOR_GIN = auto()  # the cards that would give gin; the bonus
    UNDERCUT_RISK = auto()  # ; the chance. `worth` decides.
    UNDERCUT_ENDS_MATCH = auto()  # ; the chance of an undercut, which would lose the match
    WAIT_TO_IMPROVE = auto()  # the outs that would give a lower count than the knock
    # For a throw that has no rival, and for one throw over another.
    HIGHEST_AND_IDLE = auto()
    BREAKS_MELD = auto()  # the meld
    FEEDS = auto()  # the cards that they took and the rival melds with
    CANNOT_MELD = auto()  # ; the rival's danger
    NEAR_TAKEN = auto()  # the card that they took; danger
    THEY_THREW = auto()  # the card that they threw; danger
    SAFER = auto()  # ; danger
    KEEPS_GIN_OUTS = auto()  # the cards that would give gin, where the rival leaves none
    MORE_GIN = auto()  # ; the cards that would give gin
    KEEPS_OUTS = auto()  # the outs that would meld the rival's card
    MORE_OUTS = auto()  # ; outs
    BETTER_OUTS = auto()  # the best out; the least deadwood after one draw
    NEARER_KNOCK = auto()  # ; the cards that would allow a knock
    LESS_DEADWOOD = auto()  # ; deadwood
    DEAD_CARD = auto()
    FEWER_WAYS = auto()  # ; the melds that each card could still make
    ALIKE = auto()  # ; the deadwood that both leave


class Fact(NamedTuple):
    kind: Kind
    cards: tuple[Card, ...] = ()
    numbers: tuple[int, ...] = ()


class Reason(NamedTuple):
    move: Move
    """Here and in `rival`, a take names its card."""
    rival: Move | None
    """The move that it beats. None when no other is legal, or none would tempt."""
    kind: Kind
    cards: tuple[Card, ...]
    numbers: tuple[int, ...]
    worth: tuple[int, int] | None = None
    """Where one move knocks short of gin and the other does not: the points that the hand is
    expected to bring after the move, and after its rival. They differ by the rival's cost."""
    ends_hand: bool = False
    """Whether not knocking ends the hand at the wall, so that nobody can be told to play on."""


def per_cent(chance: float) -> int:
    """To the nearest five, as the fit is no finer. Only a certainty is 0 or 100."""
    return round(chance * 100) if chance in (0, 1) else min(max(round(chance * 20) * 5, 5), 95)
