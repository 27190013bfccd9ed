"""Expert: a network trained by self-play, with a few certainties placed above it."""

from collections.abc import Callable
from functools import partial
from random import Random

from engine.expert.choice import ranked_choices
from engine.expert.network import Network, shipped_network
from engine.moves import Move
from engine.players.common import obvious_move
from engine.view import View


def choose(
    view: View, rng: Random, network: Network | None = None, *, first_edition: bool = False
) -> Move:
    if move := obvious_move(view):
        return move
    choices, _ = ranked_choices(view, network or shipped_network(), first_edition=first_edition)
    return choices[0].move(view)


EDITIONS: dict[int, Callable[[View, Random], Move]] = {
    1: partial(choose, first_edition=True),
    2: choose,
}
"""A result that is compared with Expert's, such as a par, holds only for the edition that made it.

The first is told neither the scoring nor its opponent, and may miss a knock that is surely better.
Whatever changes a move against a stranger under Standard rules makes a new edition.
"""
EDITION = max(EDITIONS)
