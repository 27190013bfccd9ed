"""Hands that a policy plays against itself in batches, and their way back to the engine."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from engine.card import DECK
from engine.moves import DRAW, PASS, TAKE, THROWS, Move
from engine.round import Phase, Round, shuffled
from engine.rules import Rules
from engine.train import batch, simulator
from engine.train.compiler import compiled
from engine.train.decisions import Decisions, decide
from engine.train.matches import simulated
from engine.train.model import Policy
from engine.train.simulator import Ints


class Hand(NamedTuple):
    dealt: Round
    score: tuple[int, int]
    choices: list[tuple[int, int]]
    """Each card let go so far, and whether with a knock."""

    @staticmethod
    def deal(rng: Random, rules: Rules, score: tuple[int, int]) -> "Hand":
        return Hand(Round.deal(shuffled(rng), rng.randrange(2), rules), score, [])

    def state(self) -> Round:
        state = self.dealt
        for card, knock in self.choices:
            if state.phase is not Phase.DISCARD and card == state.pile[-1]:
                state = state.play(PASS) if state.phase is Phase.UPCARD else state.play(DRAW)
                # After two passes the simulator has drawn already.
                state = state.play(DRAW) if state.phase is Phase.DRAW else state
                continue
            state = state if state.phase is Phase.DISCARD else state.play(TAKE)
            state = state.play(Move(THROWS[knock], DECK[card]))
        return state


def turns(policy: Policy, hands: Sequence[Hand]) -> Iterator[tuple[list[Hand], Ints, Decisions]]:
    """Play the hands out in step. Each step gives the unfinished ones, before they move."""
    games = np.array([simulated(hand.dealt, hand.score) for hand in hands])
    playing = list(hands)
    while playing:
        decisions = decide(policy, games)
        yield playing, games, decisions
        cards, choices = decisions.cards.numpy(), decisions.logits.argmax(1).numpy()
        for hand, among, choice in zip(playing, cards.tolist(), choices.tolist(), strict=True):
            hand.choices.append((among[choice // 2], choice % 2))
        compiled(batch).step(games, cards, choices)
        going_on = np.flatnonzero(games[:, simulator.OVER] == 0)
        playing, games = [playing[index] for index in going_on], games[going_on]
