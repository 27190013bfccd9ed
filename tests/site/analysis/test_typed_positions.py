"""What people type on the analysis board: each gets the clean form's result, or its real cause."""

import json
from pathlib import Path
from random import Random
from urllib.parse import urlencode, urlsplit

import pytest
from django.utils import translation

from engine.card import DECK, text
from engine.partial_position import PartialPosition
from engine.rules import Rules
from play.analysis.forms import ListsForm
from play.analysis.presenters.addresses import written_lists
from tests.site.browser import speaking, words

LANGUAGES = ("en", "es", "fr", "de")
CASES = Path(__file__).parents[2] / "cases/typed.jsonl"
TYPED = [json.loads(line) for line in CASES.read_text(encoding="utf-8").splitlines()]
TEN = "2C 3C 4C 9D 9H 9S AS 5H 6H KD"


def board(language="en", **fields):
    return speaking(language).open(f"/analysis/?{urlencode(fields)}")


def moves(page):
    assert page.status == 200, fault(page)
    return [(row["data-move"], row["data-cost"]) for row in page.all(having="data-move")]


def fault(page):
    return " ".join(words(it) for it in page.all("p") if it.get("role") == "alert")


@pytest.mark.parametrize("case", TYPED, ids=lambda case: case["typed"])
def test_the_picker_is_told_what_the_engine_reads(case):
    address = f"/analysis/lists/?{urlencode({'hand': case['typed']})}"
    read = speaking(case["language"]).get(address).json()
    assert (read["hand"].get("cards"), read["upcard"]) == (case["cards"], {"cards": ""})
    assert case["cards"] or case["typed"] in read["hand"]["fault"]


@pytest.mark.parametrize(
    ("language", "hand", "thrown"),
    [
        ("en", "234c 9d9h9s ♠A ♥56, king of diamonds", "queen of spades"),
        ("de", "Kreuz 2 3 4, 9♦ 9♥ 9♠ Pik As, Herz 5 6, Karo König", "D♠"),
        ("fr", "2♣ 3♣ 4♣ 9♦ 9♥ 9♠ 1♠ 5♥ 6♥ R♦", "dame de pique"),
        ("es", "2T 3T 4T 9D 9C 9P AP 5C 6C KD", "reina de picas"),
    ],
)
def test_a_position_typed_in_any_language_has_a_link_that_opens_in_all(language, hand, thrown):
    clean, typed = (
        moves(board(hand=TEN, they_threw="QS")),
        board(language, hand=hand, they_threw=thrown),
    )
    assert (moves(typed), typed["hand"]["value"]) == (clean, hand)
    link = urlsplit(typed["position-link"]["value"])
    assert (
        moves(speaking("de" if language == "en" else "en").open(f"{link.path}?{link.query}"))
        == clean
    )


def test_what_the_board_writes_reads_back_on_every_page():
    rng = Random(0)
    for _ in range(60):
        hand = rng.sample(DECK[: rng.choice([13, 26, 52])], 12)
        position = PartialPosition(Rules(), tuple(hand[:10]), (hand[10],), upcard=hand[11])
        with translation.override(rng.choice(LANGUAGES)):
            lists = written_lists(position)
        for language in LANGUAGES:
            with translation.override(language):
                form = ListsForm(lists)
                assert form.is_valid(), (language, lists)
            read = [text(form.cleaned_data[it]) for it in ("hand", "they_threw", "upcard")]
            assert " ".join(read) == text(hand)


def test_a_spanish_c_goes_by_the_other_lists_or_is_asked_about():
    assert board("es", hand=TEN, they_threw="7C")["they_threw"]["data-cards"] == "7C"
    unclear = board("es", hand="2♣ 3♣ 4♣ 9♦ 9♥ 9♠ A♠ 5♥ 6♥ K♦", they_threw="7C")
    assert "«7C» se puede leer de más de una forma" in fault(unclear)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"they_threw": "QS 7"}, "They threw: “7” has no suit."),
        ({"they_threw": "QS hearts"}, "They threw: “hearts” has no rank."),
        ({"they_threw": "7S-10S"}, "“7S-10S” may mean the cards between"),
        ({"they_threw": "KD QS"}, "If it was picked up from the pile, add it to “I took”."),
        ({"i_took": "KD", "i_threw": "KD"}, "Take it out of “My cards” or “I threw”."),
        ({"they_took": "2345678S 10S JS KS 2H"}, "That would give them 11 cards"),
        ({"stock": "2.5"}, "“2.5” is not a whole number."),
        ({"my_score": "10²"}, "“10²” is not a number."),
        ({"eleven_card_deal": "on", "upcard": "8C"}, "out of “First upcard”."),
        ({"eleven_card_deal": "on", "rules": "oklahoma"}, "these rules depend on one."),
        ({"house": "eleven_card_deal:true", "rules": "oklahoma"}, "does not play."),
    ],
)
def test_a_refusal_names_the_real_cause(fields, said):
    page = board(**{"hand": TEN, "they_threw": "QS"} | fields)
    assert page.status == 400
    assert said in fault(page)


def test_numbers_are_read_as_they_are_typed():
    position = {"hand": TEN, "they_threw": "QS"}
    clean = board(**position, target="1000", my_score="18", their_score="18", stock="25")
    typed = board(**position, target="1,000", my_score="10+5+3", their_score="+18", stock="25.")
    assert typed.response.context["answer"] == clean.response.context["answer"]


@pytest.mark.parametrize(
    ("fields", "decision"),
    [
        ({"hand": f"{TEN} QS", "eleven_card_deal": "on"}, "You throw first"),
        ({"hand": TEN, "they_threw": "7H", "stock": 2, "fiftieth_card": "on"}, "Take the last"),
    ],
)
def test_the_board_has_a_switch_for_each_new_deal(fields, decision):
    page = board(**fields)
    assert page.response.context["answer"].decision.startswith(decision)
    switched_on = {it["name"] for it in page["set-up"].all("input", "checked")}
    assert switched_on & fields.keys()


def test_an_eleven_card_deal_is_not_told_to_name_an_upcard():
    said = fault(board(hand=TEN, eleven_card_deal="on"))
    assert "add your eleventh card" in said
    assert "upcard" not in said
