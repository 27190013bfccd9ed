"""The certainties above Expert's network. They hold whatever the network thinks."""

from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest

from engine import best_melds
from engine.card import DECK, card, cards_in, mask_of
from engine.coach.review import hint, judge_move
from engine.expert.certainty import surely_wins
from engine.expert.network import WEIGHTS, Network
from engine.moves import PASS, TAKE, Action
from engine.players import LEVELS, expert
from engine.round import Event
from tests.engine import brute_force
from tests.support.positions import (
    OKLAHOMA,
    SIMPLE,
    STANDARD,
    decisions,
    dense,
    mask,
    mover,
    play,
    position,
    sure_knock,
)

NINE_MELDED = "2C 3C 4C 9D 9H 9S JH QH KH"


class Stubborn(Network):
    """Would take every card, and then would rather throw than knock."""

    def assess(self, row, setting):
        seen = super().assess(row, setting)
        seen.logits[:] = (1, 0)
        seen.logits[1 << seen.cards == row[1]] = -1
        return seen


def test_the_weights_are_small_plain_arrays():
    assert WEIGHTS.stat().st_size <= 2_000_000
    assert all(np.isfinite(array).all() for array in Network().weights.values())


@pytest.mark.parametrize("network", [Network, Stubborn])
def test_expert_takes_a_card_a_second_time_only_to_knock(network):
    weights = network()

    def checked(view, rng):
        move = expert.choose(view, rng, weights)
        takes = [e for e in view.events if e == (view.seat, Action.TAKE, view.barred)]
        assert len(takes) < 2 or move.action is not Action.DISCARD
        return move

    assert len(list(decisions((checked, checked), 4, "loops"))) > 40


def test_expert_knocks_after_a_take_that_only_a_knock_could_justify():
    moves = "take, discard 6D, draw, discard KS, draw, discard 2H, take, discard 8S"
    theirs = "7C 7S 7D TS JS QS 8D 6H 8S KD"
    state = position(f"{NINE_MELDED} 6D", theirs, upcard="2H", stock="KS 5S 4D", moves=moves)
    state = play(state, "draw, discard 4D, draw, discard 2H")
    for action in (Action.TAKE, Action.KNOCK):
        move = expert.choose(mover(state), Random(0), Stubborn())
        assert move.action is action
        state = state.play(move)


@pytest.mark.parametrize("network", [Network, Stubborn])
def test_expert_takes_a_knock_that_is_sure_to_win_the_match(network):
    state = sure_knock()
    assert surely_wins(mover(state, (92, 0)), state.hands[0] ^ 1 << card("QS"))
    assert str(expert.choose(mover(state, (92, 0)), Random(0), network())) == "knock QS"


def test_a_knock_that_ends_only_one_game_of_hollywood_does_not_win_the_match():
    view = mover(sure_knock(), (92, 0))
    assert not surely_wins(replace(view, deciding=False), view.hand ^ 1 << card("QS"))


def test_a_knock_is_sure_exactly_when_no_possible_hand_keeps_it_short():
    rng, tried, lows = Random(0), 0, set()
    while tried < 60:
        cards = dense(rng, 22)
        spread = best_melds(kept := cards[:10])
        if not 0 < spread.deadwood <= 20:
            continue
        tried += 1
        pool = cards[10:]
        known = pool[: rng.randint(3, 8)]
        least = min(
            brute_force.defence([*known, *hidden], spread.melds)
            for hidden in combinations(pool[len(known) :], 10 - len(known))
        )
        margin = least - spread.deadwood
        lows.add(margin > 0)
        for rules, times in ((STANDARD, 1), (OKLAHOMA, 2)):
            view = knowing(rules, kept, known, pool)
            for needed in {1, max(margin * times, 1), max(margin * times + 1, 1)}:
                at_score = replace(view, score=(rules.target - needed, 0))
                assert set(cards_in(at_score.unseen | at_score.theirs.holds)) == set(pool)
                assert surely_wins(at_score, mask_of(kept)) == (margin * times >= needed), cards
    assert lows == {False, True}


def knowing(rules, kept, known, pool):
    """A view, under a spade upcard, in which every card outside the pool has been seen."""
    gone = [each for each in DECK if each not in (*kept, *pool)]
    events = [Event(0, Action.DISCARD, each) for each in gone]
    for each in known:
        events += [Event(0, Action.DISCARD, each), Event(1, Action.TAKE, each)]
    view = mover(position(f"{NINE_MELDED} 6D", upcard="8H", rules=rules))
    spade = next(each for each in gone if each.suit == 3)
    return replace(view, hand=mask_of(kept), upcard=spade, events=tuple(events))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", [STANDARD, SIMPLE], ids=["offered", "drawn"])
def test_no_upcard_tempts_a_level_to_break_a_dealt_gin(level, rules):
    for dealt in ("AH 2H 3H 4H 5H 9S TS JS QS KS", "2C 3C 4C 5C 9D 9H 9S JH QH KH"):
        for upcard in set(DECK) - set(cards_in(mask(dealt))):
            state = position(dealt, upcard=str(upcard), rules=rules)
            move = LEVELS[level](mover(state), Random(0))
            assert move.action is not Action.TAKE or mover(state.play(move)).deadwood == 0


def test_the_review_blames_the_take_that_breaks_a_dealt_gin_and_not_the_pass():
    view = mover(position("AH 2H 3H 4H 5H 9S TS JS QS KS", upcard="7D"))
    assert judge_move(view, PASS) is None
    assert judge_move(view, TAKE).better.move == hint(view).move == PASS
