"""The bot protocol."""

import io
import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from engine.card import text
from engine.house import OFFERED
from engine.moves import Action
from engine.players import LEVELS, baseline, easy
from engine.tools.pipe import LONGEST_LINE, answer, lines_of, read_position, write_position
from tests.support.positions import STANDARD, at_random, decisions, mover

POSITION = {
    "dealt": "AS 2S 3S 7H 7D 9C JD QD KD 4C",
    "upcard": "8H",
    "dealer": False,
    "score": [12, 40],
    "moves": ["pass", "pass", "draw 5C", "discard 9C", "draw", "discard 7S"],
}


def line(**changes):
    return json.dumps({key: it for key, it in (POSITION | changes).items() if it is not None})


def reply(request):
    return answer(request, baseline.choose, Random(0))


def test_a_position_gives_the_same_view_as_the_round_that_it_came_from():
    for state in decisions((at_random, easy.choose), 16, "pipe"):
        me, rules = state.turn, state.rules
        moves = [
            f"draw {event.card}" if event[:2] == (me, Action.DRAW) else str(event.move)
            for event in state.events
        ]
        request = line(
            dealt=text(state.history()[0].hand(me)),
            upcard=str(state.upcard),
            dealer=state.dealer == me,
            moves=moves,
            rules=rules.name,
            big_gin=rules.big_gin,
        )
        read, real = read_position(request), mover(state, (40, 12) if me else (12, 40))
        for name in ("rules", "phase", "hand", "pile", "stock_count", "score", "mine", "theirs"):
            assert getattr(read, name) == getattr(real, name), request
        assert read.unseen == real.unseen


def test_optional_keys_choose_the_rules_and_unknown_keys_are_ignored():
    view = read_position(line(rules="oklahoma", target=250, score=None, table=7))
    assert (view.limit, view.rules.target, view.score) == (8, 250, (0, 0))


@pytest.mark.parametrize("field", OFFERED)
def test_every_house_rule_is_a_key(field):
    value = OFFERED[field][-1]
    dealt = {"upcard": None, "dealer": True, "moves": ["discard 7S"]}
    view = read_position(line(**{field: value}, **(dealt if field == "eleven_card_deal" else {})))
    assert view.rules == replace(STANDARD, **{field: value})
    assert read_position(json.dumps(write_position(view))).rules == view.rules


def test_words_in_any_case_and_whole_numbers_with_a_point_are_understood():
    loose = line(rules="Gin only", target=100.0, score=[12.0, 4e1], next_dealer="Winner")
    assert read_position(loose) == read_position(line(rules="gin-only", next_dealer="winner"))
    assert read_position(line(rules="Standard")) == read_position(line())


def test_the_non_dealer_of_an_eleven_card_deal_has_eleven_and_no_upcard():
    eleven = "AS 2S 3S 7H 7D 7C JD QD KD 4C KH"
    assert reply(line(eleven_card_deal=True, dealt=eleven, upcard=None, moves=[])) == "knock KH"


def test_a_misspelt_key_is_warned_of_once_and_the_line_is_answered(capsys):
    assert [reply(line(rule="oklahoma")) for _ in range(2)] == ["take", "take"]
    assert capsys.readouterr() == (
        "",
        "warning: the key 'rule' is ignored; did you mean 'rules'?\n",
    )


def test_an_overlong_line_is_never_held_whole_and_gets_one_error():
    long = b"x" * (3 * LONGEST_LINE)
    lines = list(lines_of(io.BytesIO(b"\n".join([long, line().encode(), long]))))
    assert max(map(len, lines)) == LONGEST_LINE + 1
    refused = "error: the line is over 1,000,000 characters long"
    assert [reply(each) for each in lines] == [refused, "take", refused]


def test_big_gin_is_a_reply_only_where_it_is_played():
    melded = {"dealt": "AS 2S 3S 4S 8C 8D 8S JD QD KD", "moves": ["take"]}
    assert reply(line(**melded, big_gin=True)) == "big-gin"
    assert reply(line(**melded)).startswith("knock ")


@pytest.mark.parametrize(
    ("request_line", "cause"),
    [
        ("", "not JSON"),
        ("{", "not JSON"),
        ("[" * 100_000, "not JSON"),
        ("[]", "a JSON object"),
        (line(dealt=None), "dealt is missing"),
        (line(dealt=["AS"]), "dealt must be text"),
        (line(dealt="AS 2S"), "ten cards, not 2"),
        (line(upcard="1X"), "'1X' is not a card"),
        (line(upcard="AS"), "AS is there twice"),
        (line(dealer=0), "dealer must be true or false"),
        (line(score=[1]), "score must be two"),
        (line(score=[100, 0]), "from 0 to 99"),
        (line(score=[True, 0]), "score must be two"),
        (line(rules="hollywood"), "rules must be one of"),
        (line(target=24), "target must be a whole number from 25 to 1000"),
        (line(target=100.5), "target must be a whole number"),
        (line(upcard=None), "upcard is missing"),
        (line(eleven_card_deal=True), "has no upcard"),
        (line(eleven_card_deal=True, upcard=None), "is eleven cards, not 10"),
        (line(eleven_card_deal=True, rules="oklahoma"), "cannot be played with upcard_sets_limit"),
        (line(hollywood=1), "hollywood must be true or false"),
        (line(next_dealer="me"), "next_dealer must be one of alternate, winner, loser"),
        (line(moves=["fold"]), "move 1: 'fold' is not a move"),
        (line(moves=[None]), "move 1:"),
        (line(moves=["pass", "pass", "draw"]), "move 3: my own draws"),
        (line(moves=["take", "discard 9C", "draw 5C"]), "move 3: my own draws"),
        (line(moves=["pass", "pass", "draw AS"]), "AS is there twice"),
        (line(moves=["take", "discard 8H"]), "move 2 (discard 8H) is illegal"),
        (line(moves=["take", "discard 9C", "draw", "discard AS"]), "move 4 (discard AS) is"),
        (line(moves=["pass"]), "the other player's turn"),
        (line(moves=[*POSITION["moves"], "take", "knock 5C"]), "the hand is over"),
        (line(moves=["pass", *["draw"] * 40]), "more draws than cards"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_line_gets_an_error_that_names_the_cause(request_line, cause):
    assert reply(request_line).startswith("error: ")
    assert cause in reply(request_line)


@pytest.mark.parametrize("level", LEVELS)
def test_a_real_process_answers_each_line_as_it_comes_and_outlives_bad_ones(level):
    gin = line(dealt="AS 2S 3S 8C 8D 8S JD QD KD 5C", moves=["take"])
    exchanges = [
        (b"\xef\xbb\xbf" + gin.encode() + b"\r", b"knock 5C"),
        (b"\xff\xfe", b"error: the line is not JSON"),
        (line(upcard="X♠").encode(), rb"error: 'X\u2660' is not a card: write them like QS or 10h"),
        (line(moves=["pass", "pass"]).encode(), b"draw"),
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "engine", "bot", level],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONIOENCODING": "ascii", "PYTHONUNBUFFERED": ""},
    ) as bot:
        for request, expected in exchanges:
            bot.stdin.write(request + b"\n")
            bot.stdin.flush()
            assert bot.stdout.readline().strip() == expected
    assert bot.returncode == 0
