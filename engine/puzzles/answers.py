"""Which moves count as right, and whether a position makes a fair puzzle."""

from engine.coach.judge import MISTAKE, Judgement
from engine.moves import Move
from engine.puzzles.store import Puzzle
from engine.view import View

NEAR = 1.0
CLEARLY_WORSE = 5.0
CLEAR_GAP = 5.0
"""In logits: the network itself, and not only the estimate of cost, must be sure."""
MOST_ANSWERS = 3


def right_moves(view: View) -> tuple[Move, ...]:
    """In any position, the moves that a review would not call mistakes, the best first."""
    return tuple(move for move, cost in Judgement(view).costs().items() if cost < MISTAKE)


def clear_answers(judgement: Judgement) -> tuple[Move, ...]:
    """The right moves, if they are few, all near the best, and all the rest are clearly worse."""
    costs = judgement.costs()
    right = tuple(move for move, cost in costs.items() if cost <= NEAR)
    wrong = [move for move in costs if move not in right]
    if not wrong or len(right) > min(MOST_ANSWERS, len(wrong)):
        return ()
    clear = all(costs[move] >= CLEARLY_WORSE and judgement.gap(move) >= CLEAR_GAP for move in wrong)
    return right if clear else ()


def judged_again(puzzle: Puzzle) -> Puzzle:
    """The puzzle as the coach now sees it, under the same id."""
    view = puzzle.view()
    answers = clear_answers(Judgement(view))
    if not answers or puzzle.tempting in answers:
        return puzzle._replace(answers=right_moves(view), retired=True)
    facts = puzzle.theme, puzzle.difficulty, answers, puzzle.tempting
    return Puzzle.at(puzzle.round(), puzzle.score, *facts)
