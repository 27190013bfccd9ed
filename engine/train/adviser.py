"""The adviser in PyTorch: the part of the network that knows the scoring and the other player.

It reads what the rest of the network thought, and shifts its guesses and its logits. Each shift
passes a gate that the setting opens, so with the usual setting it changes nothing.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from engine.expert.features import CANDIDATE_FEATURES, POSITION_FEATURES, Floats
from engine.expert.network import ADVICE_SCALE, DEADWOOD_STEPS
from engine.expert.setting import SETTING_FEATURES
from engine.train.batch import CARD_LABELS
from engine.train.decisions import Decisions
from engine.train.model import CARD_NOTES, FORBIDDEN, TABLE_NOTES, Policy
from engine.train.run import export, load_policy
from engine.train.simulator import TURN, Ints
from engine.train.sparring import PARTNER, Numbers
from engine.train.styles import NETWORK, UNADVISED

STYLE, READER, CHOOSER = 32, 48, 64
STEPS = len(DEADWOOD_STEPS)


class Thinking(NamedTuple):
    """What the adviser reads."""

    settings: Tensor
    positions: Tensor
    suits: Tensor
    card_notes: Tensor
    table_notes: Tensor
    features: Tensor
    cards: Tensor
    thoughts: Tensor
    logits: Tensor
    allowed: Tensor


def thinking(seen: Decisions, games: Ints, settings: Floats, styles: Numbers) -> Thinking:
    """`settings` has what each seat of each game is told."""
    told = settings[np.arange(len(games)), games[:, TURN]]
    told[(games[:, TURN] == PARTNER) & (styles[:, NETWORK] == UNADVISED)] = 0
    cards, table, suits = seen.reading
    choices = seen.features, seen.cards, seen.thoughts.float(), seen.logits, seen.allowed
    return Thinking(torch.from_numpy(told), seen.positions, suits.float(), cards, table, *choices)


class Advice(NamedTuple):
    card_guesses: Tensor
    hand_guesses: Tensor
    logits: Tensor
    hidden: Tensor
    """The last hidden layer, after its gate."""


class Adviser(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.style = nn.Linear(SETTING_FEATURES, STYLE)
        self.suit_in = nn.Linear(width, READER, bias=False)
        self.table_in = nn.Linear(POSITION_FEATURES + TABLE_NOTES + STYLE, READER)
        self.reader_gate = nn.Linear(STYLE, READER, bias=False)
        self.card_guesses = nn.Linear(READER, 13 * CARD_LABELS, bias=False)
        self.hand_guesses = nn.Linear(READER, STEPS, bias=False)

        self.thoughts_in = nn.Linear(width, CHOOSER, bias=False)
        self.candidate_in = nn.Linear(CANDIDATE_FEATURES + CARD_NOTES + 2, CHOOSER, bias=False)
        self.context_in = nn.Linear(POSITION_FEATURES + STEPS + CANDIDATE_FEATURES + STYLE, CHOOSER)
        self.hidden = nn.Linear(CHOOSER, CHOOSER)
        self.chooser_gate = nn.Linear(STYLE, CHOOSER, bias=False)
        self.logits = nn.Linear(CHOOSER, 2, bias=False)
        with torch.no_grad():
            for gate in (self.style, self.reader_gate, self.chooser_gate):
                gate.weight.mul_(3)
            for output in (self.card_guesses, self.hand_guesses, self.logits):
                output.weight.zero_()

    def forward(self, seen: Thinking) -> Advice:
        style = torch.relu(self.style(seen.settings))
        unusual = style - torch.relu(self.style.bias)
        table = self.table_in(torch.cat([seen.positions, seen.table_notes / 4, style], 1))
        suits = torch.relu(self.suit_in(seen.suits) + table[:, None])
        suits = suits * torch.tanh(self.reader_gate(unusual))[:, None]
        shifts = self.card_guesses(suits).reshape(-1, 52, CARD_LABELS)
        card_guesses = seen.card_notes[:, :, :CARD_LABELS] + shifts
        hand_guesses = seen.table_notes[:, :STEPS] + self.hand_guesses(suits.mean(1))

        notes = torch.cat([card_guesses.detach(), seen.card_notes[:, :, CARD_LABELS:]], 2)
        notes = notes.gather(1, seen.cards[:, :, None].expand(-1, -1, CARD_NOTES))
        logits = seen.logits.reshape(len(style), -1, 2)
        liking = torch.exp((logits - logits.amax((1, 2), keepdim=True)).clamp(min=-100) / 4)
        summary = [seen.positions, hand_guesses.detach() / 4, seen.features.mean(1), style]
        first = self.candidate_in(torch.cat([seen.features, notes / 4, liking], 2))
        first = (
            first
            + self.thoughts_in(seen.thoughts)
            + self.context_in(torch.cat(summary, 1))[:, None]
        )
        second = torch.relu_(self.hidden(torch.relu_(first)))
        hidden = second * torch.tanh(self.chooser_gate(unusual))[:, None]
        shifted = (logits + ADVICE_SCALE * self.logits(hidden)).masked_fill(
            ~seen.allowed, FORBIDDEN
        )
        return Advice(card_guesses, hand_guesses, shifted.flatten(1), hidden)


class Whole(NamedTuple):
    """Both parts of the network, which share one file."""

    policy: Policy
    adviser: Adviser

    @staticmethod
    def load(path: Path) -> "Whole":
        """A file with no adviser gets a new one, which changes nothing until it is trained."""
        policy = load_policy(path)
        adviser = Adviser(policy.hidden.in_features)
        with np.load(path) as arrays:
            if "adviser.style.weight" in arrays:
                names = adviser.state_dict()
                adviser.load_state_dict({n: torch.tensor(arrays[f"adviser.{n}"]) for n in names})
        return Whole(policy, adviser)

    def save(self, path: Path) -> None:
        export(self.policy.state_dict() | self.adviser.state_dict(prefix="adviser."), path)
