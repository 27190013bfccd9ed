"""Choosing a game, and inviting a friend to it."""

import re
from typing import NamedTuple

import segno

from engine.players import LEVELS
from engine.rules import TARGETS, Rules
from play.models.preferences import Preferences
from play.wording import players
from play.wording import rules as words

QUIET_ZONE = 4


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
    qr_size: int
    qr_path: str


def invitation(url: str, local_only: bool, name: str, rules: Rules) -> Invitation:
    matrix = segno.make(url, micro=False, error="l").matrix
    strokes = [
        f"M{found.start() + QUIET_ZONE} {y + QUIET_ZONE}.5h{len(found[0])}"
        for y, row in enumerate(matrix)
        for found in re.finditer(b"\x01+", bytes(row))
    ]
    size = len(matrix) + 2 * QUIET_ZONE
    return Invitation(
        url, local_only, name, words.title(rules), words.in_full(rules), size, "".join(strokes)
    )
