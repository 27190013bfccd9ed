"""Who plays whom in a round. It reads and writes nothing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

Pair = tuple[str, str | None]
"""Two players, or one and None for a bye."""


def pair(players: Sequence[str], earlier: Iterable[Pair], rounds_played: int) -> list[Pair]:
    """The best pairing, by these aims in order.

    1. A bye goes to one of those who have had the fewest.
    2. As few pairs as possible have met, and those as seldom as possible.
    3. A bye goes to whoever has played most, and so not to someone who has just arrived.
    4. It follows a round robin of `players`, in their order. Without this, six players could be
       left with no new pairing after three rounds of a possible five.
    """
    # It takes a third of a second to load, which most workers never need to spend.
    import networkx

    earlier = list(earlier)
    met = Counter(frozenset(each) for each in earlier)
    played = Counter(player for each in earlier if each[1] for player in each)
    places: list[str | None] = [*players, None] if len(players) % 2 else [*players]
    costs: dict[tuple[int, int], tuple[int, ...]] = {}
    for (i, one), (j, other) in combinations(enumerate(places), 2):
        times = met[frozenset((one, other))]
        out_of_turn = _round_robin(i, j, len(places)) != rounds_played % (len(places) - 1)
        if other is None:
            costs[i, j] = (times, 0, 0, rounds_played - played[one], out_of_turn)
        else:
            costs[i, j] = (0, times > 0, times**2, 0, out_of_turn)
    # No sum of lesser costs reaches the base, so each aim outweighs all that follow it.
    base = len(places) * (rounds_played + 1) ** 2
    graph = networkx.Graph()
    for edge, cost in costs.items():
        graph.add_edge(*edge, weight=sum(it * base**at for at, it in enumerate(reversed(cost))))
    matched = sorted(map(sorted, networkx.min_weight_matching(graph)))
    return [(players[i], places[j]) for i, j in matched]


def _round_robin(i: int, j: int, places: int) -> int:
    """The round in which two places meet by the circle method, where `i` is less than `j`."""
    last = places - 1
    return (2 * i if j == last else i + j) % last
