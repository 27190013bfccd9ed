"""The shipped puzzles, kept as gzipped lines of JSON."""

import gzip
import json
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache, reduce
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from engine.card import Card, cards, text
from engine.coach.bad_habits import BadHabit, habit_behind
from engine.coach.judge import Judgement
from engine.coach.reasons import explain
from engine.moves import Action, Move, parse_move, parse_moves
from engine.position import Position
from engine.round import Round
from engine.rules import Rules
from engine.view import View, view_of

FILE = Path(__file__).with_name("puzzles.jsonl.gz")
RULES = Rules()


class Theme(StrEnum):
    DRAW = "draw"
    DISCARD = "discard"
    KNOCK = "knock"
    WALL = "wall"


class Answer(StrEnum):
    """The sorts of right move. A solver who always tried one sort should gain nothing by it."""

    TAKE_TO_KNOCK = "take-to-knock"
    TAKE = "take"
    DECLINE = "decline"
    KNOCK = "knock"
    WAIT = "wait"
    THROW_HIGHEST = "throw-highest"
    """A throw that leaves the least deadwood."""
    THROW_OTHER = "throw-other"


class Puzzle(NamedTuple):
    id: str
    """Made from what the solver sees, so a position that is mined again keeps its id."""
    theme: Theme
    difficulty: int
    """A rating to start from, where 1500 is middling. It is a guess: no person has tried them."""
    answers: tuple[Move, ...]
    tempting: Move
    """The wrong move that a plain player is likeliest to make."""
    seat: int
    score: tuple[int, int]
    """By seat."""
    dealer: int
    deck: str
    """The whole deck of the hand that it came from. The solver may see only `view()`."""
    moves: str
    answer: Answer
    habit: BadHabit | None
    """That of whoever makes the tempting move."""
    retired: bool = False
    """One that is no longer fair is not set again, but stays for the answers that name it."""

    def round(self) -> Round:
        """The hand so far, with `seat` to move."""
        dealt = Round.deal(cards(self.deck), self.dealer, RULES)
        return reduce(Round.play, parse_moves(self.moves), dealt)

    def view(self) -> View:
        return view_of(self.round(), self.seat, self.score)

    @staticmethod
    def at(
        state: Round,
        score: tuple[int, int],
        theme: Theme,
        difficulty: int,
        answers: tuple[Move, ...],
        tempting: Move,
    ) -> "Puzzle":
        seen = Position.of(view := view_of(state, state.turn, score))
        story = f"{text(seen.dealt)} {seen.upcard} {seen.dealer} {seen.score} {_joined(seen.moves)}"
        name = sha256(story.encode()).hexdigest()[:10]
        hand = state.turn, score, state.dealer, text(state.deck), _joined(state.moves)
        labels = _sort_of(view, answers[0]), habit_behind(explain(view, answers[0], tempting))
        return Puzzle(name, theme, difficulty, answers, tempting, *hand, *labels)


def _sort_of(view: View, best: Move) -> Answer:
    match best:
        case Move(Action.TAKE):
            return Answer.TAKE_TO_KNOCK if Judgement(view).choice(best).knock else Answer.TAKE
        case Move(Action.KNOCK):
            return Answer.KNOCK
        case Move(Action.DISCARD) if view.knocks:
            return Answer.WAIT
        case Move(Action.DISCARD, Card() as card):
            least = view.leaves[card] == view.deadwood
            return Answer.THROW_HIGHEST if least else Answer.THROW_OTHER
    return Answer.DECLINE


def _joined(moves: Iterable[Move]) -> str:
    return ",".join(map(str, moves))


def save(puzzles: Iterable[Puzzle], file: Path) -> None:
    rows = (
        each._asdict() | {"answers": _joined(each.answers), "tempting": str(each.tempting)}
        for each in sorted(puzzles)
    )
    lines = "".join(json.dumps(row) + "\n" for row in rows)
    file.write_bytes(gzip.compress(lines.encode(), mtime=0))


def load(file: Path) -> dict[str, Puzzle]:
    puzzles = {}
    for row in map(json.loads, gzip.decompress(file.read_bytes()).splitlines()):
        row["answers"] = parse_moves(row["answers"])
        row["tempting"] = parse_move(row["tempting"])
        row["theme"], row["score"] = Theme(row["theme"]), tuple(row["score"])
        row["answer"], row["habit"] = Answer(row["answer"]), row["habit"] and BadHabit(row["habit"])
        puzzles[row["id"]] = Puzzle(**row)
    return puzzles


@cache
def shipped() -> Mapping[str, Puzzle]:
    """By id."""
    return load(FILE)


@cache
def in_use() -> Mapping[str, Puzzle]:
    """The shipped puzzles that may be set."""
    return {name: puzzle for name, puzzle in shipped().items() if not puzzle.retired}
