"""The bot protocol: a position as one line of JSON in, a move out."""

import json
from random import Random
from typing import Any

from engine.card import DECK, Card, card, cards
from engine.moves import DRAW, Action, IllegalMoveError, Move, parse_move
from engine.players import Player
from engine.round import Round
from engine.rules import HAND_SIZE, Rules
from engine.view import View, view_of

ME, THEM = 0, 1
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
    if len(score) != 2 or any(type(s) is not int or not 0 <= s < rules.target for s in score):
        raise ValueError(f"score must be two whole numbers from 0 to {rules.target - 1}")
    dealt = cards(_field(position, "dealt", str))
    if len(dealt) != HAND_SIZE:
        raise ValueError(f"dealt must be ten cards, not {len(dealt)}")
    upcard = card(_field(position, "upcard", str).strip())
    dealer = ME if _field(position, "dealer", bool) else THEM
    moves = _read_moves(_field(position, "moves", list), dealer)

    state = Round.deal(_possible_deck(dealt, upcard, dealer, moves), dealer, rules)
    for number, (_, move) in enumerate(moves, 1):
        try:
            state = state.play(move)
        except IllegalMoveError as error:
            raise ValueError(f"move {number} ({move}) is illegal: {error}") from None
    if state.over:
        raise ValueError("the hand is over")
    if state.turn != ME:
        raise ValueError("it is the other player's turn")
    return view_of(state, ME, (score[0], score[1]))


def _field(position: dict[str, Any], key: str, kind: type, default: object = None) -> Any:
    if key not in position and default is None:
        raise ValueError(f"{key} is missing")
    value = position.get(key, default)
    if type(value) is not kind:
        raise ValueError(f"{key} must be {KINDS[kind]}")
    return value


def _read_moves(texts: list[Any], dealer: int) -> list[tuple[int, Move]]:
    """Each move with its seat. Only here may a draw name its card."""
    moves, seat = [], 1 - dealer
    for number, text in enumerate(texts, 1):
        try:
            words = text.split() if isinstance(text, str) else []
            named = len(words) == 2 and words[0].lower() == Action.DRAW
            move = Move(Action.DRAW, card(words[1])) if named else parse_move(str(text))
            if move.action is Action.DRAW and (move == DRAW) == (seat == ME):
                raise ValueError("my own draws, and only those, name their card")
        except ValueError as error:
            raise ValueError(f"move {number}: {error}") from None
        moves.append((seat, move))
        if move.action in (Action.PASS, Action.DISCARD):
            seat = 1 - seat
    return moves


def _possible_deck(
    dealt: tuple[Card, ...], upcard: Card, dealer: int, moves: list[tuple[int, Move]]
) -> list[Card]:
    """Any deck that fits what I have seen, so that the engine can check the moves."""
    blank: list[Card | None] = [None] * HAND_SIZE
    deck = [*blank, *dealt, upcard] if dealer == ME else [*dealt, *blank, upcard]
    hidden = [place for place, known in enumerate(deck) if known is None]
    for seat, move in moves:
        if move.action is Action.DRAW:
            if seat == THEM:
                hidden.append(len(deck))
            deck.append(move.card)
        elif seat == THEM and move.action is not Action.TAKE and hidden and move.card not in deck:
            deck[hidden.pop()] = move.card
    if len(deck) > len(DECK):
        raise ValueError("there are more draws than cards in the stock")
    for known in deck:
        if known is not None and deck.count(known) > 1:
            raise ValueError(f"{known} is there twice")
    spare = (each for each in DECK if each not in deck)
    return [*(known or next(spare) for known in deck), *spare]
