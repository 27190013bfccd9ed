"""Cards and moves as people and programs write them."""

import pytest

from engine import Rules, best_melds, settle, tally
from engine.card import DECK, CardError, Misread, card, cards, text
from engine.moves import BIG_GIN, DRAW, PASS, TAKE, Action, MalformedMoveError, Move, parse_move


@pytest.mark.parametrize(
    "typed",
    [
        *("TH QS AC", "10h qs ac", "10♥, Q♠,A♣", " th\tQ♤\nA♧ ", "10♥\ufe0f Q♠\ufe0e Ac"),
        *("♥10 ♠Q ♣A", "H10 SQ CA", "10 ♥ Q ♠ A ♣", "♥ 10, ♠ Q, ♣ A", "10❤\ufe0f QS AC."),
        *("TH;QS;AC", "TH / QS | AC", "ThQsAc", "10♥Q♠A♣", "♥10♠Q♣A", "\uff34\uff28\uff0cQS\xa0AC"),
        *(
            "(TH, QS, AC)",
            "((TH, QS), (AC,))",
            "['TH', 'QS', 'AC']",
            "“TH QS AC”",
            "\ufeffTH QS AC",
        ),
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert text(cards(typed)) == "TH QS AC"


@pytest.mark.parametrize(
    "word", ["1H", "11S", "KX", "ASKX", "5H-7H", "Q", "10", "♠", "♠AKQ", "queen"]
)
def test_an_unknown_card_is_named_with_examples_that_work(word):
    with pytest.raises(CardError, match="like QS or 10h") as refused:
        cards(f"2C {word} 3C")
    assert (refused.value.kind, refused.value.word) == (Misread.NOT_A_CARD, word)
    assert text(cards("QS 10h")) == "QS TH"


def test_a_repeated_card_is_named():
    with pytest.raises(CardError, match="7H is there twice") as refused:
        cards("7h 2C 7♥")
    assert (refused.value.kind, refused.value.word) == (Misread.TWICE, "7H")


KNOCKER, DEFENDER = cards("2C 3C 4C 9D 9H 9S JH QH KH 6D"), cards("5C 7S 7D 7H TS JS QS 8D 6H 4S")
TAKES_ANYTHING = {
    "best_melds": best_melds,
    "knocker": lambda bad: settle(bad, DEFENDER, Rules()),
    "defender": lambda bad: settle(KNOCKER, bad, Rules()),
    "settle's rules": lambda bad: settle(KNOCKER, DEFENDER, bad),
    "upcard": lambda bad: settle(KNOCKER, DEFENDER, Rules.preset("oklahoma"), upcard=bad),
    "hands": lambda bad: tally(bad, Rules()),
    "tally's rules": lambda bad: tally([], bad),
    "cards": lambda bad: cards([bad]),
    "preset": Rules.preset,
}


@pytest.mark.parametrize("call", TAKES_ANYTHING)
def test_bad_input_to_a_public_function_is_a_value_error(call):
    for bad in ("AS 2S 3S", ["AS"], None, 7, [52], [-1], [[]], [(0, "25")], [(0, 1, 2)], [None]):
        with pytest.raises(ValueError, match=r"such as|one of|as one card|cannot be"):
            TAKES_ANYTHING[call](bad)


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
