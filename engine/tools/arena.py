"""Matches between two players on mirrored deals: each deal is played from both seats."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from time import thread_time

from engine.habits import STRANGER, Habits
from engine.house import differences
from engine.match import Match
from engine.moves import Action
from engine.players import Player
from engine.round import Round, shuffled
from engine.rules import Rules
from engine.seats import BySeat, Seat, add_points


def mean_with_margin(samples: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    spread = statistics.stdev(samples) if len(samples) > 1 else float("inf")
    return statistics.fmean(samples), 1.96 * spread / len(samples) ** 0.5


def share_with_margin(shares: Sequence[float]) -> tuple[float, float]:
    """The margin counts one more win and one more loss, so that a short run never looks sure."""
    return statistics.fmean(shares), mean_with_margin([*shares, 0, 1])[1]


@dataclass
class Arena:
    """Plays pairs of matches and keeps the figures, from the first player's side."""

    players: tuple[Player, Player]
    rules: Rules
    seed: int = 0
    told: tuple[Habits, Habits] = (STRANGER, STRANGER)
    """What is known of each player as a match begins. Its hands show the rest."""
    shares: list[float] = field(default_factory=list)
    """For each pair of matches, the share won. The two are not independent; the pairs are."""
    points: BySeat = (0, 0)
    hands: int = 0
    walls: int = 0
    turn_seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))

    def play_pair(self) -> None:
        name = f"arena {self.seed} {len(self.shares)}"
        self.shares.append(sum(self._match(name, dealer) == 0 for dealer in (0, 1)) / 2)

    def _match(self, name: str, dealer: Seat) -> Seat:
        # A deck goes out by who deals, so swapping the first dealer swaps every hand. Where the
        # winner or the loser deals, that holds for as long as the two matches mirror each other.
        decks, players_rng = Random(name), Random(f"{name} {dealer}")
        match, habits = Match(self.rules, dealer), list(self.told)
        while match.winner is None:
            state = self._round(match, match.deal(shuffled(decks)), habits, players_rng)
            match = match.after_round(state)
            habits = [each.after(state, seat) for seat, each in enumerate(habits)]
        for scorer, points, *_ in match.pad:
            self.points = add_points(self.points, scorer, points)
            self.hands += 1
            self.walls += scorer is None
        return match.winner

    def _round(self, match: Match, state: Round, habits: list[Habits], rng: Random) -> Round:
        spent = 0.0
        while not state.over:
            seat, view = state.turn, match.view(state, state.turn, habits[1 - state.turn])
            started = thread_time()
            move = self.players[seat](view, rng)
            spent += thread_time() - started
            state = state.play(move)
            if move.action not in (Action.TAKE, Action.DRAW):
                self.turn_seconds[seat].append(spent)
                spent = 0.0
        return state

    def report(self, names: Sequence[str]) -> str:
        share, margin = share_with_margin(self.shares)
        low, high = max(share - margin, 0), min(share + margin, 1)
        rules = [f"{self.rules.name} rules"]
        rules += [f"{name}={value}" for name, value in differences(self.rules).items()]
        lines = [
            f"{names[0]} won {share:.1%} of {2 * len(self.shares):,} matches against {names[1]} "
            f"(95% interval {low:.1%} to {high:.1%})",
            f"{' '.join(rules)}, {self.hands:,} hands, {self.walls / self.hands:.1%} walls",
        ]
        for name, points, seconds in zip(names, self.points, self.turn_seconds, strict=True):
            slow = sorted(seconds)[len(seconds) * 99 // 100]
            lines.append(
                f"{name}: {points / self.hands:.2f} points and "
                f"{1000 * sum(seconds) / self.hands:.2f} ms a hand; "
                f"{1000 * statistics.fmean(seconds):.2f} ms a turn, {1000 * slow:.2f} ms at p99"
            )
        return "\n".join(lines)
