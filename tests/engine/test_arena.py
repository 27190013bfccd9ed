"""Matches on mirrored deals, and their report."""

import re
from random import Random

import pytest

from engine.players import PLAYERS, baseline, easy, normal
from engine.tools.arena import Arena, mean_with_margin, share_with_margin
from engine.tools.cli import main
from tests.support.positions import SIMPLE, STANDARD


def played(first, second, pairs, rules=STANDARD, seed=0):
    arena = Arena((first, second), rules, seed)
    for _ in range(pairs):
        arena.play_pair()
    return arena


def steady(view, rng):
    return baseline.choose(view, Random(0))


def test_each_player_gets_the_cards_that_the_other_had():
    dealt = [], []

    def spy(view, rng):
        if not view.events:
            dealt[view.seat].append((view.hand, view.upcard))
        return steady(view, rng)

    played(spy, spy, 3, SIMPLE)
    assert len(set(dealt[0])) == len(dealt[0]) > 6
    assert sorted(dealt[0]) == sorted(dealt[1])


def test_a_player_against_itself_wins_one_match_of_every_pair():
    arena = played(steady, steady, 5)
    assert arena.shares == [0.5] * 5
    assert arena.points[0] == arena.points[1] >= 5 * 100


def test_the_seed_decides_the_matches():
    points = [played(easy.choose, baseline.choose, 2, seed=seed).points for seed in (1, 1, 2)]
    assert points[0] == points[1] != points[2]


def test_easy_is_weaker_than_the_baseline_and_normal_is_much_stronger_than_easy():
    assert mean_with_margin(played(easy.choose, baseline.choose, 50).shares)[0] < 0.4
    assert mean_with_margin(played(normal.choose, easy.choose, 25).shares)[0] > 0.65


def test_the_report_gives_the_share_with_its_interval_and_figures_per_hand():
    arena = Arena((steady, steady), STANDARD, shares=[1, 0.5] * 50, points=(900, 450))
    arena.hands, arena.walls, arena.turn_seconds = 100, 3, ([0.002] * 500, [0.001] * 500)
    assert arena.report(["A", "B"]).splitlines() == [
        "A won 75.0% of 200 matches against B (95% interval 69.9% to 80.1%)",
        "standard rules, 100 hands, 3.0% walls",
        "A: 9.00 points and 10.00 ms a hand; 2.00 ms a turn, 2.00 ms at p99",
        "B: 4.50 points and 5.00 ms a hand; 1.00 ms a turn, 1.00 ms at p99",
    ]


@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_two_pairs_that_end_alike_prove_nothing(share):
    mean, margin = share_with_margin([share, share])
    assert (mean, margin > 0.4) == (share, True)


def test_the_command_plays_whole_pairs_under_the_chosen_rules(capsys):
    options = "--matches 1 --rules oklahoma --target 50 --big-gin"
    assert main(["arena", "expert", "easy", *options.split()]) == 0
    report = capsys.readouterr().out
    assert re.match(r"expert won [\d.]+% of 2 matches against easy .*\noklahoma rules", report)


def test_the_command_takes_house_rules_and_names_one_out_of_range(capsys):
    options = "--matches 2 --target 30 --hollywood --no-upcard-offer --next-dealer loser"
    assert main(["arena", "baseline", "easy", *options.split()]) == 0
    played_under = "standard rules target=30 upcard_offer=False next_dealer=loser hollywood=True,"
    assert played_under in capsys.readouterr().out
    assert "gin_bonus must be" in main(["arena", "easy", "easy", "--gin-bonus", "101"])


def test_the_command_names_the_players_when_given_an_unknown_one():
    assert ", ".join(PLAYERS) in main(["arena", "easy", "grandmaster"])


@pytest.mark.parametrize("content", [b"", b"not weights", b"PK\x05\x06" + bytes(18)])
def test_the_command_refuses_a_file_that_holds_no_weights(tmp_path, content):
    (path := tmp_path / "weights.npz").write_bytes(content)
    assert "does not hold the weights" in main(["arena", "easy", str(path)])
