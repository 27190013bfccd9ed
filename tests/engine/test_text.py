"""Cards and moves as people and programs write them."""

from contextlib import suppress
from random import Random

import pytest

from engine import Rules, best_melds, settle, tally
from engine.card import DECK, CardError, Misread, card, cards, text
from engine.card_words import VOCABULARIES
from engine.moves import BIG_GIN, DRAW, PASS, TAKE, Action, MalformedMoveError, Move, parse_move
from engine.typed_numbers import BadNumber, NumberError, read_number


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
    ("word", "kind"),
    [
        *((word, Misread.NOT_A_CARD) for word in ("1H", "11S", "KX", "ASKX", "20H", "B♥")),
        *((word, Misread.NO_SUIT) for word in ("Q", "10", "queen")),
        *((word, Misread.RANGE) for word in ("5H-7H", "5-7♥", "♥5–7", "KS..9S")),
        ("♠", Misread.NO_RANK),
    ],
)
def test_an_unknown_card_is_named_with_examples_that_work(word, kind):
    with pytest.raises(CardError, match="like QS or 10h") as refused:
        cards(f"2C {word} 3C")
    assert (refused.value.kind, refused.value.word) == (kind, word)
    assert text(cards("QS 10h")) == "QS TH"


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("en", "7, 8 and 9 of hearts, the Ace of Spades", "7H 8H 9H AS"),
        ("en", "♥ K Q J ♦: 10 9", "KH QH JH TD 9D"),
        ("en", "K-Q-9♥ 7H-7S 5C-6C", "KH QH 9H 7H 7S 5C 6C"),
        ("en", "- 5H\n- 7H", "5H 7H"),
        ("en", "\u202aQ\u200f♥\u202c ९♠", "QH 9S"),
        ("de", "Herz-5 Herz-7 Pikass Karo Koenig", "5H 7H AS KD"),
        ("de", "Pik As, ♥KDB9, D♦", "AS KH QH JH 9H QD"),
        ("de", "DH 9D DD BP AS", "QH 9D QD JS AS"),
        ("de", "AS D♥ Kreuz D", "AS QH QC"),
        ("fr", "as de cœur, roi de coeur, RDV♠", "AH KH KS QS JS"),
        ("de", "♥ B D K, Pik D", "JH QH KH QS"),
        ("fr", "V D R de cœur et l’as de pique", "JH QH KH AS"),
        ("es", "7 T 8 T", "7C 8C"),
        ("es", "sota de espadas", "JS"),
        ("fr", "DT 10T VP 1P", "QC TC JS AS"),
        ("es", "Rey de Tréboles y as de picas, 1♥", "KC AS AH"),
        ("es", "7C 8H", "7C 8H"),
        ("es", "7H 8P D♥ 9D", "7H 8S QH 9D"),
        ("es", "7C 8P 9T", "7H 8S 9C"),
    ],
)
def test_cards_are_read_in_the_language_of_the_page(language, typed, meant):
    assert text(cards(typed, language)) == meant


@pytest.mark.parametrize("language", VOCABULARIES)
def test_what_the_site_writes_reads_back_on_every_page(language):
    assert cards(text(DECK), language) == cards("".join(map(str, DECK)), language) == DECK
    for each in DECK:
        assert cards(each.label, language) == cards(each.name, language) == (each,)
        assert cards(str(each), language, beside="2H KS") == (each,)


@pytest.mark.parametrize(
    ("language", "typed", "word", "options"),
    [
        ("es", "9D 7C", "7C", ("7♣", "7♥")),
        ("es", "8♥ R♠", "R♠", ("K♠", "Q♠")),
        ("fr", "8P 7C", "7C", ("7♥", "7♦")),
        ("fr", "QC", "QC", ("Q♣", "Q♥", "Q♦")),
        ("fr", "as, roi de cœur", "as", ("A♠", "A♥")),
        ("de", "KDBH", "KDBH", ("K♥", "K♦")),
    ],
)
def test_a_letter_with_two_meanings_is_never_guessed(language, typed, word, options):
    with pytest.raises(CardError) as refused:
        cards(typed, language)
    error = refused.value
    assert (error.kind, error.word, error.options) == (Misread.AMBIGUOUS, word, options)


@pytest.mark.parametrize(
    ("language", "typed", "kind", "word"),
    [
        ("en", "5H - 7H", Misread.RANGE, "5H-7H"),
        ("en", "5 to 7 of hearts", Misread.NOT_A_CARD, "to"),
        ("en", "a queen of spades", Misread.NO_SUIT, "a"),
        ("fr", "5 à 7 de cœur", Misread.NO_SUIT, "à"),
        ("es", "12♥", Misread.NOT_A_CARD, "12♥"),
        ("de", "Herz Dame 9 Pik", Misread.NO_RANK, "Pik"),
        ("de", "B♥ D, 9♠", Misread.NO_SUIT, "D"),
    ],
)
def test_a_list_that_could_be_misread_is_refused_with_its_cause(language, typed, kind, word):
    with pytest.raises(CardError) as refused:
        cards(typed, language)
    assert (refused.value.kind, refused.value.word) == (kind, word)


def test_any_text_gives_cards_or_a_refusal():
    rng, read = Random(0), 0
    pieces = [*"1279TDCHSPRBKa♥♠-,. ", "10", "as", "de", "pik", "..", "\u200e", "é", "ﬁ"]
    for _ in range(3000):
        typed = "".join(rng.choices(pieces, k=rng.randint(1, 5)))
        with suppress(CardError):
            read += bool(cards(typed, rng.choice(list(VOCABULARIES))))
    assert read > 30


@pytest.mark.parametrize(
    ("number", "forms"),
    [
        (18, ["18", " 18. ", "+18", "10+5+3", "10 + 8", "18,0", "018", "١٨", "\u200e१८"]),
        (1000, ["1,000", "1.000", "1 000", "1\u202f000", "1'000", "١\u066c٠٠٠"]),  # noqa: RUF001
        (None, ["", " ", "\u200e"]),
    ],
)
def test_numbers_are_read_as_people_type_them(number, forms):
    assert [read_number(typed, range(1001)) for typed in forms] == [number] * len(forms)


@pytest.mark.parametrize(
    ("kind", "forms"),
    [
        (BadNumber.NOT_A_NUMBER, ["x", "+", "10+", "10 5", "10-5", "1e2", ".", "9" * 5000]),
        (BadNumber.NOT_WHOLE, ["1.5", "10,5", "0.500", "10+0.5"]),
        (BadNumber.OUT_OF_RANGE, ["99", "-1", "90+9", "1,000"]),
    ],
)
def test_a_bad_number_is_refused_with_its_cause(kind, forms):
    for typed in forms:
        with pytest.raises(NumberError) as refused:
            read_number(typed, range(99))
        assert (refused.value.kind, refused.value.allowed) == (kind, range(99)), typed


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
    for bad in (
        "AS 2S 3S",
        ["AS"],
        None,
        7,
        [52],
        [-1],
        [[]],
        [(0, "25")],
        [(0, 1, 2, 3)],
        [(0, 1, -2)],
        [(0, 1, "2")],
        [(None, 0, 1)],
        [None],
    ):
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
