"""The bot protocol: a position as one line of JSON in, a move out."""

import io
import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from random import Random
from typing import Any, BinaryIO

from engine.card import Card, card, cards, text
from engine.habits import KNOWN, STRANGER, Habits, shown_in
from engine.house import OFFERED, differences, house_rules
from engine.moves import Action, Move, parse_move
from engine.players import Player
from engine.position import THEM, Fault, FinishedHand, Position, PositionError
from engine.rules import Rules
from engine.view import View

KINDS = {str: "text", bool: "true or false", list: "a list"}
KEYS = ("dealt", "upcard", "dealer", "moves", "score", "rules", "opponent", "earlier", *OFFERED)
PUZZLE_KEYS = ("answers",)
LONGEST_LINE = 1_000_000
"""In characters. The longest hand takes under 3,000."""


def lines_of(stream: BinaryIO) -> Iterator[str]:
    """Each line as it comes. Of an overlong one, only enough is kept to see that it is."""
    reader = io.TextIOWrapper(stream, encoding="utf-8", errors="replace", newline="\n")
    while line := reader.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = reader.readline(LONGEST_LINE)
        yield line


def answer(line: str, player: Player, rng: Random) -> str:
    try:
        view = read_position(line)
    except ValueError as error:
        return f"error: {error}"
    return str(player(view, rng))


def read_position(line: str) -> View:
    if len(line) > LONGEST_LINE:
        raise ValueError(f"the line is over {LONGEST_LINE:,} characters long")
    try:
        position = json.loads(line.removeprefix("\ufeff"), parse_float=_whole_if_it_is)
    except (ValueError, RecursionError):
        raise ValueError("the line is not JSON") from None
    if not isinstance(position, dict):
        raise ValueError("a position is a JSON object")
    for key in position:
        if key not in KEYS + PUZZLE_KEYS:
            _warn_of(key[:30])
    changes = {field: _as_named(position[field]) for field in OFFERED if field in position}
    rules = house_rules(_as_named(_field(position, "rules", str, "standard")), changes)
    score = _field(position, "score", list, [0, 0])
    if len(score) != 2 or any(type(points) is not int for points in score):
        raise PositionError(Fault.SCORE, rules.target - 1)
    view = Position(rules, *_hand(position), (score[0], score[1])).view()
    return replace(view, opponent=_opponent(position, rules))


def _hand(hand: dict[str, Any]) -> tuple[tuple[Card, ...], Card | None, bool, tuple[Move, ...]]:
    dealt = cards(_field(hand, "dealt", str))
    upcard = None if hand.get("upcard") is None else card(_field(hand, "upcard", str))
    dealer = _field(hand, "dealer", bool)
    moves = tuple(_read_move(*each) for each in enumerate(_field(hand, "moves", list), 1))
    return dealt, upcard, dealer, moves


def _opponent(position: dict[str, Any], rules: Rules) -> Habits:
    """Many languages write a value that is not known as `null`, so that is as good as no key."""
    habits = STRANGER
    if position.get("opponent") is not None:
        level = _as_named(_field(position, "opponent", str))
        if level not in KNOWN:
            raise ValueError(f"opponent must be one of {', '.join(KNOWN)}")
        habits = KNOWN[level]
    earlier = [] if position.get("earlier") is None else _field(position, "earlier", list)
    for number, hand in enumerate(earlier, 1):
        try:
            if not isinstance(hand, dict):
                raise ValueError("a hand is a JSON object")
            finished = FinishedHand(rules, *_hand(hand), cards(_field(hand, "theirs", str)))
            habits = habits.after_counts(_their_counts(finished))
        except ValueError as error:
            raise ValueError(f"earlier hand {number}: {error}") from None
    return habits


@lru_cache(maxsize=1024)
def _their_counts(hand: FinishedHand) -> tuple[float, ...]:
    """Kept, because every line of a match repeats its earlier hands."""
    return tuple(shown_in(hand.round(), THEM))


def write_position(view: View) -> dict[str, object]:
    """The JSON object that `read_position` reads as this view, against a stranger."""
    rules, dealt, upcard, dealer, moves, score = Position.of(view)
    return {
        "dealt": text(dealt),
        **({"upcard": str(upcard)} if upcard else {}),
        "dealer": dealer,
        "score": list(score),
        "rules": rules.name,
        "target": rules.target,
        "big_gin": rules.big_gin,
        **differences(rules),
        "moves": [str(move) for move in moves],
    }


def _whole_if_it_is(written: str) -> int | float:
    """Many languages write the number 100 as `100.0`."""
    number = float(written)
    return int(number) if number.is_integer() else number


def _as_named(value: Any) -> Any:
    """A word as the rules spell it: `Gin only` becomes `gin-only`."""
    return "-".join(value.lower().replace("_", " ").split()) if isinstance(value, str) else value


@lru_cache(maxsize=1024)
def _warn_of(key: str) -> None:
    """Once for each key: a caller that never reads standard error must not fill it and hang."""
    like = get_close_matches(key.lower(), KEYS, n=1)
    advice = f"; did you mean {like[0]!r}?" if like else ""
    print(f"warning: the key {key!a} is ignored{advice}", file=sys.stderr, flush=True)


def _field(position: dict[str, Any], key: str, kind: type, default: object = None) -> Any:
    if key not in position and default is None:
        raise ValueError(f"{key} is missing")
    value = position.get(key, default)
    if type(value) is not kind:
        raise ValueError(f"{key} must be {KINDS[kind]}")
    return value


def _read_move(number: int, written: Any) -> Move:
    """Only here may a draw name its card."""
    words = written.split() if isinstance(written, str) else []
    try:
        if len(words) == 2 and words[0].lower() == Action.DRAW:
            return Move(Action.DRAW, card(words[1]))
        return parse_move(str(written))
    except ValueError as error:
        raise ValueError(f"move {number}: {error}") from None
