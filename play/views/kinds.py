"""Where each kind of match joins the one table."""

from collections.abc import Callable

from play.models import Kind
from play.storage.sitting import Sitting
from play.views import (
    analysis,
    computer,
    daily,
    friends,
    learn,
    one_device,
    practice,
    puzzles,
    strangers,
)
from play.views.taps import TableKind, Tap

TABLES: dict[str, TableKind] = {
    Kind.COMPUTER: computer.TABLE,
    Kind.FRIEND: friends.TABLE,
    Kind.STRANGER: strangers.TABLE,
    Kind.ONE_DEVICE: one_device.TABLE,
    Kind.PRACTICE: practice.TABLE,
    Kind.POSITION: analysis.TABLE,
    Kind.LESSON: learn.LESSON,
    Kind.COACHED: learn.COACHED,
    Kind.DAILY: daily.TABLE,
    Kind.PUZZLE: puzzles.TABLE,
}

STARTS: dict[str, Callable[[Tap], Sitting]] = {
    "new": computer.start,
    "invite": friends.invite,
    "someone": strangers.join,
}
"""The taps that need no match to be on the table, because they make one."""
