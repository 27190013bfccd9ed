"""Cards and moves as people and programs write them."""

import pytest

from engine.card import DECK, card, cards, text
from engine.moves import BIG_GIN, DRAW, PASS, TAKE, Action, MalformedMoveError, Move, parse_move


@pytest.mark.parametrize(
    "typed", ["TH QS AC", "10h qs ac", "10♥, Q♠,A♣", " th\tQ♤\nA♧ ", "10♥\ufe0f Q♠\ufe0e Ac"]
)
def test_cards_are_read_as_people_type_them(typed):
    assert text(cards(typed)) == "TH QS AC"


@pytest.mark.parametrize(
    ("typed", "named"),
    [("AS 1H", "1H"), ("11S", "11S"), ("KX 2C", "KX"), ("ASKS", "ASKS"), ("7h 2C 7♥", "7H")],
)
def test_an_unknown_or_repeated_card_is_named(typed, named):
    with pytest.raises(ValueError, match=named):
        cards(typed)


def test_every_card_reads_back_from_its_text_and_its_label():
    assert [card(str(each)) for each in DECK] == [card(each.label) for each in DECK] == list(DECK)


def test_a_card_knows_its_value_and_its_name():
    assert [each.value for each in cards("AS 2S 9S TS JS QS KS")] == [1, 2, 9, 10, 10, 10, 10]
    assert (card("TH").label, card("TH").name) == ("10♥", "ten of hearts")


def test_the_ace_of_clubs_is_not_mistaken_for_no_card():
    assert card("AC")
    assert str(Move(Action.DISCARD, card("AC"))) == "discard AC"


@pytest.mark.parametrize("move", [PASS, TAKE, DRAW, BIG_GIN, Move(Action.KNOCK, card("AC"))])
def test_a_move_reads_back_from_its_text(move):
    assert parse_move(str(move)) == move


def test_a_move_may_be_typed_loosely():
    assert str(parse_move("  Discard 10♥ ")) == "discard TH"


@pytest.mark.parametrize(
    "typed",
    ["", "fold", "discard", "knock 1X", "discard 2C 3C", "pass 2C", "draw 2C", "pass" + " " * 999],
    ids=lambda typed: typed[:20],
)
def test_text_that_is_no_move_is_malformed(typed):
    with pytest.raises(MalformedMoveError):
        parse_move(typed)
