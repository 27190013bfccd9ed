"""What every level does, and the habits of the ones that follow rules of thumb."""

from random import Random

import pytest

from engine import best_melds
from engine.card import text
from engine.moves import BIG_GIN, Action
from engine.players import LEVELS, PLAYERS, baseline, easy, normal
from tests.engine import brute_force
from tests.support.positions import (
    EVERY_RULES,
    at_random,
    decisions,
    dense,
    idle_until,
    mover,
    play,
    position,
    rules_id,
)


def replies(player, state):
    return {str(player(mover(state), Random(seed))) for seed in range(20)}


@pytest.fixture(scope="module")
def gins():
    """Ten cards and an eleventh, with which one of the ten can be thrown for gin."""
    rng, found = Random(0), []
    while len(found) < 40:
        *hand, extra = eleven = dense(rng, 11)
        if any(best_melds(set(eleven) - {card}).deadwood == 0 for card in hand):
            found.append((text(hand), str(extra), brute_force.deadwood(eleven) == 0))
    assert {big for _, _, big in found} == {False, True}
    return found


@pytest.mark.parametrize("name", PLAYERS)
def test_no_level_makes_an_illegal_move_even_after_a_random_one(name):
    def erratic(view, rng):
        move = PLAYERS[name](view, rng)
        assert move in view.legal_moves()
        return at_random(view, rng) if rng.random() < 0.2 else move

    assert len(list(decisions((erratic, erratic), 16, name))) > 200


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
@pytest.mark.parametrize("name", PLAYERS)
def test_every_level_declares_every_gin_and_big_gin(gins, name, rules):
    for hand, extra, big in gins:
        upcard = next(each for each in ("AS", "KS") if each not in f"{hand} {extra}")
        opening = "pass, pass, draw" if rules.upcard_offer else "draw"
        for state in (
            position(hand, upcard=extra, moves="take", rules=rules),
            position(hand, upcard=upcard, stock=extra, moves=opening, rules=rules),
        ):
            move = PLAYERS[name](mover(state), Random(0))
            assert state.play(move).result().outcome == "gin"
            assert (move == BIG_GIN) == (big and rules.big_gin)


@pytest.mark.parametrize("name", LEVELS)
def test_every_level_takes_the_card_that_gives_gin(gins, name):
    for hand, extra, _ in gins:
        assert str(LEVELS[name](mover(position(hand, upcard=extra)), Random(0))) == "take"


def test_the_baseline_takes_only_what_melds_throws_high_and_knocks_at_once():
    hand = "2C 3C 4C 9D 9H 9S JH QH 8D 6D"
    assert replies(baseline.choose, position(hand, upcard="AS")) == {"pass"}
    assert replies(baseline.choose, position(hand, upcard="KH")) == {"take"}
    assert replies(baseline.choose, position(hand, upcard="KH", moves="take")) == {"knock 8D"}
    throws = replies(baseline.choose, position(hand, upcard="5C", moves="take"))
    assert throws == {"discard JH", "discard QH"}


def test_easy_never_throws_a_melded_card_for_a_worse_count():
    throws = 0
    for state in decisions((easy.choose, easy.choose), 16, "easy"):
        view = mover(state)
        action, card = easy.choose(view, Random(0))
        if action is Action.DISCARD:
            throws += 1
            loose = best_melds(state.hand(state.turn)).loose
            assert card in loose or view.leaves[card] == view.deadwood
    assert throws > 100


def test_normal_keeps_two_way_cards_and_throws_a_lone_one():
    state = position("2C 3C 4C JH QH QS 7D 5S AD KD", upcard="AC", moves="take")
    assert replies(normal.choose, state) == {"discard KD"}


def test_normal_does_not_feed_a_rank_that_it_saw_taken():
    mine, theirs = "2C 3C 4C 5D 5H 5S 7H 8S QD KH", "KS KD 9C 9D 6C 6D 2H 3S 4D AH"
    moves = "pass, take, discard AH, draw"
    state = position(mine, theirs, upcard="KC", stock="AD", moves=moves)
    assert replies(normal.choose, state) == {"discard QD"}


def test_normal_knocks_with_ten_early_but_fears_the_undercut_late():
    start = position("2C 3C 4C 9D 9H 9S JH QH KH TS", upcard="8D")
    early, late = play(start, "pass, pass, draw"), idle_until(start, 4)
    assert mover(late).deadwood > normal.LATE_KNOCK
    assert {move.split()[0] for move in replies(normal.choose, early)} == {"knock"}
    assert {move.split()[0] for move in replies(normal.choose, late)} == {"discard"}
