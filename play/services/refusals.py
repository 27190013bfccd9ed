"""Why a request changed nothing, as data. `play.wording.refusals` has the sentences."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from django.db import IntegrityError, transaction

from engine.moves import Refusal


class Why(Enum):
    STALE = auto()
    NOT_A_MOVE = auto()
    NOT_AT_THIS_TABLE = auto()
    NOT_DEALT_YET = auto()
    MATCH_OVER = auto()
    MATCH_NOT_OVER = auto()
    HAND_NOT_OVER = auto()
    NO_HINTS = auto()
    NO_MOVE_TO_HINT = auto()
    BAD_SETUP = auto()
    BAD_PACE = auto()
    BAD_FELT = auto()
    BAD_CARD_BACK = auto()
    BAD_LANGUAGE = auto()
    NAME_TOO_LONG = auto()
    NAME_HAS_CONTROLS = auto()

    HOUSE_NAME_TAKEN = auto()
    TOO_MANY_HOUSE_RULES = auto()

    BAD_RULES = auto()
    SAME_NAMES = auto()
    WOULD_END_A_MATCH = auto()
    PAD_MOVED_ON = auto()
    LINE_REMOVED = auto()
    PAD_FULL = auto()
    TOO_MANY_PADS = auto()

    NO_INVITATION = auto()
    CLOCK_ADDED = auto()
    TOO_SOON_TO_CLOSE = auto()
    NO_REMATCH = auto()
    REMATCH_ASKED = auto()
    OPPONENT_GONE = auto()
    TOO_MANY_PHRASES = auto()
    IN_A_RATED_MATCH = auto()

    NO_PRACTICE_CHOSEN = auto()
    NOT_MY_DECISION = auto()

    NO_SUCH_LESSON = auto()
    NOTHING_TO_SKIP = auto()
    NOTHING_TO_UNDO = auto()
    TOO_LATE_TO_UNDO = auto()

    WRONG_CODE = auto()
    WRONG_KEY = auto()
    KEY_MADE_ALREADY = auto()
    LAST_DEVICE = auto()
    TOO_MANY_GUESSES = auto()
    TOO_MANY_GUESSES_NEARBY = auto()

    DAY_NOT_BEGUN = auto()
    DAY_TOO_OLD = auto()
    NO_COURSE_CHOSEN = auto()
    NO_PUZZLE_LEFT = auto()
    NO_MISTAKE_DUE = auto()
    PUZZLE_ANSWERED = auto()
    PUZZLE_NOT_ANSWERED = auto()

    TOO_MANY_STARTS = auto()
    TOO_MANY_STARTS_NEARBY = auto()
    TOO_MANY_NEWCOMERS = auto()
    TOO_MANY_INVITATIONS = auto()
    TOO_MANY_SHARES = auto()


class RefusedError(Exception):
    def __init__(self, why: Why | Refusal, **facts: object) -> None:
        super().__init__(why.name)
        self.why, self.facts = why, facts


class MalformedError(RefusedError):
    """What was sent would make no sense at any moment."""


class TooManyError(RefusedError):
    """A limit has been reached."""


class StaleError(RefusedError):
    def __init__(self) -> None:
        super().__init__(Why.STALE)


@contextmanager
def unless_overtaken() -> Iterator[None]:
    """A transaction that is refused as stale if another request has just dealt, or erased."""
    try:
        with transaction.atomic():
            yield
    except IntegrityError:
        raise StaleError from None
