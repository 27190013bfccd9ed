"""What a seat knows, and that it knows nothing more."""

from random import Random

import pytest

from engine.card import cards_in, mask_of, text
from engine.coach.review import hint
from engine.players import PLAYERS, easy, normal
from engine.view import view_of
from tests.engine import brute_force
from tests.support.positions import (
    SIMPLE,
    decisions,
    dense,
    mask,
    mover,
    position,
    with_unseen_rearranged,
)

FIRST, SECOND = "2C 3C 4C 9D 9H 9S JH QH KH 6D", "7C 7S 7D TS JS QS 8D 6H 4S KD"


@pytest.fixture(scope="module")
def states():
    return list(decisions((easy.choose, normal.choose), 8, "hidden"))


def test_rearranging_unseen_cards_changes_neither_seats_view(states):
    rng = Random(0)
    for state in states:
        for seat in (0, 1):
            other = with_unseen_rearranged(state, seat, rng)
            assert other.deck != state.deck
            assert view_of(other, seat) == view_of(state, seat)


@pytest.mark.parametrize("name", [*PLAYERS, "hint"])
def test_rearranging_unseen_cards_changes_no_move_and_no_hint(states, name):
    rng, choose = Random(0), PLAYERS.get(name, lambda view, _: hint(view))
    for state in states[::3]:
        other = with_unseen_rearranged(state, state.turn, rng)
        assert choose(mover(other), Random(1)) == choose(mover(state), Random(1))


def test_the_unseen_cards_are_the_stock_and_the_hidden_part_of_the_other_hand(states):
    for state in states:
        view, other = mover(state), state.hands[1 - state.turn]
        assert view.unseen | view.theirs.holds == other | mask_of(state.stock)
        assert not view.unseen & view.theirs.holds
        assert not view.theirs.holds & ~other


def test_the_other_seats_draw_and_knock_card_stay_hidden():
    state = position(FIRST, SECOND, upcard="8H", stock="KS", moves="pass, pass, draw, knock KS")
    assert [str(event.card) for event in view_of(state, 0).events] == ["8H", "8H", "KS", "KS"]
    assert [event.card for event in view_of(state, 1).events][2:] == [None, None]


def test_a_seat_remembers_what_the_other_took_threw_and_passed():
    moves = "pass, take, discard KD, draw, discard 6D, take, discard 8H, draw, discard 2D, draw"
    state = position(FIRST, SECOND, upcard="8H", stock="KS 2D", moves=moves)
    theirs = view_of(state, 0).theirs
    assert (theirs.took, theirs.holds, theirs.passed) == (mask("8H 6D"), mask("6D"), mask("2D"))
    assert text(theirs.discards) == "KD 8H"


def test_a_seat_sees_its_own_score_first():
    assert view_of(position(FIRST, upcard="8H"), 1, (12, 40)).score == (40, 12)


def test_the_count_with_eleven_cards_is_what_the_best_legal_discard_leaves():
    assert mover(position(FIRST, upcard="KS", moves="take")).deadwood == 10
    assert mover(position(FIRST, upcard="8H", stock="KS", moves="pass, pass, draw")).deadwood == 6


def test_the_melds_shown_with_eleven_cards_are_the_ones_behind_the_count():
    rng = Random(0)
    for _ in range(300):
        *hand, top = dense(rng, 11)
        view = mover(position(text(hand), upcard=str(top), moves="take", rules=SIMPLE))
        shown = view.arrangement
        assert view.deadwood == brute_force.after_discard([*hand, top], barred=top)
        assert tuple(sorted(sum(shown.melds, shown.loose))) == cards_in(view.hand)
        spare = [card.value for card in shown.loose if card != top] if shown.loose else [0]
        assert shown.deadwood - max(spare) == view.deadwood
