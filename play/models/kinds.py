"""The kinds of match, and what each allows. Code asks for a trait, and not for a kind."""

from enum import StrEnum
from typing import NamedTuple

HANDS_A_DAY = 3


class Kind(StrEnum):
    COMPUTER = "computer"
    FRIEND = "friend"
    STRANGER = "stranger"
    ONE_DEVICE = "one device"
    PRACTICE = "practice"
    POSITION = "position"
    LESSON = "lesson"
    COACHED = "coached"
    DAILY = "daily"
    PUZZLE = "puzzle"


class Traits(NamedTuple):
    live: bool = False
    """The other seat is another visitor's, so the table follows their moves."""
    hints: bool = False
    counted: bool = False
    """It is in the statistics."""
    listed: bool = False
    """It is in the history, with a pad and a record, and the front page returns to it."""
    last_hand: int | None = None
    """It ends with the first hand of this number or above, whatever the score."""
    disposable: bool = False
    """A visitor keeps only their latest of this kind."""
    spares: int = 0
    """How many before the latest are kept even so, for Back and for other tabs."""
    arranged: bool = False
    """Its cards were chosen, not shuffled, so it shows no seal."""
    rated: bool = False
    """It changes both ratings, always has a clock, and its seats bear names that nobody typed."""
    separate_hands: bool = False
    """Every hand is played from 0–0, and no score ends the match."""
    passed_round: bool = False
    """One visitor's device goes between two named people, so neither of them is "you"."""


TRAITS: dict[str, Traits] = {
    Kind.COMPUTER: Traits(hints=True, counted=True, listed=True),
    Kind.FRIEND: Traits(live=True, counted=True, listed=True),
    Kind.STRANGER: Traits(live=True, counted=True, listed=True, rated=True),
    Kind.ONE_DEVICE: Traits(listed=True, passed_round=True),
    Kind.PRACTICE: Traits(hints=True, last_hand=1, disposable=True, spares=9),
    Kind.POSITION: Traits(hints=True, last_hand=1, disposable=True, spares=9, arranged=True),
    Kind.LESSON: Traits(arranged=True),
    Kind.COACHED: Traits(hints=True),
    Kind.DAILY: Traits(last_hand=HANDS_A_DAY, separate_hands=True),
    Kind.PUZZLE: Traits(arranged=True),
}

LIVE = [kind for kind, traits in TRAITS.items() if traits.live]
COUNTED = [kind for kind, traits in TRAITS.items() if traits.counted]
RATED = [kind for kind, traits in TRAITS.items() if traits.rated]
OWN_NAMES = [kind for kind, traits in TRAITS.items() if traits.rated or traits.passed_round]
"""A seat's name there belongs to the match, and does not follow its visitor's."""
LISTED = [kind for kind, traits in TRAITS.items() if traits.listed]
