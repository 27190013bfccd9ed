"""Trains the adviser by PPO against the league. The rest of the network stays as it is."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, mse_loss
from tqdm import trange

from engine.expert.network import DEADWOOD_STEPS
from engine.expert.setting import SETTING_FEATURES
from engine.train import batch, sparring
from engine.train.adviser import Adviser, Thinking, Whole, thinking
from engine.train.batch import CARD_LABELS, CRITIC_EXTRAS, CRITIC_FEATURES
from engine.train.compiler import compiled
from engine.train.decisions import Decisions, decide
from engine.train.league import Field, League
from engine.train.model import new_critic
from engine.train.ppo import CLIP, MINIBATCH
from engine.train.rewards import Rewards
from engine.train.run import new_optimisers
from engine.train.simulator import TURN
from engine.train.styles import Style

STEPS, EPOCHS = 24, 2
LEARNING_RATE, LEAST_CRITIC_RATE = 0.002, 0.0005
ENTROPY_BONUS = 0.007
TRACE_DECAY = 0.6
WARM_UP = 0.04
"""The share of a run in which only the critic and the guesses learn."""
UPDATE_REWARDS_EVERY = 30
SETTLED = 0.995
"""A choice that the network makes this often teaches next to nothing, and is left out."""
STAKES = (-35, -10, 10, 35)
"""The critic is told what these points would be worth, and what a knock by either seat would."""
STYLE_SCALES = np.array(Style(1, 10, 1, 1, 1, 0.3, 0.5, 5, 1, 1, 5, 5, 5))
CRITIC_INPUTS = CRITIC_FEATURES + SETTING_FEATURES + len(STYLE_SCALES) + len(STAKES) + 3


class Lesson(NamedTuple):
    choices: Tensor
    log_chances: Tensor
    card_labels: Tensor
    hand_labels: Tensor


class Step(NamedTuple):
    """One decision in every game. Values and rewards are seat 0's."""

    inputs: Tensor
    values: Tensor
    rewards: Tensor
    going_on: Tensor
    mine: Tensor
    taught: Tensor


def adapt(weights: Path, out: Path, decisions: int, games: int, seed: int) -> None:
    """Train on from the file's adviser, or from a new one. `out` is saved as it goes."""
    torch.manual_seed(seed)
    adapter = Adapter(Whole.load(weights), League(games, seed, Field()))
    batches = -(-decisions // (games * STEPS))
    out.parent.mkdir(parents=True, exist_ok=True)
    for done in trange(batches, unit=" decisions", unit_scale=games * STEPS, mininterval=2):
        adapter.learn(1 - done / batches, warming_up=done < WARM_UP * batches)
        if done % UPDATE_REWARDS_EVERY == 0:
            adapter.rewards.update()
            adapter.whole.save(out)
    adapter.whole.save(out)


class Adapter:
    def __init__(self, whole: Whole, league: League) -> None:
        torch.set_flush_denormal(True)
        self.whole, self.league, self.rewards = whole, league, Rewards(league)
        self.adviser: Adviser = whole.adviser
        self.critic = new_critic(CRITIC_INPUTS)
        self.optimisers = {
            net: new_optimisers(list(net.parameters())) for net in (self.adviser, self.critic)
        }

    def learn(self, left: float, *, warming_up: bool = False) -> None:
        """Play a batch and learn from it. `left` is the share of the run that is still to come."""
        seen, lesson, advantages, inputs, returns = self._gather()
        rate = LEARNING_RATE * left
        for part in torch.split(torch.randperm(len(returns)), MINIBATCH):
            loss = mse_loss(self.critic(inputs[part]), returns[part])
            self._step(self.critic, loss, max(rate / 2, LEAST_CRITIC_RATE))
        advantages = (advantages - advantages.mean()) / advantages.std()
        order = torch.cat([torch.randperm(len(advantages)) for _ in range(EPOCHS)])
        for part in order.chunk(-(-len(order) // MINIBATCH)):
            advice = self.adviser(Thinking(*(each[part] for each in seen)))
            choices, before, card_labels, hand_labels = (each[part] for each in lesson)
            log_chances, advantage = advice.logits.log_softmax(1), advantages[part]
            ratio = (log_chances.gather(1, choices)[:, 0] - before).exp()
            gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
            entropy = -(log_chances.exp() * log_chances).sum(1)
            aim = (gain + ENTROPY_BONUS * entropy).mean()
            guess = 10 * binary_cross_entropy_with_logits(advice.card_guesses, card_labels)
            guess += binary_cross_entropy_with_logits(advice.hand_guesses, hand_labels)
            self._step(self.adviser, guess - (0 if warming_up else 1) * aim, rate)

    def _step(self, net: nn.Module, loss: Tensor, rate: float) -> None:
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(net.parameters(), 1.0)
        for optimiser in self.optimisers[net]:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
            optimiser.zero_grad()

    def _appraise(self, seen: Decisions) -> tuple[Tensor, Tensor]:
        """The critic's inputs, which are the mover's, and the value of each game to seat 0."""
        league = self.league
        games, everyone = league.games, np.arange(len(league.games))
        hands = np.empty((len(games), CRITIC_FEATURES), dtype=np.float32)
        compiled(batch).write_critic(games, seen.rows.numpy(), seen.positions.numpy(), hands)
        sides = 1 - 2 * games[:, TURN]
        my_knock, _, their_knock = np.rint(40 * hands[:, -CRITIC_EXTRAS:][:, :3]).astype(np.int64).T
        stakes = [
            sides * self.rewards.of(everyone, sides * points)
            for points in (*STAKES, my_knock, -their_knock)
        ]
        columns = [
            hands,
            league.settings[:, 0],
            league.styles / STYLE_SCALES,
            *stakes,
            games[:, TURN],
        ]
        inputs = torch.from_numpy(np.column_stack(columns)).float()
        return inputs, self.critic(inputs) * torch.from_numpy(sides)

    def _play(self) -> tuple[Thinking, Lesson, Step]:
        """Seat 0 samples its choice, and a network that is a partner makes its best."""
        league, games = self.league, self.league.games
        seen = decide(self.whole.policy, games)
        inputs, values = self._appraise(seen)
        told = thinking(seen, games, league.settings, league.styles)
        log_chances = self.adviser(told).logits.log_softmax(1)
        chances, mine = log_chances.exp(), torch.from_numpy(games[:, TURN] == 0)
        drawn = (chances.cumsum(1) <= torch.rand(len(games), 1) * 0.9999).sum(1)
        choices = torch.where(mine, drawn, chances.argmax(1))

        taught = (mine & (chances.amax(1) < SETTLED)).nonzero()[:, 0]
        labels = (
            torch.empty(len(taught), 52, CARD_LABELS),
            torch.empty(len(taught), len(DEADWOOD_STEPS)),
        )
        compiled(batch).write_labels(games[taught.numpy()], *(each.numpy() for each in labels))
        chosen = choices[taught, None]
        lesson = Lesson(chosen, log_chances[taught].gather(1, chosen)[:, 0], *labels)

        moves = seen.rows.numpy(), seen.cards.numpy(), choices.numpy()
        compiled(sparring).play_networks(games, *moves, league.styles, league.this_hand)
        ended, points = league.play_partners()
        rewards, going_on = torch.zeros(len(games)), torch.ones(len(games))
        rewards[ended], going_on[ended] = torch.tensor(self.rewards.of(ended, points)).float(), 0
        self.rewards.record(ended, points)
        league.deal_again()
        step = Step(inputs, values, rewards, going_on, mine, taught)
        return Thinking(*(each[taught] for each in told)), lesson, step

    @torch.no_grad()
    def _gather(self) -> tuple[Thinking, Lesson, Tensor, Tensor, Tensor]:
        """The adviser's inputs, lessons and advantages, and the critic's inputs and returns."""
        thoughts, lessons, steps = zip(*(self._play() for _ in range(STEPS)), strict=True)
        _, following = self._appraise(decide(self.whole.policy, self.league.games))
        advantage, advantages, returns = torch.zeros(len(following)), [], []
        for _, values, rewards, going_on, mine, taught in reversed(steps):
            advantage = rewards + going_on * (following + TRACE_DECAY * advantage) - values
            following = values
            advantages.append(advantage[taught])
            returns.append((advantage + values) * (2 * mine - 1))
        return (
            Thinking(*map(torch.cat, zip(*thoughts, strict=True))),
            Lesson(*map(torch.cat, zip(*lessons, strict=True))),
            torch.cat(advantages[::-1]),
            torch.cat([step.inputs for step in steps]),
            torch.cat(returns[::-1]),
        )
