"""What is known of how each seat plays. A deal keeps it as it stood when the cards were dealt.

So a tap reads no earlier hand, a review never changes, and it agrees with the hints.
"""

from engine.habits import KNOWN, STRANGER, Habits
from play.models import Deal
from play.table.storage import conversions

Stored = str | list[float]
"""A level whose habits are known, or what has been counted of any other player's."""


def of_seat(deal: Deal, seat: int) -> Habits:
    stored = _both(deal)[seat]
    return KNOWN[stored] if isinstance(stored, str) else Habits.from_json(stored)


def with_level(deal: Deal, seat: int, level: str) -> list[Stored]:
    """The deal's, with the computer in this seat. Expert's habits are found out as a person's."""
    both = _both(deal)
    if KNOWN.get(level, STRANGER).known:
        both[seat] = level
    return both


def after(deal: Deal) -> list[Stored]:
    """For the deal that follows. A hand shows nothing until it is over, nor if it was helped."""
    both = _both(deal)
    if deal.finished_at is None or deal.hinted:
        return both
    final = conversions.round_of(deal, conversions.rules_of(deal.match))
    return [
        stored if isinstance(stored, str) else of_seat(deal, seat).after(final, seat).to_json()
        for seat, stored in enumerate(both)
    ]


def reseated(deal: Deal, swapped: bool) -> list[Stored]:
    return _both(deal)[::-1] if swapped else _both(deal)


def _both(deal: Deal) -> list[Stored]:
    return list(deal.habits or ([], []))
