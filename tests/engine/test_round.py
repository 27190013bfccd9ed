"""The course of one deal, corner by corner."""

import pytest

from engine.card import DECK, card, cards, text
from engine.moves import PASS, IllegalMoveError, Refusal, parse_move
from engine.round import Phase, Round
from engine.rules import MAX_TAKES
from tests.support.positions import (
    GIN_ONLY,
    OKLAHOMA,
    SIMPLE,
    STANDARD,
    WITH_BIG_GIN,
    idle_until,
    mover,
    play,
    position,
)

NINE_MELDED = "2C 3C 4C 9D 9H 9S JH QH KH"
FIRST = f"{NINE_MELDED} 6D"
SECOND = "7C 7S 7D TS JS QS 8D 6H 4S KD"


def dealt(moves="", rules=STANDARD, upcard="8H"):
    return position(FIRST, SECOND, upcard=upcard, stock="KS 5C 2D", moves=moves, rules=rules)


def refused(state, move):
    with pytest.raises(IllegalMoveError) as error:
        play(state, move)
    assert mover(state).refusal(parse_move(move)) is error.value.refusal
    return error.value.refusal


@pytest.mark.parametrize("dealer", [0, 1])
def test_the_non_dealer_gets_the_first_ten_cards_and_the_first_move(dealer):
    state = Round.deal(DECK, dealer, STANDARD)
    assert (state.hand(1 - dealer), state.hand(dealer)) == (DECK[:10], DECK[10:20])
    assert (state.pile, state.stock) == (DECK[20:21], DECK[21:])
    assert (state.turn, state.phase) == (1 - dealer, Phase.UPCARD)


@pytest.mark.parametrize("deck", [DECK[:51], DECK[:51] + DECK[:1], DECK + DECK[:1]])
def test_a_deck_must_have_each_card_once(deck):
    with pytest.raises(ValueError, match="52 cards"):
        Round.deal(deck, 0, STANDARD)


@pytest.mark.parametrize(
    ("moves", "turn", "legal"),
    [
        ("", 0, ["pass", "take"]),
        ("pass", 1, ["pass", "take"]),
        ("pass, pass", 0, ["draw"]),
        ("take, discard 6D", 1, ["take", "draw"]),
        ("pass, take, discard KD", 0, ["take", "draw"]),
        ("pass, pass, draw, discard KS", 1, ["take", "draw"]),
    ],
)
def test_the_first_upcard_is_offered_to_each_in_turn(moves, turn, legal):
    state = dealt(moves)
    assert (state.turn, list(map(str, mover(state).legal_moves()))) == (turn, legal)


def test_simple_rules_start_with_an_ordinary_turn():
    assert list(map(str, mover(dealt(rules=SIMPLE)).legal_moves())) == ["take", "draw"]


@pytest.mark.parametrize(
    ("moves", "move", "refusal"),
    [
        ("", "draw", Refusal.TAKE_OR_PASS),
        ("", "discard 6D", Refusal.TAKE_OR_PASS),
        ("", "take 7H", Refusal.NOT_ON_TOP),
        ("pass, pass", "take", Refusal.UPCARD_PASSED),
        ("pass, pass", "pass", Refusal.NO_OFFER),
        ("pass, pass", "knock 6D", Refusal.DRAW_FIRST),
        ("pass, pass, draw", "draw", Refusal.ALREADY_DRAWN),
        ("pass, pass, draw", "take", Refusal.ALREADY_DRAWN),
        ("pass, pass, draw", "discard 7C", Refusal.NOT_HELD),
        ("pass, pass, draw", "knock 2C", Refusal.TOO_MUCH_DEADWOOD),
        ("pass, pass, draw", "big-gin", Refusal.NO_BIG_GIN),
        ("take", "discard 8H", Refusal.JUST_TAKEN),
        ("take", "knock 8H", Refusal.JUST_TAKEN),
        ("take, knock 6D", "draw", Refusal.ROUND_OVER),
    ],
)
def test_an_illegal_move_is_refused_by_name(moves, move, refusal):
    assert refused(dealt(moves), move) is refusal


def test_a_move_out_of_turn_is_refused():
    with pytest.raises(IllegalMoveError, match="not your turn"):
        dealt().play(PASS, seat=1)


def test_play_goes_on_from_the_same_hand_after_a_refused_knock():
    state = dealt("pass, pass, draw")
    refused(state, "knock 2C")
    assert play(state, "knock KS") == dealt("pass, pass, draw, knock KS")


def test_a_card_from_the_stock_may_be_thrown_at_once():
    assert text(dealt("pass, pass, draw, discard KS").pile) == "8H KS"


def test_a_taken_card_may_be_thrown_on_a_later_turn():
    state = dealt("take, discard 6D, draw, discard KS, draw, discard 8H")
    assert text(state.pile) == "6D KS 8H"


def test_a_knock_on_the_very_first_turn_has_an_ordinary_showdown():
    state = dealt("take, knock 6D")
    assert (state.result().outcome, state.result().points) == ("knock", 28 - 8)
    assert card("6D") not in (*state.pile, *state.hand(0))


def test_ten_may_knock_and_eleven_may_not():
    state = position("2C 3C 4C 5C 9D 9H 9S AD 4H 5S", upcard="2H", moves="take")
    assert play(state, "knock 5S").result().knocker_deadwood == 7
    state = position("2C 3C 4C 5C 9D 9H 9S AD 4H 6S", upcard="5S", moves="take")
    assert play(state, "knock 6S").result().knocker_deadwood == 10
    state = position("2C 3C 4C 5C 9D 9H 9S AD 4H KS", upcard="6S", moves="take")
    assert refused(state, "knock KS") is Refusal.TOO_MUCH_DEADWOOD


def test_there_is_no_result_before_the_end():
    with pytest.raises(ValueError, match="still being played"):
        dealt().result()


def test_a_discard_that_leaves_two_in_the_stock_is_a_wall():
    state = idle_until(position(FIRST, SECOND, upcard="8H", last_draw="KS"), 2)
    result = play(state, "discard KS").result()
    assert (result.outcome, result.points, result.winner(0)) == ("wall", 0, None)
    assert (result.knocker_deadwood, result.defender_deadwood) == (6, 28)


def test_a_knock_on_the_last_draw_stands():
    state = idle_until(position(FIRST, SECOND, upcard="8H", last_draw="KS"), 2)
    assert play(state, "knock KS").result().points == 22


def test_the_turn_with_the_fiftieth_take_ends_in_a_knock_or_a_wall():
    state = dealt("pass, take")
    for _ in range(MAX_TAKES - 1):
        view = mover(state)
        spare = next(each for each in cards("KD 8H 6D") if each in view.leaves)
        state = play(state, f"discard {spare}, take")
    assert (state.takes, state.turn, state.stock_count) == (50, 0, 31)
    spare = min(mover(state).leaves, key=mover(state).leaves.get)
    assert play(state, f"discard {spare}").result().outcome == "wall"
    assert play(state, f"knock {spare}").result().outcome == "knock"


@pytest.mark.parametrize(("upcard", "may_knock"), [("6C", True), ("5H", False), ("QC", True)])
def test_the_oklahoma_upcard_sets_the_knock_limit(upcard, may_knock):
    view = mover(dealt("pass, pass, draw", OKLAHOMA, upcard))
    assert view.allows(parse_move("knock KS")) is may_knock


@pytest.mark.parametrize(("rules", "upcard"), [(OKLAHOMA, "AH"), (GIN_ONLY, "8H")])
def test_only_gin_may_knock_under_an_oklahoma_ace_or_gin_only(rules, upcard):
    state = position(f"{NINE_MELDED} AD", upcard=upcard, stock="5C", rules=rules)
    state = play(state, "pass, pass, draw")
    assert refused(state, "knock 5C") is Refusal.TOO_MUCH_DEADWOOD
    assert play(state, "knock AD").result().outcome == "gin"


def test_big_gin_needs_all_eleven_cards_melded():
    assert refused(dealt("take", WITH_BIG_GIN, "AC"), "big-gin") is Refusal.NOT_ALL_MELDED
    state = position(f"{NINE_MELDED} 5C", SECOND, upcard="9C", rules=WITH_BIG_GIN)
    result = play(state, "take, big-gin").result()
    assert (result.outcome, result.big_gin, result.points) == ("gin", True, 31 + 28)


def test_history_holds_the_state_before_each_move():
    moves = ["", "pass", "pass, take", "pass, take, discard KD"]
    assert dealt(moves[-1]).history() == [dealt(some) for some in moves]
