"""A match as it is read for somebody who has no seat at it."""

from typing import NamedTuple

from play.models import Deal, Gallery, Match, Seat


class Watched(NamedTuple):
    gallery: Gallery
    match: Match
    seats: list[Seat]
    deal: Deal | None
    """The one on show."""
