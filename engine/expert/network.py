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
from engine.expert.setting import USUAL, Setting

WEIGHTS = Path(__file__).with_name("weights.npz")
HOLDS, MELDED, WANTS = range(3)
DEADWOOD_STEPS = (2, 4, 6, 10, 16, 25, 40)
ADVICE_SCALE = 4


class Assessment(NamedTuple):
    """For each of the eleven cards: whether to throw it (column 0) or knock with it (column 1)."""

    cards: NDArray[np.int64]
    allowed: NDArray[np.bool_]
    logits: Floats
    thoughts: Floats
    """The last hidden layer, which the coach's judge reads."""
    advice: Floats | None = None
    """The adviser's last hidden layer. In the usual setting it has nothing to say."""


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

    def read(self, row: list[int], setting: Setting = USUAL) -> Reading:
        """The first half of `assess`, which takes a small part of its time."""
        reading, position, suits, _ = self._read(row)
        style = self._style(setting)
        return reading if style is None else self._reread(reading, position, suits, style)

    def _read(self, row: list[int]) -> tuple[Reading, Floats, Floats, NDArray[np.bool_]]:
        layer = self.layer
        board = np.zeros((4, 13 * PLANES), dtype=np.float32)
        allowed = np.empty((CANDIDATES, 2), dtype=np.bool_)
        position = self._observe(row, board, allowed)
        whole = layer("table_in", np.concatenate([board.sum(0), position]))
        suits = relu(layer("suit_in", board) + whole)
        suits += relu(layer("suit_mix", suits) + layer("table_mix", suits.sum(0) / 4))
        card_notes = layer("card_notes", suits).reshape(52, -1)
        return Reading(card_notes, layer("table_notes", suits.sum(0) / 4)), position, suits, allowed

    def assess(self, row: list[int], setting: Setting = USUAL) -> Assessment:
        layer = self.layer
        reading, position, suits, allowed = self._read(row)
        card_notes, table_notes = reading
        candidates = np.empty((CANDIDATES, CANDIDATE_FEATURES), dtype=np.float32)
        cards = np.empty(CANDIDATES, dtype=np.int64)
        self._describe(row, (1 + np.tanh(card_notes[:, :2].T / 2)) / 2, candidates, cards)
        summary = np.concatenate([position, table_notes / 4, candidates.sum(0) / CANDIDATES])
        first = layer("candidate_in", np.concatenate([candidates, card_notes[cards] / 4], 1))
        thoughts = relu(layer("hidden", relu(first + layer("context_in", summary))))
        logits = layer("logits", thoughts) + layer("shortcut", candidates)
        seen, style = Assessment(cards, allowed, logits, thoughts), self._style(setting)
        if style is None:
            return seen
        reading = self._reread(reading, position, suits, style)
        return self._advise(seen, reading, position, candidates, style)

    def _style(self, setting: Setting) -> Floats | None:
        """What the adviser makes of the setting. Weights that were saved before it have none."""
        if setting == USUAL or "adviser.style.weight" not in self.weights:
            return None
        return relu(self.layer("adviser.style", np.array(setting, dtype=np.float32)))

    def _gate(self, name: str, style: Floats) -> Floats:
        return np.tanh(self.layer(name, style - relu(self.weights["adviser.style.bias"])))

    def _reread(self, reading: Reading, position: Floats, suits: Floats, style: Floats) -> Reading:
        layer = self.layer
        table = layer("adviser.table_in", np.concatenate([position, reading.table / 4, style]))
        suits = relu(layer("adviser.suit_in", suits) + table)
        suits *= self._gate("adviser.reader_gate", style)
        card_notes, table_notes = reading.cards.copy(), reading.table.copy()
        card_notes[:, : WANTS + 1] += layer("adviser.card_guesses", suits).reshape(52, -1)
        table_notes[: len(DEADWOOD_STEPS)] += layer("adviser.hand_guesses", suits.sum(0) / 4)
        return Reading(card_notes, table_notes)

    def _advise(
        self,
        seen: Assessment,
        reading: Reading,
        position: Floats,
        candidates: Floats,
        style: Floats,
    ) -> Assessment:
        layer = self.layer
        best = seen.logits[seen.allowed].max()
        liking = np.exp(np.where(seen.allowed, seen.logits - best, -np.inf) / 4)
        own = np.concatenate([candidates, reading.cards[seen.cards] / 4, liking], 1)
        guesses = reading.table[: len(DEADWOOD_STEPS)] / 4
        summary = np.concatenate([position, guesses, candidates.sum(0) / CANDIDATES, style])
        first = layer("adviser.candidate_in", own) + layer("adviser.thoughts_in", seen.thoughts)
        advice = relu(layer("adviser.hidden", relu(first + layer("adviser.context_in", summary))))
        advice *= self._gate("adviser.chooser_gate", style)
        logits = seen.logits + ADVICE_SCALE * layer("adviser.logits", advice)
        return seen._replace(logits=logits, advice=advice)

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
