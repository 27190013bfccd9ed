"""What finished hands show of a player, and how that reaches the network."""

import json
from dataclasses import replace
from random import Random

import pytest

from engine import counting
from engine.card import text
from engine.expert.setting import RULE_FEATURES, USUAL, setting
from engine.habits import FADING, KNOWN, STRANGER, Habits, habits_of, shown_in
from engine.moves import Action
from engine.players import PLAYERS, baseline, easy, normal
from engine.rules import Rules
from engine.tools import grading
from engine.tools.arena import Arena
from engine.tools.pipe import answer, read_position, write_position
from tests.support.positions import (
    CLUB,
    EVERY_RULES,
    STANDARD,
    at_random,
    mover,
    position,
    rules_id,
    states_of,
)

NINE_MELDED = "2C 3C 4C 9D 9H 9S JH QH KH"
THEIRS = "5C 7S 7D 7H TS JS QS 8D 6H 4S"
KNOCKED = {
    "dealt": THEIRS,
    "theirs": f"{NINE_MELDED} 6D",
    "upcard": "8H",
    "dealer": True,
    "moves": ["pass", "pass", "draw KS", "knock KS"],
}


def finished(rules=STANDARD, seed=0, players=(easy.choose, normal.choose)):
    *_, state = states_of(players, rules, Random(seed))
    return state


def counted(state, seat, habit):
    return tuple(shown_in(state, seat)[2 * habit : 2 * habit + 2])


def as_earlier(state, seat):
    dealt = state.history()[0]
    return {
        "dealt": text(dealt.hand(seat)),
        "theirs": text(dealt.hand(1 - seat)),
        **({"upcard": str(state.upcard)} if state.upcard else {}),
        "dealer": state.dealer == seat,
        "moves": [
            f"draw {event.card}" if event.action is Action.DRAW else str(event.move)
            for event in state.events
        ],
    }


def line(rules=STANDARD, **keys):
    view = mover(next(states_of((at_random, at_random), rules, Random(0))))
    return json.dumps(write_position(view) | keys)


def test_a_knock_let_go_by_and_one_made_are_both_counted():
    moves = "pass, pass, draw, discard KS, draw, discard 2D, draw, knock KD"
    state = position(f"{NINE_MELDED} 6D", THEIRS, upcard="8H", stock="KS 2D KD", moves=moves)
    assert counted(state, 0, counting.KNOCKS_EARLY) == (2, 1)
    assert counted(state, 1, counting.KNOCKS_EARLY) == (0, 0)


def test_a_melding_card_passed_and_an_idle_one_taken_are_counted():
    moves = "pass, take, discard 8D, draw, knock KS"
    state = position(f"{NINE_MELDED} 6D", THEIRS, upcard="9C", stock="KS", moves=moves)
    assert counted(state, 0, counting.OVERLOOKS) == (1, 1)
    assert counted(state, 0, counting.SPECULATES) == (1, 0)
    assert counted(state, 1, counting.SPECULATES) == (1, 1)


def test_a_hand_that_is_still_being_played_shows_nothing():
    with pytest.raises(ValueError, match="finished hands only"):
        STRANGER.after(position(f"{NINE_MELDED} 6D", upcard="8H"), 0)


def test_older_hands_count_for_less_and_a_level_is_already_known():
    state = finished()
    once, twice = habits_of("", [state], 0), habits_of("", [state, state], 0)
    assert twice.counts == pytest.approx([(1 + FADING) * it for it in once.counts], abs=0.01)
    assert habits_of("normal", [state], 0) == KNOWN["normal"]
    assert habits_of("expert", [state], 0) == once != STRANGER


def test_habits_are_stored_as_a_list_of_numbers():
    habits = habits_of("", [finished(seed=seed) for seed in range(3)], 1)
    assert Habits.from_json(json.loads(json.dumps(habits.to_json()))) == habits
    assert Habits.from_json(None) == STRANGER
    for bad in ([1], [-1] * 14, ["1"] * 14, [float("nan")] * 14):
        with pytest.raises(ValueError, match="14 numbers"):
            Habits.from_json(bad)


@pytest.mark.parametrize("level", [name for name, habits in KNOWN.items() if habits.known])
def test_each_levels_known_habits_are_those_that_it_shows(level):
    shown = setting(STANDARD, Habits(grading.habits(level, 100, seed=5)))
    assert shown == pytest.approx(setting(STANDARD, KNOWN[level]), abs=0.5)


def test_only_a_stranger_under_the_standard_bonuses_is_usual():
    assert setting(STANDARD, STRANGER) == setting(Rules.preset("oklahoma"), STRANGER) == USUAL
    for rules in (Rules.preset("classic"), CLUB, Rules(big_gin=True, big_gin_bonus=50)):
        assert any(setting(rules, STRANGER)[:RULE_FEATURES])
    assert any(setting(STANDARD, KNOWN["easy"])[RULE_FEATURES:])


def test_in_the_arena_a_player_knows_what_it_was_told_and_the_hands_that_are_over():
    seen = [], []

    def spy(view, rng):
        seen[view.seat].append((view.score, view.opponent))
        return baseline.choose(view, rng)

    Arena((spy, spy), STANDARD, told=(KNOWN["baseline"], STRANGER)).play_pair()
    assert all((habits == STRANGER) == (score == (0, 0)) for score, habits in seen[0])
    assert {habits for _, habits in seen[1]} == {KNOWN["baseline"]}


@pytest.mark.parametrize("rules", [*EVERY_RULES[::3], CLUB], ids=rules_id)
def test_the_pipe_counts_earlier_hands_as_the_engine_does(rules):
    hands = [finished(rules, seed, (easy.choose, at_random)) for seed in range(4)]
    for seat in (0, 1):
        view = read_position(line(rules, earlier=[as_earlier(each, seat) for each in hands]))
        assert view.opponent == habits_of("", hands, 1 - seat) != STRANGER


def test_the_pipe_takes_a_levels_name_and_with_neither_key_a_strong_player():
    assert all(read_position(line(opponent=name)).opponent == KNOWN[name] for name in KNOWN)
    assert KNOWN.keys() >= PLAYERS.keys() - {"expert-1"}
    told = read_position(line(opponent="Normal", earlier=[KNOCKED]))
    assert told == replace(read_position(line()), opponent=KNOWN["normal"])
    for keys in ({}, {"opponent": None, "earlier": None}, {"earlier": []}):
        assert read_position(line(**keys)).opponent == STRANGER


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"opponent": "me"}, "opponent must be one of easy, casual, normal"),
        ({"opponent": 1}, "opponent must be text"),
        ({"earlier": {}}, "earlier must be a list"),
        ({"earlier": [KNOCKED, 1]}, "earlier hand 2: a hand is a JSON object"),
        ({"earlier": [{}]}, "earlier hand 1: dealt is missing"),
        ({"earlier": [KNOCKED | {"theirs": "AS"}]}, "theirs must be 10 cards, not 1"),
        ({"earlier": [KNOCKED | {"upcard": None}]}, "upcard is missing"),
        ({"earlier": [KNOCKED | {"upcard": "6D"}]}, "6D is there twice"),
        ({"earlier": [KNOCKED | {"moves": ["pass"]}]}, "stop before the hand is over"),
        ({"earlier": [KNOCKED | {"moves": ["pass", "pass", "draw"]}]}, "move 3: in a finished"),
        ({"earlier": [KNOCKED | {"moves": ["take", "knock 2C"]}]}, "move 2 (knock 2C) is illegal"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_opponent_or_earlier_hand_gets_an_error_that_names_the_cause(keys, cause):
    reply = answer(line(**keys), baseline.choose, Random(0))
    assert reply.startswith("error: ")
    assert cause in reply
