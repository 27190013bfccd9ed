"""The two seats, and numbers that come one for each."""

Seat = int
"""0 or 1. The other seat is `1 - seat`."""
BySeat = tuple[int, int]
"""A number for seat 0, then one for seat 1."""


def add_points(score: BySeat, seat: Seat | None, points: int) -> BySeat:
    if seat is None:
        return score
    return (score[0], score[1] + points) if seat else (score[0] + points, score[1])
