"""The shipped puzzles. `python -m engine puzzles audit` plays them out."""

import json
from collections import Counter
from random import Random

import pytest

from engine.coach.bad_habits import BadHabit
from engine.coach.judge import Judgement
from engine.coach.review import judge_move
from engine.players import baseline, easy
from engine.puzzles import Puzzle, Theme, in_use, next_puzzle, right_moves, shipped, store
from engine.puzzles.answers import CLEARLY_WORSE, MOST_ANSWERS, NEAR, judged_again
from engine.puzzles.picking import OPPOSITES
from engine.tools.cli import main
from engine.tools.pipe import read_position
from tests.support.positions import decisions, mover, with_unseen_rearranged


@pytest.fixture(scope="module")
def sample():
    return Random(0).sample(list(in_use().values()), 120)


def test_thousands_ship_in_a_small_file_with_hundreds_of_each_theme():
    themes = Counter(puzzle.theme for puzzle in in_use().values())
    assert themes.total() >= 2000
    assert min(themes[theme] for theme in Theme) >= 300
    assert store.FILE.stat().st_size < 1_000_000


def test_the_answers_are_few_and_near_the_best_and_the_rest_are_clearly_worse(sample):
    for puzzle in sample:
        view = puzzle.view()
        costs = Judgement(view).costs()
        assert view.my_turn
        assert set(puzzle.answers) == set(right_moves(view))
        assert len(puzzle.answers) <= min(MOST_ANSWERS, len(costs) / 2)
        assert puzzle.tempting in costs.keys() - set(puzzle.answers)
        # Another processor may round a cost the other way.
        assert all(not NEAR + 0.1 < cost < CLEARLY_WORSE - 0.1 for cost in costs.values())


def test_the_baseline_is_wrong_in_most_but_not_in_all(sample):
    wrong = sum(baseline.choose(each.view(), Random(0)) not in each.answers for each in sample)
    assert len(sample) / 2 < wrong < len(sample) * 0.85


def test_an_id_depends_only_on_what_the_solver_sees(sample):
    for puzzle in sample[:20]:
        state = with_unseen_rearranged(puzzle.round(), puzzle.seat, Random(0))
        facts = puzzle.theme, puzzle.difficulty, puzzle.answers, puzzle.tempting
        assert Puzzle.at(state, puzzle.score, *facts).id == puzzle.id


def test_in_any_position_a_move_is_right_unless_the_review_would_fault_it():
    for state in [*decisions((easy.choose, easy.choose), 3, "right")][::5]:
        view = mover(state)
        unfaulted = {move for move in view.legal_moves() if not judge_move(view, move)}
        assert set(right_moves(view)) == unfaulted != set()


def test_the_command_prints_pipe_positions_with_their_answers(sample, tmp_path, capsys):
    store.save(sample, tmp_path / "some.gz")
    assert main(["puzzles", "--file", str(tmp_path / "some.gz")]) == 0
    for line, puzzle in zip(capsys.readouterr().out.splitlines(), sorted(sample), strict=True):
        read, view = read_position(line), puzzle.view()
        assert (read.hand, read.pile, read.score) == (view.hand, view.pile, view.score)
        assert json.loads(line)["answers"] == [str(move) for move in puzzle.answers]


def test_judging_again_changes_no_shipped_puzzle(sample):
    retired = [each for each in shipped().values() if each.retired]
    assert retired
    for puzzle in [*sample[:30], *retired[:5]]:
        again = judged_again(puzzle)
        assert (again.id, again.answer, set(again.answers)) == (
            puzzle.id,
            puzzle.answer,
            set(puzzle.answers),
        )


def picked(aim, number, theme=None, habit=None):
    rng = Random(aim)
    left = {it.id: it.difficulty for it in in_use().values() if theme in (None, it.theme)}
    for _ in range(number):
        yield (puzzle := next_puzzle(left, aim, rng, habit))
        del left[puzzle.id]


@pytest.mark.parametrize("aim", [800, 1400, 2000])
def test_at_every_rating_each_theme_comes_up_and_no_one_answer_often(aim):
    puzzles = list(picked(aim, 120))
    assert {each.theme for each in puzzles} == set(Theme)
    assert max(Counter(each.answer for each in puzzles).values()) < len(puzzles) / 4


@pytest.mark.parametrize("theme", Theme)
def test_within_a_theme_no_one_answer_pays(theme):
    answers = Counter(each.answer for each in picked(1400, 100, theme))
    assert max(answers.values()) < 62


def test_puzzles_are_as_near_the_rating_as_their_kind_allows():
    low, high = (sum(each.difficulty for each in picked(aim, 30)) / 30 for aim in (800, 1800))
    assert low + 300 < high


@pytest.mark.parametrize("habit", BadHabit)
def test_every_habit_leads_to_puzzles_on_it_and_to_some_on_its_opposite(habit):
    habits = Counter(each.habit for each in picked(1400, 40, habit=habit))
    assert habits.keys() == {habit, OPPOSITES[habit]}
    assert habits[habit] > habits[OPPOSITES[habit]]
