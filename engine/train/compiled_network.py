"""Expert's network on compiled features: the same moves, fast enough for a long league."""

import numpy as np
from numpy.typing import NDArray

from engine.expert import features
from engine.expert.features import Floats
from engine.expert.network import Network
from engine.train.compiler import compiled


class CompiledNetwork(Network):
    def _observe(self, row: list[int], board: Floats, allowed: NDArray[np.bool_]) -> Floats:
        kernels, known = compiled(features), np.array(row)
        kernels.write_board(known, board)
        kernels.write_allowed(known, allowed)
        return np.array(kernels.position_features(known), dtype=np.float32)

    def _describe(
        self, row: list[int], guesses: Floats, out: Floats, cards: NDArray[np.int64]
    ) -> None:
        compiled(features).write_candidates(np.array(row), guesses[0], guesses[1], out, cards)
