"""The styles of the sparring partners."""

from random import Random
from typing import NamedTuple

from engine.players import casual, easy, normal


class Style(NamedTuple):
    network: float = 0
    """Whether Expert plays. It then knocks at `knocks_at` even where it would rather wait."""
    knocks_at: float = 10
    cautious: float = 0
    """Whether it wants a lower count to knock late in the hand."""
    waits: float = 0
    any_meld: float = 0
    """Whether it takes every card that melds, even one that does not lower its count."""
    overlooks: float = 0
    takes_pairs: float = 0
    takes_low: float = 0
    takes_to_knock: float = 0
    clings: float = 0
    hope: float = 0
    feeding: float = 0
    noise: float = 0


(
    NETWORK,
    KNOCKS_AT,
    CAUTIOUS,
    WAITS,
    ANY_MELD,
    OVERLOOKS,
    TAKES_PAIRS,
    TAKES_LOW,
    TAKES_TO_KNOCK,
    CLINGS,
    HOPE,
    FEEDING,
    NOISE,
) = range(len(Style._fields))

UNADVISED = 2
"""As a style's `network`: Expert's first edition, which has no adviser."""
_NORMAL = Style(cautious=1, takes_to_knock=1, hope=normal.DRAWS_AHEAD, feeding=normal.FEEDING)
STYLES = {
    "baseline": Style(any_meld=1),
    "easy": Style(
        waits=easy.HOLDS_OUT_FOR_LESS,
        overlooks=easy.OVERLOOKS_A_MELD,
        takes_pairs=easy.TAKES_FOR_A_PAIR,
        clings=1,
    ),
    "casual": Style(
        waits=casual.HOLDS_OUT_FOR_LESS,
        overlooks=casual.OVERLOOKS_A_MELD,
        takes_pairs=casual.TAKES_FOR_A_PAIR,
        hope=casual.DRAWS_AHEAD,
        noise=casual.WHIM,
    ),
    "normal": _NORMAL,
    "normal-for-gin": _NORMAL._replace(knocks_at=0),
    "expert": Style(network=1, knocks_at=0),
    "expert-at-once": Style(network=1),
    "expert-1": Style(network=UNADVISED, knocks_at=0),
}


def any_style(rng: Random) -> Style:
    def perhaps(share: float, most: float) -> float:
        return rng.uniform(0, most) if rng.random() < share else 0

    return Style(
        knocks_at=rng.choice((10, 10, 10, 10, 8, 6, 4, 2, 0)),
        cautious=rng.random() < 0.4,
        waits=perhaps(0.3, 0.7),
        any_meld=rng.random() < 0.2,
        overlooks=perhaps(0.3, 0.3),
        takes_pairs=perhaps(0.3, 0.4),
        takes_low=perhaps(0.5, 5),
        takes_to_knock=rng.random() < 0.6,
        clings=perhaps(0.2, 0.8),
        hope=perhaps(0.75, 6),
        feeding=perhaps(0.6, 6),
        noise=perhaps(0.5, 5),
    )
