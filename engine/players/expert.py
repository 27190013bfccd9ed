"""Expert: a network trained by self-play, with a few certainties placed above it."""

from random import Random

from engine.expert.choice import ranked_choices
from engine.expert.network import Network, shipped_network
from engine.moves import Move
from engine.players.habits import obvious_move
from engine.view import View


def choose(view: View, rng: Random, network: Network | None = None) -> Move:
    if move := obvious_move(view):
        return move
    choices, _ = ranked_choices(view, network or shipped_network())
    return choices[0].move(view)
