"""Expert's network in PyTorch, and the critic that exists only in training.

`engine.expert.network` is the same arithmetic in NumPy, and a test holds the two together.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from engine.expert.features import (
    CANDIDATE_FEATURES,
    DEADWOOD_COLUMN,
    DEADWOOD_SCALE,
    IDLE_TAKE_COLUMN,
    POSITION_FEATURES,
)
from engine.expert.knowledge import PLANES
from engine.train.batch import CRITIC_FEATURES

CARD_NOTES = 8
TABLE_NOTES = 24
FORBIDDEN = -1e9


class Reading(NamedTuple):
    """Notes on each card and on the table. The first few of each are guesses, as logits."""

    cards: Tensor
    table: Tensor
    suits: Tensor
    """The last hidden layer."""


class Policy(nn.Module):
    """A reader, which guesses the other hand from the board, and a chooser among the candidates."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.suit_in = nn.Linear(13 * PLANES, width, bias=False)
        self.table_in = nn.Linear(13 * PLANES + POSITION_FEATURES, width)
        self.suit_mix = nn.Linear(width, width, bias=False)
        self.table_mix = nn.Linear(width, width)
        self.card_notes = nn.Linear(width, 13 * CARD_NOTES)
        self.table_notes = nn.Linear(width, TABLE_NOTES)

        self.candidate_in = nn.Linear(CANDIDATE_FEATURES + CARD_NOTES, width, bias=False)
        self.context_in = nn.Linear(POSITION_FEATURES + TABLE_NOTES + CANDIDATE_FEATURES, width)
        self.hidden = nn.Linear(width, width)
        self.logits = nn.Linear(width, 2)
        self.shortcut = nn.Linear(CANDIDATE_FEATURES, 2, bias=False)
        with torch.no_grad():
            # Start as a sound beginner: least deadwood, take only what melds, lean to knocking.
            self.logits.weight.mul_(0.1)
            self.logits.bias.copy_(torch.tensor([0.0, 1.0]))
            self.shortcut.weight.zero_()
            self.shortcut.weight[:, DEADWOOD_COLUMN] = -0.4 * DEADWOOD_SCALE
            self.shortcut.weight[:, IDLE_TAKE_COLUMN] = -6.0

    def read(self, boards: Tensor, positions: Tensor) -> Reading:
        """The four suits share weights, so the reading cannot depend on which suit is which."""
        whole = self.table_in(torch.cat([boards.sum(1), positions], 1))
        suits = torch.relu(self.suit_in(boards) + whole[:, None])
        suits = suits + torch.relu(self.suit_mix(suits) + self.table_mix(suits.mean(1))[:, None])
        cards = self.card_notes(suits).reshape(-1, 52, CARD_NOTES)
        return Reading(cards.float(), self.table_notes(suits.mean(1)).float(), suits)

    def think(self, reading: Reading, positions: Tensor, features: Tensor, cards: Tensor) -> Tensor:
        notes = reading.cards.gather(1, cards[:, :, None].expand(-1, -1, CARD_NOTES))
        context = self.context_in(torch.cat([positions, reading.table / 4, features.mean(1)], 1))
        first = self.candidate_in(torch.cat([features, notes / 4], 2)) + context[:, None]
        return torch.relu_(self.hidden(torch.relu_(first)))

    def choose(self, thoughts: Tensor, features: Tensor, allowed: Tensor) -> Tensor:
        """The logits of the 22 choices: for each candidate, throw and knock."""
        learned = self.logits(thoughts).float()
        with torch.autocast("cpu", enabled=False):
            logits: Tensor = learned + self.shortcut(features)
        return logits.masked_fill(~allowed, FORBIDDEN).flatten(1)


def new_critic(inputs: int = CRITIC_FEATURES) -> nn.Module:
    return nn.Sequential(
        nn.Linear(inputs, 192),
        nn.ReLU(),
        nn.Linear(192, 128),
        nn.ReLU(),
        nn.Linear(128, 1),
        nn.Flatten(0),
    )


def fast_arithmetic() -> torch.autocast:
    """Multiply in bfloat16 where the processor has instructions for it."""
    return torch.autocast("cpu", enabled=bool(torch.cpu.get_capabilities().get("avx512_bf16")))
