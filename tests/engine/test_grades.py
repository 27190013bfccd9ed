"""Grades, and the habits that mistakes come from."""

import json
from itertools import islice
from random import Random

import pytest

from engine.coach.bad_habits import BadHabit
from engine.coach.grades import FEWEST_HANDS, LEVEL_COSTS, SETTLED_HANDS, Grade, Total, grade_of
from engine.coach.marks import MOST_COUNTED, Lapse, Marks
from engine.coach.review import judge_move, mistakes
from engine.coach.trends import Trend, weaknesses
from engine.moves import parse_move
from engine.players import easy, normal
from engine.tools import grading
from tests.support.positions import STANDARD, mover, position, states_of

NINE_MELDED = "2C 3C 4C 9D 9H 9S JH QH KH"
FEEDING, WAITING = BadHabit.FEEDING, BadHabit.WAITING_TOO_LONG


def hand(**costs):
    lapses = {BadHabit[name.upper()]: Lapse(cost, step=round(cost)) for name, cost in costs.items()}
    return Marks(6, sum(costs.values()), lapses)


def test_a_grade_needs_enough_hands_and_is_provisional_for_a_while():
    assert Total().grade is Total.of([hand()] * (FEWEST_HANDS - 1)).grade is None
    some, many = (Total.of([hand()] * number) for number in (FEWEST_HANDS, SETTLED_HANDS))
    assert (some.grade, some.provisional, many.provisional) == (Grade.MASTER, True, False)


def test_a_long_hand_is_not_held_against_a_player():
    assert Total(10, 60, 40).cost == Total(10, 120, 80).cost == 4
    assert Total.sum([Total(4, 20, 1.5), Total(6, 40, 38.5)]) == Total(10, 60, 40)


def test_each_level_has_a_grade_of_its_own_in_order():
    places = [list(Grade).index(grade_of(cost)) for cost in LEVEL_COSTS.values()]
    assert places == sorted(set(places), reverse=True)


@pytest.mark.slow
def test_forty_hands_put_the_levels_in_order_each_in_the_grade_of_its_mark():
    costs = [Total.of(grading.marked(level, "normal", 40, 0)).cost for level in grading.GRADED]
    assert costs == sorted(costs, reverse=True)
    assert [*map(grade_of, costs)] == [grade_of(LEVEL_COSTS[level]) for level in grading.GRADED]


def test_a_weak_opponent_does_not_make_a_mistake_count_for_more():
    counted = costs = 0
    for match, state, known in islice(grading.hands("normal", "easy", 0), 6):
        found = mistakes(state, 0, match.score, opponent=known)
        strong = [
            judge_move(mover(state.history()[it.step], match.score), it.played, 0) for it in found
        ]
        assert [it.against_strong for it in found] == [it.cost for it in strong]
        counted += Marks.of(state, 0, found).counted
        costs += sum(min(it.cost, MOST_COUNTED) for it in found)
    assert 0 < counted < costs


def test_marks_add_up_a_hands_mistakes_by_habit_and_survive_storage():
    *_, state = states_of((easy.choose, normal.choose), STANDARD, Random(3))
    found = mistakes(state, 0, (0, 0))
    marks = Marks.of(state, 0, found)
    assert marks.lapses
    assert marks.counted == pytest.approx(sum(min(it.cost, MOST_COUNTED) for it in found))
    for habit, (cost, step) in marks.lapses.items():
        alike = [each for each in found if each.habit is habit]
        assert (cost, step) == (pytest.approx(sum(it.cost for it in alike)), alike[0].step)
    assert Marks.from_json(json.loads(json.dumps(marks.to_json()))) == marks


@pytest.mark.parametrize(
    ("held", "upcard", "moves", "played", "habit"),
    [
        (f"{NINE_MELDED} 6D", "5C", "", "pass", BadHabit.PASSING_A_KNOCK),
        ("2C 3C 4C 9D 9H KC QD JS 7H 5D", "9S", "", "pass", BadHabit.PASSING_GOOD_CARDS),
        ("2C 3C 4C 9D 9H 9S 5H 5D AH 2S", "KS", "", "take", BadHabit.TAKING_POOR_CARDS),
        ("2C 3C 4C 9D 8H KC KD KS 7H 5D", "QH", "take", "discard KD", BadHabit.THROWING_OUTS),
        (f"{NINE_MELDED} 6D", "5C", "take", "discard 6D", WAITING),
    ],
)
def test_a_mistake_names_its_habit(held, upcard, moves, played, habit):
    view = mover(position(held, upcard=upcard, moves=moves))
    assert judge_move(view, parse_move(played)).habit is habit


def test_the_costliest_habit_comes_first_with_its_worst_hand():
    hands = [hand(feeding=3), hand(feeding=5, waiting_too_long=9), hand(), hand(feeding=4)]
    first, second = weaknesses(hands)
    assert first == (FEEDING, 3.0, 3, 1, 5, None)
    assert (second.habit, second.hands) == (WAITING, 1)
    assert weaknesses([hand()]) == []


def test_a_habit_fades_or_grows_only_by_more_than_chance():
    bad, clean = [hand(feeding=4), hand()] * 10, [hand()] * 20
    trends = [weaknesses(hands)[0].trend for hands in (bad + clean, clean + bad, bad + bad)]
    assert trends == [Trend.FADING, Trend.GROWING, Trend.STEADY]
    assert weaknesses([hand(feeding=9), *clean])[0].trend is Trend.STEADY
