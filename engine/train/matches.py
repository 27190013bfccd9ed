"""Simulated matches that never stop: when one ends, another starts under freshly drawn rules."""

import numpy as np
from numpy.typing import NDArray

from engine.moves import THROWS, Action
from engine.round import Round
from engine.rules import TARGETS, Rules
from engine.train import simulator
from engine.train.compiler import compiled
from engine.train.simulator import DEALER, DECK, NEEDS, OVER, POINTS, RULES, TURN, WIDTH, Ints

PRESET_SHARES = {"standard": 0.74, "simple": 0.06, "oklahoma": 0.14, "gin-only": 0.06}
OTHER_TARGET_SHARE = 0.15
BIG_GIN_SHARE = 0.1
MOST_NEEDED = max(TARGETS)
MATCH_WEIGHT, POINT_WEIGHT = 4.0, 1 / 150


def rule_values(rules: Rules) -> tuple[int, ...]:
    """The rules as the simulator's row holds them."""
    return (
        rules.knock_limit,
        rules.upcard_offer,
        rules.upcard_sets_limit,
        rules.big_gin,
        rules.gin_bonus,
        rules.big_gin_bonus,
        rules.undercut_bonus,
    )


def simulated(state: Round, score: tuple[int, int]) -> Ints:
    """An engine round as the simulator's row. A take is made along with the throw after it."""
    kernels, game = compiled(simulator), np.zeros(WIDTH, dtype=np.int64)
    game[RULES:DECK], game[DECK:] = rule_values(state.rules), state.deck
    game[NEEDS : NEEDS + 2] = state.rules.target - np.array(score)
    kernels.deal(game, state.dealer)
    for _, action, card in state.events:
        # After two passes the simulator has drawn already, and nothing is on offer.
        if action is Action.PASS or (action is Action.DRAW and game[simulator.OFFERED]):
            kernels.decline(game)
        elif action in THROWS and card is not None:
            kernels.let_go(game, int(card), THROWS.index(action))
    return game


def winning_chances(hands_by_points: NDArray[np.float64]) -> NDArray[np.float64]:
    """The chance of winning between equals, by the points that I need and that they need."""
    shares = hands_by_points[1:] / hands_by_points[1:].sum() / 2
    points = np.arange(1, len(hands_by_points))
    table = np.zeros((MOST_NEEDED + 1, MOST_NEEDED + 1))
    table[0] = 1
    for mine in range(1, MOST_NEEDED + 1):
        after_my_win = shares @ table[np.maximum(mine - points, 0)]
        for theirs in range(1, MOST_NEEDED + 1):
            after_loss = shares @ table[mine, np.maximum(theirs - points, 0)]
            table[mine, theirs] = after_my_win[theirs] + after_loss
    return table


class Matches:
    def __init__(self, size: int, rng: np.random.Generator) -> None:
        self.rng = rng
        self.games: Ints = np.zeros((size, WIDTH), dtype=np.int64)
        # A rough shape to start from, soon outweighed by the hands that are played.
        self.hands_by_points = np.exp(-np.arange(128) / 25)
        self.chances = winning_chances(self.hands_by_points)
        self._deal(np.arange(size))

    def update_chances(self) -> None:
        self.chances = winning_chances(self.hands_by_points)
        self.hands_by_points /= 2

    def score_and_deal(self) -> NDArray[np.float32]:
        """Score the finished rounds and deal again. The rewards are for the seats that moved."""
        games = self.games
        ended = np.flatnonzero(games[:, OVER])
        seats, points = games[ended, TURN], games[ended, POINTS]
        mine, theirs = (ended, NEEDS + seats), (ended, NEEDS + 1 - seats)
        before = self.chances[games[mine], games[theirs]]
        games[mine] = np.maximum(games[mine] - np.maximum(points, 0), 0)
        games[theirs] = np.maximum(games[theirs] + np.minimum(points, 0), 0)
        gain = self.chances[games[mine], games[theirs]] - before
        rewards = np.zeros(len(games), dtype=np.float32)
        rewards[ended] = MATCH_WEIGHT * gain + POINT_WEIGHT * points
        np.add.at(self.hands_by_points, np.minimum(abs(points), len(self.hands_by_points) - 1), 1)
        self._deal(ended)
        return rewards

    def _deal(self, which: NDArray[np.intp]) -> None:
        self.games[which, DECK:] = self.rng.random((len(which), 52)).argsort()
        for index in which:
            game = self.games[index]
            if not (game[NEEDS] and game[NEEDS + 1]):
                rules = self._draw_rules()
                game[RULES:DECK] = rule_values(rules)
                game[NEEDS : NEEDS + 2] = rules.target
            compiled(simulator).deal(game, 1 - game[DEALER])

    def _draw_rules(self) -> Rules:
        rng = self.rng
        name = rng.choice(list(PRESET_SHARES), p=list(PRESET_SHARES.values()))
        target = int(rng.choice(TARGETS)) if rng.random() < OTHER_TARGET_SHARE else None
        return Rules.preset(name, target=target, big_gin=rng.random() < BIG_GIN_SHARE)
