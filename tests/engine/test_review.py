"""Hints and reviews. Only the obvious is asserted, so that the network can be retrained."""

from random import Random

import pytest

from engine.coach.facts import Kind
from engine.coach.judge import MISTAKE
from engine.coach.review import WORTH_A_WARNING, hint, judge_move, mistakes, warn, why_the_wall
from engine.moves import BIG_GIN, parse_move
from engine.players import easy, expert
from engine.rules import Rules
from tests.support.positions import (
    EVERY_RULES,
    at_random,
    decisions,
    idle_until,
    mover,
    position,
    rules_id,
    states_of,
)

NINE_MELDED = "2C 3C 4C 9D 9H 9S JH QH KH"


def test_a_hint_is_experts_move_with_a_reason_in_any_position():
    for state in decisions((at_random, easy.choose), 8, "hints"):
        view = mover(state, (90, 45))
        move, reason = hint(view)
        assert move == expert.choose(view, Random(1))
        assert view.allows(move)
        assert reason.move.action is move.action


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
def test_experts_own_moves_are_never_mistakes(rules):
    *_, state = states_of((expert.choose, expert.choose), rules, Random(rules_id(rules)))
    assert mistakes(state, 0, (0, 0)) == mistakes(state, 1, (0, 0)) == []


def test_throwing_away_gin_is_a_mistake():
    view = mover(position(f"{NINE_MELDED} 6D", upcard="5C", moves="take"))
    mistake = judge_move(view, parse_move("discard QH"))
    assert (mistake.better.reason.kind, mistake.kind) == (Kind.GIN, "knock")
    assert mistake.cost >= MISTAKE


def test_any_gin_is_as_good_as_another():
    view = mover(position(f"{NINE_MELDED} 5C", upcard="9C", moves="take"))
    for card in ("2C", "5C", "9D", "9H", "9S"):
        assert judge_move(view, parse_move(f"knock {card}")) is None


def test_plain_gin_in_place_of_big_gin_costs_the_difference_of_the_bonuses():
    rules = Rules.preset("oklahoma", big_gin=True)
    view = mover(position("2C 3C 4C 5C 9C 9D 9H JH QH KH", upcard="9S", moves="take", rules=rules))
    mistake = judge_move(view, parse_move("knock 2C"))
    assert (mistake.better.move, mistake.cost) == (BIG_GIN, 2 * (31 - 25))


def test_a_review_lists_a_seats_own_moves_costliest_first_each_with_a_legal_better_one():
    found = 0
    for rules in EVERY_RULES[::2]:
        *_, state = states_of((easy.choose, at_random), rules, Random(rules.name))
        review, history = mistakes(state, 1, (10, 20)), state.history()
        costs = [mistake.cost for mistake in review]
        assert costs == sorted(costs, reverse=True)
        for step, played, better, cost, _ in review:
            assert (history[step].turn, state.moves[step]) == (1, played)
            assert better.move != played
            assert mover(history[step]).allows(better.move)
            assert cost >= MISTAKE
        found += len(review)
    assert found > 4


def test_a_mistake_tells_its_kind_and_its_reason_names_the_move_that_was_made():
    state = position("2C 3C 4C 9D 9H KC KD KS 7H 5D", upcard="9S")
    assert judge_move(mover(state), parse_move("pass")).kind == "draw"
    mistake = judge_move(mover(state.play(parse_move("take"))), parse_move("discard KD"))
    assert mistake.better.reason.rival == mistake.played
    state = position("2C 3C 4C 9D 8H KC KD KS 7H 5D", upcard="QH", moves="take")
    assert judge_move(mover(state), parse_move("discard KD")).kind == "discard"


def test_only_the_costlier_mistakes_are_worth_a_warning():
    spoken = set()
    for state in decisions((easy.choose, easy.choose), 3, "warnings"):
        view = mover(state)
        if mistake := judge_move(view, move := easy.choose(view, Random(0))):
            spoken.add(costly := mistake.cost >= WORTH_A_WARNING)
            assert warn(view, move) == (mistake if costly else None)
    assert spoken == {False, True}


def test_a_hand_that_went_to_the_wall_names_the_last_knock_let_go_by():
    start = position(f"{NINE_MELDED} 6D", "5D 7S 7D 8C TS JS QD 8D 6H 4S", upcard="8H")
    last = idle_until(start, 2)
    state = last.play(parse_move(f"discard {last.events[-1].card}"))
    step, reason = why_the_wall(state, 0, (0, 0))
    assert step == max(at for at, event in enumerate(state.events) if event.seat == 0)
    assert (reason.move, reason.rival.action) == (state.moves[step], "knock")
    assert why_the_wall(state, 1, (0, 0)) is why_the_wall(last, 0, (0, 0)) is None


def test_at_the_wall_one_throw_is_as_good_as_another():
    view = mover(idle_until(position("2C 3C 4C 9D 9H KC QD JS 7H 5D", upcard="8H"), 2))
    assert view.last_throw
    assert {judge_move(view, move, 0.1) for move in view.legal_moves()} == {None}
