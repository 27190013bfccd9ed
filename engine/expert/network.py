"""Expert's trained network, run with NumPy alone."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zipfile import is_zipfile

import numpy as np
from numpy.typing import NDArray

from engine.expert import features
from engine.expert.features import CANDIDATE_FEATURES, CANDIDATES, Floats
from engine.expert.knowledge import PLANES

WEIGHTS = Path(__file__).with_name("weights.npz")
HOLDS, MELDED, WANTS = range(3)
DEADWOOD_STEPS = (2, 4, 6, 10, 16, 25, 40)


class Assessment(NamedTuple):
    """For each of the eleven cards: whether to throw it (column 0) or knock with it (column 1)."""

    cards: NDArray[np.int64]
    allowed: NDArray[np.bool_]
    logits: Floats
    thoughts: Floats
    """The last hidden layer, which the coach's judge reads."""


class Reading(NamedTuple):
    """The reader's notes. The first few of each are its guesses at the other hand, as logits."""

    cards: Floats
    """For each of the 52: whether they hold it, have it in a meld, and could meld it."""
    table: Floats
    """Whether their deadwood is at most each of `DEADWOOD_STEPS`."""


def relu(values: Floats) -> Floats:
    return np.maximum(values, 0)


class Network:
    def __init__(self, path: Path = WEIGHTS) -> None:
        with path.open("rb") as file:
            arrays = np.load(file, allow_pickle=False) if is_zipfile(path) else {}
            self.weights: Mapping[str, Floats] = {name: arrays[name].T.copy() for name in arrays}
        if "logits.weight" not in self.weights:
            raise ValueError(f"{path} does not hold the weights of a network")

    def layer(self, name: str, inputs: Floats) -> Floats:
        outputs: Floats = inputs @ self.weights[f"{name}.weight"]
        bias = self.weights.get(f"{name}.bias")
        return outputs if bias is None else outputs + bias

    def read(self, row: list[int]) -> Reading:
        """The first half of `assess`, which takes a small part of its time."""
        return self._read(row)[0]

    def _read(self, row: list[int]) -> tuple[Reading, Floats, NDArray[np.bool_]]:
        layer = self.layer
        board = np.zeros((4, 13 * PLANES), dtype=np.float32)
        allowed = np.empty((CANDIDATES, 2), dtype=np.bool_)
        position = self._observe(row, board, allowed)
        whole = layer("table_in", np.concatenate([board.sum(0), position]))
        suits = relu(layer("suit_in", board) + whole)
        suits += relu(layer("suit_mix", suits) + layer("table_mix", suits.sum(0) / 4))
        card_notes = layer("card_notes", suits).reshape(52, -1)
        return Reading(card_notes, layer("table_notes", suits.sum(0) / 4)), position, allowed

    def assess(self, row: list[int]) -> Assessment:
        layer = self.layer
        (card_notes, table_notes), position, allowed = self._read(row)
        candidates = np.empty((CANDIDATES, CANDIDATE_FEATURES), dtype=np.float32)
        cards = np.empty(CANDIDATES, dtype=np.int64)
        self._describe(row, (1 + np.tanh(card_notes[:, :2].T / 2)) / 2, candidates, cards)
        summary = np.concatenate([position, table_notes / 4, candidates.sum(0) / CANDIDATES])
        first = layer("candidate_in", np.concatenate([candidates, card_notes[cards] / 4], 1))
        thoughts = relu(layer("hidden", relu(first + layer("context_in", summary))))
        logits = layer("logits", thoughts) + layer("shortcut", candidates)
        return Assessment(cards, allowed, logits, thoughts)

    def _observe(self, row: list[int], board: Floats, allowed: NDArray[np.bool_]) -> Floats:
        features.write_board(row, board)
        features.write_allowed(row, allowed)
        return np.array(features.position_features(row), dtype=np.float32)

    def _describe(
        self, row: list[int], guesses: Floats, out: Floats, cards: NDArray[np.int64]
    ) -> None:
        features.write_candidates(row, guesses[0].tolist(), guesses[1].tolist(), out, cards)


@cache
def shipped_network() -> Network:
    return Network()
