"""A training run: the schedule, checkpoints, and the weights that it exports."""

import csv
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from engine.train.matches import Matches
from engine.train.model import Policy, new_critic
from engine.train.muon import Muon
from engine.train.ppo import STEPS, gather, losses, minibatches

LEARNING_RATE = 0.002
ENTROPY_BONUS = 0.035
CHECKPOINT_EVERY = 50
SNAPSHOTS = 10


@dataclass(frozen=True)
class Plan:
    decisions: int
    width: int = 128
    games: int = 512
    seed: int = 0
    optimiser: str = "muon"

    @property
    def batches(self) -> int:
        return -(-self.decisions // (self.games * STEPS))


def export(weights: Mapping[str, Tensor], path: Path) -> None:
    arrays: dict[str, Any] = {name: tensor.numpy() for name, tensor in weights.items()}
    np.savez_compressed(path, **arrays)


def load_policy(path: Path) -> Policy:
    with np.load(path) as arrays:
        policy = Policy(len(arrays["hidden.bias"]))
        policy.load_state_dict({name: torch.tensor(arrays[name]) for name in policy.state_dict()})
    return policy


def new_optimisers(parameters: list[nn.Parameter]) -> list[torch.optim.Optimizer]:
    """Muon is for the wide matrices; biases and output rows stay with Adam."""
    wide = {id(each) for each in parameters if each.dim() == 2 and min(each.shape) > 2}
    return [
        torch.optim.Adam([each for each in parameters if id(each) not in wide], fused=True),
        Muon([each for each in parameters if id(each) in wide], LEARNING_RATE),
    ]


class Trainer:
    """Trains in a folder, and goes on from the checkpoint if the folder has one."""

    def __init__(self, plan: Plan, folder: Path) -> None:
        torch.manual_seed(plan.seed)
        # Tiny gradients and optimiser moments would otherwise take the processor's slow path.
        torch.set_flush_denormal(True)
        self.plan, self.folder, self.done = plan, folder, 0
        self.policy, self.critic = Policy(plan.width), new_critic()
        self.optimisers = self._new_optimisers()
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / "checkpoint.pt").exists():
            self._resume()
        torch.manual_seed(plan.seed + self.done)
        self.matches = Matches(plan.games, np.random.default_rng([plan.seed, self.done]))

    def run(self) -> None:
        plan, per_batch = self.plan, self.plan.games * STEPS
        with tqdm(
            total=plan.batches * per_batch,
            initial=self.done * per_batch,
            unit=" decisions",
            unit_scale=True,
            mininterval=2,
        ) as progress:
            while self.done < plan.batches:
                figures = self._learn()
                self.done += 1
                progress.update(per_batch)
                if self.done % CHECKPOINT_EVERY == 0 or self.done == plan.batches:
                    self.matches.update_chances()
                    self._checkpoint({"decisions": self.done * per_batch, **figures})
                    progress.set_postfix(figures)
                if self.done % -(-plan.batches // SNAPSHOTS) == 0:
                    export(
                        self.policy.state_dict(), self.folder / f"after-{self.done * per_batch}.npz"
                    )
        export(self.policy.state_dict(), self.folder / "policy.npz")

    def _learn(self) -> dict[str, float]:
        left = 1 - self.done / self.plan.batches
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * left
        for seen in minibatches(gather(self.policy, self.critic, self.matches)):
            parts = losses(self.policy, self.critic, seen)
            bonus = ENTROPY_BONUS * (0.15 + 0.85 * left) * parts["entropy"]
            torch.autograd.backward(parts["policy"] + parts["critic"] + parts["guess"] - bonus)
            nn.utils.clip_grad_norm_(self.policy.parameters(), 1.0)
            for optimiser in self.optimisers:
                optimiser.step()
                optimiser.zero_grad()
        return {name: round(part.item(), 4) for name, part in parts.items()}

    def _new_optimisers(self) -> list[torch.optim.Optimizer]:
        parameters = [*self.policy.parameters(), *self.critic.parameters()]
        if self.plan.optimiser == "adam":
            return [torch.optim.Adam(parameters, fused=True)]
        return new_optimisers(parameters)

    def _checkpoint(self, figures: dict[str, float]) -> None:
        state = {
            "plan": asdict(self.plan),
            "done": self.done,
            "policy": self.policy.state_dict(),
            "critic": self.critic.state_dict(),
            "optimisers": [optimiser.state_dict() for optimiser in self.optimisers],
        }
        unfinished = self.folder / "checkpoint.tmp"
        torch.save(state, unfinished)
        unfinished.replace(self.folder / "checkpoint.pt")
        with (self.folder / "losses.csv").open("a", newline="") as log:
            writer = csv.DictWriter(log, figures)
            if not log.tell():
                writer.writeheader()
            writer.writerow(figures)

    def _resume(self) -> None:
        state = torch.load(self.folder / "checkpoint.pt", weights_only=True)
        if state["plan"] != asdict(self.plan):
            raise ValueError(f"{self.folder} holds a run with other settings: {state['plan']}")
        self.done = state["done"]
        self.policy.load_state_dict(state["policy"])
        self.critic.load_state_dict(state["critic"])
        for optimiser, saved in zip(self.optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
