"""A position written down by one seat, and read back."""

import json
from random import Random

import pytest

from engine.card import card, cards
from engine.moves import Action, Move, Refusal
from engine.players import easy
from engine.position import Fault, Position, PositionError
from engine.tools.pipe import read_position, write_position
from engine.view import view_of
from tests.support.positions import STANDARD, at_random, decisions, mover

DEALT = cards("AS 2S 3S 7H 7D 9C JD QD KD 4C")
SEEN = ("rules", "phase", "hand", "pile", "stock_count", "score", "mine", "theirs", "unseen")


def written(moves, dealt=DEALT, score=(0, 0)):
    words = [move.split() for move in moves.split(",") if move]
    read = tuple(Move(Action(action), *map(card, named)) for action, *named in words)
    return Position(STANDARD, dealt, card("8H"), False, read, score)


def test_a_view_survives_being_written_down_whatever_the_unseen_cards_are():
    rng = Random(0)
    for state in decisions((at_random, easy.choose), 8, "positions"):
        real = mover(state, (12, 40))
        position = Position.of(real)
        shuffled = view_of(position.round(rng), 0, position.score)
        for read in (shuffled, read_position(json.dumps(write_position(real)))):
            assert [getattr(read, name) for name in SEEN] == [getattr(real, name) for name in SEEN]
            assert Position.of(read) == position


def test_the_unseen_cards_are_shuffled_only_on_request():
    position = written("pass, pass, draw 5C")
    assert position.round() == position.round()
    assert position.round(Random(1)).hands[1] != position.round(Random(2)).hands[1]


@pytest.mark.parametrize(
    ("position", "fault", "facts"),
    [
        (written("", score=(0, 100)), Fault.SCORE, {"number": 99}),
        (written("", DEALT[1:]), Fault.HAND_SIZE, {"number": 9}),
        (written("", (*DEALT[1:], DEALT[1])), Fault.CARD_TWICE, {"card": card("2S")}),
        (written("pass, pass, draw AS"), Fault.CARD_TWICE, {"card": card("AS")}),
        (written("pass, pass, draw"), Fault.MY_DRAW_UNNAMED, {"number": 3}),
        (written("take, discard 9C, draw 5C"), Fault.THEIR_DRAW_NAMED, {"number": 3}),
        (written("pass" + ", draw" * 40), Fault.TOO_MANY_DRAWS, {}),
        (
            written("take, discard 9C, draw, discard AS"),
            Fault.ILLEGAL_MOVE,
            {"number": 4, "seat": 1, "refusal": Refusal.NOT_HELD},
        ),
        (written("pass"), Fault.THEIR_TURN, {}),
    ],
)
def test_an_impossible_position_gives_its_cause_as_data(position, fault, facts):
    with pytest.raises(PositionError) as caught:
        position.view()
    assert caught.value.fault is fault
    assert {name: getattr(caught.value, name) for name in facts} == facts
