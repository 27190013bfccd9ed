"""The taps of any table between two people."""

from play.services import friends, moves, phrases, timekeeping, visitors
from play.storage.sitting import Sitting
from play.views.taps import Handler, QuestionError, Tap
from play.views.visitors import admit_to_play


def confirm_resignation(tap: Tap, sitting: Sitting) -> None:
    if tap.argument != "now":
        moves.require_play(sitting)
        raise QuestionError("resign")


def admit_to_rematch(tap: Tap, sitting: Sitting) -> None:
    friends.require_rematch(sitting)
    admit_to_play(tap.request)


def _mute(tap: Tap, sitting: Sitting) -> Sitting:
    visitors.prefer(tap.visitor, muted=tap.verb == "mute")
    return sitting


TAPS: dict[str, Handler] = {
    "next": lambda tap, sitting: timekeeping.next_hand(sitting, tap.read(int)),
    "withdraw": lambda tap, sitting: friends.withdraw_rematch(sitting),
    "say": lambda tap, sitting: phrases.say(sitting, tap.argument),
    "mute": _mute,
    "unmute": _mute,
}
