"""Mines puzzles from Expert's play against itself, and audits them by playing on."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from engine import bits
from engine.coach.drawing import LAST_DRAWS
from engine.coach.facts import Kind
from engine.coach.judge import Judgement
from engine.coach.reasons import explain
from engine.expert.knowledge import CHOICES, LIMIT, OFFERED, STOCK
from engine.expert.network import WEIGHTS, Network
from engine.moves import Move
from engine.players import baseline, expert, normal
from engine.players.common import obvious_move
from engine.puzzles.answers import CLEARLY_WORSE, clear_answers
from engine.puzzles.store import RULES, Puzzle, Theme
from engine.rules import WALL
from engine.tools.arena import mean_with_margin
from engine.train import simulator
from engine.train.compiled_network import CompiledNetwork
from engine.train.compiler import compiled
from engine.train.decisions import play_out
from engine.train.matches import simulated
from engine.train.run import load_policy
from engine.train.selfplay import Hand, turns
from engine.view import View, view_of

HANDS_IN_STEP = 500
HIGHEST_SCORE = 45
"""Expert plays for the match and a cost is in points. Far from the target, the two agree."""
SHUFFLES = 8


class Sort(NamedTuple):
    theme: Theme
    surprising: bool
    """Whether the baseline's move is wrong."""
    bold: bool = False
    """Whether the answer is a take or, near the wall, a knock."""


# Each theme has both kinds, so that going against one's first thought is no way to solve them.
WANTED = {
    Sort(Theme.DRAW, True, bold=True): 200,
    Sort(Theme.DRAW, True): 200,
    Sort(Theme.DRAW, False, bold=True): 100,
    Sort(Theme.DRAW, False): 100,
    Sort(Theme.DISCARD, True): 600,
    Sort(Theme.DISCARD, False): 200,
    Sort(Theme.KNOCK, True): 360,
    Sort(Theme.KNOCK, False): 240,
    Sort(Theme.WALL, True): 260,
    Sort(Theme.WALL, False): 140,
    Sort(Theme.WALL, True, bold=True): 60,
    Sort(Theme.WALL, False, bold=True): 100,
}


def mine(hands: int) -> list[Puzzle]:
    """Play until there are enough of each sort, or this many hands. A hand gives at most one."""
    rng, policy, network = Random("puzzles"), load_policy(WEIGHTS), CompiledNetwork()
    wanted, found = Counter(WANTED), []
    for start in range(0, hands, HANDS_IN_STEP):
        dealt = [
            Hand.deal(rng, RULES, _score(rng)) for _ in range(min(HANDS_IN_STEP, hands - start))
        ]
        candidates = []
        for playing, _, seen in turns(policy, dealt):
            best = seen.logits.argmax(1).tolist()
            steps = zip(playing, seen.rows.tolist(), seen.cards.tolist(), best, strict=True)
            for hand, row, cards, choice in steps:
                if wanted[sort := _sort(row, 1 << cards[choice // 2], choice % 2)]:
                    candidates.append((sort, hand._replace(choices=hand.choices.copy())))
        rng.shuffle(candidates)
        used = set()
        for sort, hand in candidates:
            fresh = wanted[sort] and hand.dealt.deck not in used
            if fresh and (puzzle := _puzzle(hand, sort, network)):
                wanted[sort] -= 1
                used.add(hand.dealt.deck)
                found.append(puzzle)
        if not wanted.total():
            break
    return found


def _score(rng: Random) -> tuple[int, int]:
    mine, theirs = (max(rng.randint(-15, HIGHEST_SCORE), 0) for _ in range(2))
    return mine, theirs


def _sort(row: list[int], let_go: int, knock: int) -> Sort:
    """What a decision would be as a puzzle, told cheaply from Expert's choice."""
    eleven, offered = row[CHOICES], row[OFFERED]
    if offered:
        takes = let_go != offered
        sort = Sort(Theme.DRAW, takes != bool(bits.outs(eleven ^ offered) & offered), takes)
    elif (least := bits.deadwood_after_discard(eleven)) <= row[LIMIT]:
        sort = Sort(Theme.KNOCK, not knock)
    else:
        sort = Sort(Theme.DISCARD, bits.deadwood(eleven ^ let_go) > least)
    if row[STOCK] - WALL > LAST_DRAWS:
        return sort
    return Sort(Theme.WALL, sort.surprising, sort.bold or bool(knock))


def _puzzle(hand: Hand, sort: Sort, network: Network) -> Puzzle | None:
    state = hand.state()
    view = view_of(state, state.turn, hand.score)
    if obvious_move(view):
        return None
    judgement = Judgement(view, network)
    answers = clear_answers(judgement)
    if len({move.action for move in answers}) != 1:
        return None
    if sort.surprising != baseline_is_wrong(view, answers):
        return None
    costs, sound = judgement.costs(), normal.choose(view, Random(0))
    wrong = [move for move in costs if move not in answers]
    plain = (move for move in (*_baseline_moves(view), sound) if move in wrong)
    tempting = min(plain, key=costs.__getitem__, default=wrong[0])
    if explain(view, answers[0], tempting).kind is Kind.JUDGEMENT:
        return None
    difficulty = 1500 if sort.surprising else 1000
    difficulty += 250 if sound in wrong else 0
    difficulty += 100 if len(wrong) > 1 and len(answers) == 1 else 0
    difficulty -= round(25 * min(costs[tempting] - CLEARLY_WORSE, 12))
    return Puzzle.at(state, hand.score, sort.theme, difficulty, answers, tempting)


def _baseline_moves(view: View) -> list[Move]:
    """The baseline picks at random among throws that leave the same deadwood."""
    action, card = baseline.choose(view, Random(0))
    if card is None:
        return [Move(action)]
    return [Move(action, each) for each, left in view.leaves.items() if left == view.deadwood]


def baseline_is_wrong(view: View, answers: Iterable[Move]) -> bool:
    return set(answers).isdisjoint(_baseline_moves(view))


def audit(puzzles: Iterable[Puzzle], other: Path | None) -> str:
    """A Markdown table by theme. `other` is the weights of a second network to ask."""
    network, second = CompiledNetwork(), CompiledNetwork(other) if other else None
    policy, rng = load_policy(WEIGHTS), np.random.default_rng(0)
    heads = ["Puzzles", "Baseline wrong", "Stated gain", "Real gain"]
    heads += ["Other network right"] if second else []
    lines = [f"| Theme | {' | '.join(heads)} |", "|---|" + "--:|" * len(heads)]
    views = {puzzle: puzzle.view() for puzzle in puzzles}
    for theme in Theme:
        some = {puzzle: view for puzzle, view in views.items() if puzzle.theme is theme}
        if not some:
            continue
        judgements = {puzzle: Judgement(view, network) for puzzle, view in some.items()}
        games = np.array([_both_ways(*each, rng) for each in judgements.items()])
        points = play_out(policy, games.reshape(-1, simulator.WIDTH)).reshape(games.shape[:3])
        sides = np.array([1 - 2 * puzzle.seat for puzzle in some])
        real, margin = mean_with_margin(
            ((points[:, :, 0] - points[:, :, 1]).mean(1) * sides).tolist()
        )
        stated = np.mean([each.cost(puzzle.tempting) for puzzle, each in judgements.items()])
        surprising = np.mean([baseline_is_wrong(view, each.answers) for each, view in some.items()])
        cells = [
            f"{len(some):,}",
            f"{surprising:.0%}",
            f"{stated:.1f}",
            f"{real:.1f} ± {margin:.1f}",
        ]
        if second:
            right = [
                expert.choose(view, Random(0), second) in each.answers
                for each, view in some.items()
            ]
            cells.append(f"{np.mean(right):.1%}")
        lines.append(f"| {theme.title()} | {' | '.join(cells)} |")
    return "\n".join(lines)


def _both_ways(puzzle: Puzzle, judgement: Judgement, rng: np.random.Generator) -> simulator.Ints:
    """The game after the best move and after the tempting one, over shuffles of the stock."""
    game = simulated(puzzle.round(), puzzle.score)
    games, stock = np.tile(game, (SHUFFLES, 2, 1)), game[simulator.STOCK]
    for both in games:
        both[:, -stock:] = rng.permutation(game[-stock:])
        for row, move in zip(both, (puzzle.answers[0], puzzle.tempting), strict=True):
            choice = judgement.choice(move)
            compiled(simulator).let_go(row, int(choice.card), choice.knock)
    return games
