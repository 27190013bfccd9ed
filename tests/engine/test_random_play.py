"""What holds in every round, under every preset and option."""

from random import Random

import pytest

from engine.card import DECK
from engine.moves import BIG_GIN, DRAW, PASS, TAKE, THROWS, Action, IllegalMoveError, Move
from engine.players import baseline
from engine.rules import MAX_TAKES
from tests.support.positions import EVERY_RULES, at_random, mover, rules_id, states_of

EVERY_MOVE = [PASS, TAKE, DRAW, BIG_GIN, *(Move(way, card) for way in THROWS for card in DECK)]
LONGEST_ROUND = 2 + 2 * (29 + MAX_TAKES)

pytestmark = pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)


def test_all_52_cards_are_kept_and_every_round_ends(rules):
    rng, outcomes = Random(rules_id(rules)), set()
    for number in range(20):
        for state in states_of(
            (at_random, baseline.choose if number % 2 else at_random), rules, rng
        ):
            face_down = [card for _, action, card in state.events if action is Action.KNOCK]
            cards = [*state.hand(0), *state.hand(1), *state.pile, *state.stock, *face_down]
            assert sorted(cards) == list(DECK)
            assert len(state.events) <= LONGEST_ROUND
        result = state.result()
        assert (result.points == 0) == (result.outcome == "wall")
        outcomes.add(result.outcome)
    assert len(outcomes) > 1


def test_a_round_of_nothing_but_takes_is_a_wall_after_the_fiftieth(rules):
    def grab(view, rng):
        return Move(Action.DISCARD, rng.choice(list(view.leaves))) if view.throwing else TAKE

    *_, state = states_of((grab, grab), rules, Random(0))
    assert (len(state.events), state.stock_count, state.result().outcome) == (100, 31, "wall")


def test_the_moves_that_a_view_offers_are_the_ones_that_the_round_accepts(rules):
    def accepts(state, move):
        try:
            return bool(state.play(move))
        except IllegalMoveError:
            return False

    for state in states_of((at_random, baseline.choose), rules, Random(rules_id(rules))):
        assert set(mover(state).legal_moves()) == {m for m in EVERY_MOVE if accepts(state, m)}
