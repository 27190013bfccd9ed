"""The Muon optimiser: momentum, with each matrix's step made nearly orthogonal.

`torch.optim.Muon` always multiplies in bfloat16, which takes most of the training time on a
processor that has no instructions for it. A test holds this one against it.
"""

from collections.abc import Callable, Iterable

import torch
from torch import Tensor

from engine.train.model import fast_arithmetic

MOMENTUM = 0.9
WEIGHT_DECAY = 0.01
ADAM_STEP_SIZE = 0.2
"""The root mean square of a typical Adam step, matched so that both share a learning rate."""
QUINTIC = (3.4445, -4.7750, 2.0315)
ITERATIONS = 5


def orthogonalised(matrix: Tensor) -> Tensor:
    """Push every singular value towards 1, by Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    first, third, fifth = QUINTIC
    result: Tensor = matrix / matrix.norm().clamp(min=1e-7)
    with fast_arithmetic():
        for _ in range(ITERATIONS):
            square = result @ result.T
            powers = square.addmm(square, square, beta=third, alpha=fifth)
            result = result.addmm(powers, result, beta=first)
    return result.float()


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor], lr: float) -> None:
        super().__init__(matrices, {"lr": lr})

    @torch.no_grad()
    def step(self, closure: Callable[[], float] | None = None) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for matrix in group["params"]:
            average = self.state[matrix].setdefault("average", torch.zeros_like(matrix))
            average.lerp_(matrix.grad, 1 - MOMENTUM)
            direction = orthogonalised(matrix.grad.lerp(average, MOMENTUM))
            size = ADAM_STEP_SIZE * max(matrix.shape) ** 0.5
            matrix.mul_(1 - group["lr"] * WEIGHT_DECAY).sub_(direction, alpha=group["lr"] * size)
