"""The shipped puzzles, kept as gzipped lines of JSON."""

import gzip
import json
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache, reduce
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from engine.card import cards, text
from engine.moves import Move, parse_move, parse_moves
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
        seen = Position.of(view_of(state, state.turn, score))
        story = f"{text(seen.dealt)} {seen.upcard} {seen.dealer} {seen.score} {_joined(seen.moves)}"
        name = sha256(story.encode()).hexdigest()[:10]
        hand = state.turn, score, state.dealer, text(state.deck), _joined(state.moves)
        return Puzzle(name, theme, difficulty, answers, tempting, *hand)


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
        puzzles[row["id"]] = Puzzle(**row)
    return puzzles


@cache
def shipped() -> Mapping[str, Puzzle]:
    """By id."""
    return load(FILE)
