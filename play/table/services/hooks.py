"""What features are told of a table between two people, inside the transaction that changes it."""

from collections.abc import Callable
from enum import StrEnum

from play.models import Match
from play.table.storage.seated import SeatedMatch


class Change(StrEnum):
    """What one player has left for the other to do, or to see."""

    JOINED = "joined"
    TURN = "turn"
    SHOWDOWN = "showdown"
    REMATCH_OFFERED = "rematch offered"
    REMATCH = "rematch"


OnChange = Callable[[SeatedMatch, Change], object]
"""Given the table of the player who acted."""
OnRematch = Callable[[Match, Match], object]
"""Given the old match, which is locked, and the new one."""
ON_CHANGE: dict[str, OnChange] = {}
ON_REMATCH: dict[str, OnRematch] = {}
"""Both by feature."""


def changed(seated: SeatedMatch, change: Change) -> None:
    if seated.match.traits.live and seated.other.visitor_id:
        for hook in ON_CHANGE.values():
            hook(seated, change)


def played(seated: SeatedMatch) -> None:
    """After a move or a deal."""
    if seated.dealt.finished_at:
        changed(seated, Change.SHOWDOWN)
    elif seated.match.turn == seated.other.index:
        changed(seated, Change.TURN)


def rematched(old: Match, new: SeatedMatch) -> None:
    for hook in ON_REMATCH.values():
        hook(old, new.match)
    changed(new, Change.REMATCH)
