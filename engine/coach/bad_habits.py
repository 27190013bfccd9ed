"""The named habits that mistakes come from. A mistake's habit follows from its reason."""

from enum import StrEnum

from engine.coach.facts import Kind, Reason
from engine.moves import Action


class BadHabit(StrEnum):
    """The values are stored, so they never change."""

    PASSING_A_KNOCK = "passing-a-knock"
    """Leaving on the pile a card that would let you knock, or give you gin."""
    PASSING_GOOD_CARDS = "passing-good-cards"
    TAKING_POOR_CARDS = "taking-poor-cards"
    FEEDING = "feeding"
    """Throwing a card that the other player is known, or likely, to want."""
    HOLDING_HIGH_CARDS = "holding-high-cards"
    """Keeping high cards and pairs, where throwing one leaves less deadwood."""
    THROWING_OUTS = "throwing-outs"
    """Breaking a meld, or throwing the card with the better chance of one."""
    KNOCKING_INTO_UNDERCUTS = "knocking-into-undercuts"
    KNOCKING_TOO_SOON = "knocking-too-soon"
    """Knocking when gin, or a lower count, was worth waiting for."""
    WAITING_TOO_LONG = "waiting-too-long"


_KINDS = {
    BadHabit.PASSING_A_KNOCK: (Kind.TAKE_FOR_GIN, Kind.TAKE_TO_KNOCK),
    BadHabit.FEEDING: (Kind.FEEDS, Kind.CANNOT_MELD, Kind.NEAR_TAKEN, Kind.THEY_THREW, Kind.SAFER),
    BadHabit.HOLDING_HIGH_CARDS: (Kind.LESS_DEADWOOD, Kind.NEARER_KNOCK),
    BadHabit.THROWING_OUTS: (
        *(Kind.BREAKS_MELD, Kind.KEEPS_GIN_OUTS, Kind.MORE_GIN, Kind.KEEPS_OUTS),
        *(Kind.MORE_OUTS, Kind.BETTER_OUTS, Kind.DEAD_CARD, Kind.FEWER_WAYS),
    ),
    BadHabit.KNOCKING_INTO_UNDERCUTS: (
        Kind.UNDERCUT_RISK,
        Kind.UNDERCUT_ENDS_MATCH,
        Kind.WALL_IS_SAFER,
    ),
    BadHabit.KNOCKING_TOO_SOON: (Kind.WAIT_FOR_GIN, Kind.WAIT_TO_IMPROVE),
}
_BY_KIND = {kind: habit for habit, kinds in _KINDS.items() for kind in kinds}


def habit_behind(reason: Reason) -> BadHabit | None:
    """The habit of whoever makes the reason's rival move. None for a slip that has no name."""
    if reason.rival is None:
        return None
    if reason.kind in _BY_KIND:
        return _BY_KIND[reason.kind]
    match reason.move.action, reason.rival.action:
        case Action.TAKE, _ if reason.ends_hand:
            return BadHabit.PASSING_A_KNOCK
        case Action.TAKE, _:
            return BadHabit.PASSING_GOOD_CARDS
        case _, Action.TAKE:
            return BadHabit.TAKING_POOR_CARDS
        case Action.KNOCK | Action.BIG_GIN, Action.DISCARD:
            return BadHabit.WAITING_TOO_LONG
    return None
