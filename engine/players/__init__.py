"""Computer players. Each is `choose(view, rng) -> Move`, and keeps no state."""

from collections.abc import Callable
from random import Random

from engine.moves import Move
from engine.players import baseline, casual, easy, expert, normal
from engine.view import View

Player = Callable[[View, Random], Move]

LEVELS: dict[str, Player] = {
    "easy": easy.choose,
    "casual": casual.choose,
    "normal": normal.choose,
    "expert": expert.choose,
}
YARDSTICKS: dict[str, Player] = {
    "baseline": baseline.choose,
    "normal-for-gin": normal.play_for_gin,
    "expert-1": expert.EDITIONS[1],
}
"""Players that exist to be measured against."""
PLAYERS = LEVELS | YARDSTICKS
