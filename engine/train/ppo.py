"""Proximal policy optimisation in self-play, with one network for both seats."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, mse_loss

from engine.expert.network import DEADWOOD_STEPS
from engine.train import batch
from engine.train.batch import CARD_LABELS, CRITIC_FEATURES
from engine.train.compiler import compiled
from engine.train.decisions import Decisions, decide
from engine.train.matches import Matches
from engine.train.model import Policy, fast_arithmetic
from engine.train.simulator import OVER, TURN

STEPS = 32
MINIBATCH = 1024
TRACE_DECAY = 0.7
CLIP = 0.2


class Experience(NamedTuple):
    boards: Tensor
    positions: Tensor
    features: Tensor
    cards: Tensor
    allowed: Tensor
    choices: Tensor
    log_chances: Tensor
    both_hands: Tensor
    card_labels: Tensor
    hand_labels: Tensor
    advantages: Tensor
    returns: Tensor


def _appraise(critic: nn.Module, matches: Matches, seen: Decisions) -> tuple[Tensor, Tensor]:
    both_hands = torch.empty(len(matches.games), CRITIC_FEATURES)
    compiled(batch).write_critic(
        matches.games, seen.rows.numpy(), seen.positions.numpy(), both_hands.numpy()
    )
    with fast_arithmetic():
        return both_hands, critic(both_hands).float()


@torch.no_grad()
def gather(policy: Policy, critic: nn.Module, matches: Matches) -> list[Experience]:
    """Play `STEPS` decisions in every game, sampling from the policy."""
    kernels, games = compiled(batch), matches.games
    steps, values, rewards, signs = [], [], [], []
    for _ in range(STEPS):
        seen = decide(policy, games)
        both_hands, value = _appraise(critic, matches, seen)
        card_labels = torch.empty(len(games), 52, CARD_LABELS)
        hand_labels = torch.empty(len(games), len(DEADWOOD_STEPS))
        kernels.write_labels(games, card_labels.numpy(), hand_labels.numpy())
        log_chances = seen.logits.log_softmax(1)
        choices = torch.multinomial(log_chances.exp(), 1)
        movers = games[:, TURN].copy()
        kernels.step(games, seen.cards.numpy(), choices[:, 0].numpy())
        # What follows counts for the mover (1), against (-1), or not at all once the round is over.
        signs.append(torch.tensor((2 * (games[:, TURN] == movers) - 1) * (1 - games[:, OVER])))
        rewards.append(torch.from_numpy(matches.score_and_deal()))
        values.append(value)
        inputs = seen.boards, seen.positions, seen.features, seen.cards, seen.allowed
        chosen = choices, log_chances.gather(1, choices)[:, 0]
        steps.append((*inputs, *chosen, both_hands, card_labels, hand_labels))

    _, following = _appraise(critic, matches, decide(policy, games))
    advantage, experience = torch.zeros(len(games)), []
    for step in reversed(range(STEPS)):
        ahead = signs[step] * (following + TRACE_DECAY * advantage)
        advantage, following = rewards[step] + ahead - values[step], values[step]
        experience.append(Experience(*steps[step], advantage, advantage + following))
    return experience


def minibatches(experience: list[Experience]) -> list[Experience]:
    """Shuffle whole steps: the games within one step are independent already."""
    together = max(MINIBATCH // len(experience[0].choices), 1)
    order = torch.split(torch.randperm(len(experience)), together)
    return [
        Experience(*map(torch.cat, zip(*(experience[step] for step in steps), strict=True)))
        for steps in order
    ]


def losses(policy: Policy, critic: nn.Module, seen: Experience) -> dict[str, Tensor]:
    with fast_arithmetic():
        reading = policy.read(seen.boards, seen.positions)
        thoughts = policy.think(reading, seen.positions, seen.features, seen.cards)
        log_chances = policy.choose(thoughts, seen.features, seen.allowed).log_softmax(1)
        values = critic(seen.both_hands).float()
    ratio = (log_chances.gather(1, seen.choices)[:, 0] - seen.log_chances).exp()
    advantages = (seen.advantages - seen.advantages.mean()) / seen.advantages.std()
    gain = torch.minimum(ratio * advantages, ratio.clamp(1 - CLIP, 1 + CLIP) * advantages)
    cards = binary_cross_entropy_with_logits(reading.cards[:, :, :CARD_LABELS], seen.card_labels)
    hand = binary_cross_entropy_with_logits(
        reading.table[:, : len(DEADWOOD_STEPS)], seen.hand_labels
    )
    return {
        "policy": -gain.mean(),
        "entropy": -(log_chances.exp() * log_chances).sum(1).mean(),
        "critic": mse_loss(values, seen.returns),
        "guess": 10 * cards + hand,
    }
