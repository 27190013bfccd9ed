"""Choosing a game, and inviting a friend to it."""

from typing import NamedTuple

from engine.players import LEVELS
from engine.rules import Rules
from play.models.preferences import Preferences
from play.presenters.house import Chooser, Option
from play.presenters.qr import QR, qr
from play.wording import players
from play.wording import rules as words


class Setup(NamedTuple):
    levels: list[Option]
    chooser: Chooser
    abandons: str
    """The match against the computer that a new one would end."""


def setup(last: Preferences, chooser: Chooser, abandons: str | None) -> Setup:
    levels = [
        Option(it, players.level(it), it == last.level, players.level_summary(it)) for it in LEVELS
    ]
    return Setup(levels, chooser, abandons or "")


class Invitation(NamedTuple):
    url: str
    local_only: bool
    name: str
    rules: str
    rules_in_full: str
    qr: QR


def invitation(url: str, local_only: bool, name: str, rules: Rules) -> Invitation:
    return Invitation(url, local_only, name, words.title(rules), words.in_full(rules), qr(url))
