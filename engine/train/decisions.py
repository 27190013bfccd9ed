"""Puts a batch of simulated games before a policy."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from engine.expert.features import CANDIDATE_FEATURES, CANDIDATES, POSITION_FEATURES
from engine.expert.knowledge import FIELDS, PLANES
from engine.train import batch, simulator
from engine.train.compiler import compiled
from engine.train.model import Policy, Reading, fast_arithmetic
from engine.train.simulator import Ints


class Decisions(NamedTuple):
    rows: Tensor
    boards: Tensor
    positions: Tensor
    features: Tensor
    cards: Tensor
    allowed: Tensor
    thoughts: Tensor
    logits: Tensor
    reading: Reading


@torch.no_grad()
def decide(policy: Policy, games: Ints) -> Decisions:
    kernels, size = compiled(batch), len(games)
    rows = torch.empty(size, FIELDS, dtype=torch.int64)
    boards = torch.empty(size, 4, 13 * PLANES)
    positions = torch.empty(size, POSITION_FEATURES)
    allowed = torch.empty(size, CANDIDATES, 2, dtype=torch.bool)
    features = torch.empty(size, CANDIDATES, CANDIDATE_FEATURES)
    cards = torch.empty(size, CANDIDATES, dtype=torch.int64)
    kernels.observe(games, rows.numpy(), boards.numpy(), positions.numpy(), allowed.numpy())
    with fast_arithmetic():
        reading = policy.read(boards, positions)
        holds, melded = (reading.cards[:, :, note].sigmoid().numpy() for note in (0, 1))
        kernels.describe(rows.numpy(), holds, melded, features.numpy(), cards.numpy())
        thoughts = policy.think(reading, positions, features, cards)
        logits = policy.choose(thoughts, features, allowed)
    return Decisions(rows, boards, positions, features, cards, allowed, thoughts, logits, reading)


def play_out(policy: Policy, games: Ints) -> Ints:
    """Finish each round with the policy's best choices; return seat 0's points, or minus 1's."""
    while len(playing := np.flatnonzero(games[:, simulator.OVER] == 0)):
        some = games[playing]
        decisions = decide(policy, some)
        compiled(batch).step(some, decisions.cards.numpy(), decisions.logits.argmax(1).numpy())
        games[playing] = some
    points: Ints = games[:, simulator.POINTS] * (1 - 2 * games[:, simulator.TURN])
    return points
