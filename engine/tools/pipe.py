"""The bot protocol: a position as one line of JSON in, a move out."""

import json
from random import Random
from typing import Any

from engine.card import card, cards, text
from engine.moves import Action, Move, parse_move
from engine.players import Player
from engine.position import Fault, Position, PositionError
from engine.rules import Rules
from engine.view import View

KINDS = {str: "text", bool: "true or false", list: "a list", int: "a whole number"}


def answer(line: str, player: Player, rng: Random) -> str:
    try:
        view = read_position(line)
    except ValueError as error:
        return f"error: {error}"
    return str(player(view, rng))


def read_position(line: str) -> View:
    try:
        position = json.loads(line)
    except (ValueError, RecursionError):
        raise ValueError("the line is not JSON") from None
    if not isinstance(position, dict):
        raise ValueError("a position is a JSON object")
    rules = Rules.preset(
        _field(position, "rules", str, "standard"),
        target=_field(position, "target", int) if "target" in position else None,
        big_gin=_field(position, "big_gin", bool, False),
    )
    score = _field(position, "score", list, [0, 0])
    if len(score) != 2 or any(type(points) is not int for points in score):
        raise PositionError(Fault.SCORE, rules.target - 1)
    dealt = cards(_field(position, "dealt", str))
    upcard = card(_field(position, "upcard", str).strip())
    dealer = _field(position, "dealer", bool)
    moves = tuple(_read_move(*each) for each in enumerate(_field(position, "moves", list), 1))
    return Position(rules, dealt, upcard, dealer, moves, (score[0], score[1])).view()


def write_position(view: View) -> dict[str, object]:
    """The JSON object that `read_position` reads as this view."""
    rules, dealt, upcard, dealer, moves, score = Position.of(view)
    return {
        "dealt": text(dealt),
        "upcard": str(upcard),
        "dealer": dealer,
        "score": list(score),
        "rules": rules.name,
        "target": rules.target,
        "big_gin": rules.big_gin,
        "moves": [str(move) for move in moves],
    }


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
