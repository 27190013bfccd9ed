"""Choosing a game, and inviting a friend to it."""

from typing import NamedTuple

from engine.players import LEVELS
from engine.rules import TARGETS, Rules
from play.models.preferences import Preferences
from play.presenters.qr import QR, qr
from play.wording import players
from play.wording import rules as words


class Option(NamedTuple):
    value: str
    label: str
    chosen: bool
    summary: str = ""


class Setup(NamedTuple):
    levels: list[Option]
    rules: list[Option]
    targets: list[Option]
    big_gin: bool
    has_options: bool
    abandons: str
    """The match against the computer that a new one would end."""


def setup(last: Preferences, abandons: str | None) -> Setup:
    return Setup(
        levels=[
            Option(it, players.level(it), it == last.level, players.level_summary(it))
            for it in LEVELS
        ],
        rules=[
            Option(name, words.name(name), name == last.rules, words.summary(name))
            for name in words.NAMES
        ],
        targets=[
            Option(str(it or ""), words.target(it), it == last.target) for it in (None, *TARGETS)
        ],
        big_gin=last.big_gin,
        has_options=last.big_gin or last.target is not None,
        abandons=abandons or "",
    )


class Invitation(NamedTuple):
    url: str
    local_only: bool
    name: str
    rules: str
    rules_in_full: str
    qr: QR


def invitation(url: str, local_only: bool, name: str, rules: Rules) -> Invitation:
    return Invitation(url, local_only, name, words.title(rules), words.in_full(rules), qr(url))
