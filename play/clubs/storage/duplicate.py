"""Duplicate scoring. Points are seat 0's: seat 1's are the same with the other sign."""

from collections.abc import Sequence

from play.models.clubs import State, TableResult


def margins(par: int, tables: Sequence[int]) -> list[int]:
    """For one hand: how many others each table did better than, less how many did better than it.

    These are the matchpoints of bridge. They let skill show sooner than a difference from the
    average does, since one lucky gin cannot outweigh a whole round.
    """
    everyone = (par, *tables)
    return [sum((points > other) - (points < other) for other in everyone) for points in tables]


def round_margins(pars: Sequence[int], tables: Sequence[Sequence[int]]) -> list[list[int]]:
    """By table, and then by hand. A table that stopped early is compared on what it finished."""
    found: list[list[int]] = [[] for _ in tables]
    for hand, par in enumerate(pars):
        finished = [at for at, points in enumerate(tables) if hand < len(points)]
        compared = margins(par, [tables[at][hand] for at in finished])
        for at, margin in zip(finished, compared, strict=True):
            found[at].append(margin)
    return found


def result_of(margin: int) -> TableResult:
    winner = None if margin == 0 else int(margin < 0)
    return TableResult(State.COMPARED, winner, max(margin, 0), max(-margin, 0))
