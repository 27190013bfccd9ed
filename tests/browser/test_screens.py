"""Everything fits, and is large enough to tap, on every screen."""

from random import Random

import pytest
from playwright.sync_api import expect

from engine.rules import Rules
from tests.browser.fitting import SIZES, misfits
from tests.browser.staging import DISCARD, DOOMED, DRAW, GIN, LONG_NAME, UPCARD, Visitor, stage
from tests.support.positions import idle_until, position

LONG_HINT = (
    "Draw from the stock: with 10♦ your deadwood would go from 24 to 23, and as you stand "
    "fourteen unseen cards would meld."
)
SHAPES = {
    "no meld": "AS 3H 5D 7C 9S JH KD 2C 4S 6H TD",
    "3": "AS 2S 3S 7C 9S JH KD 2C 4D 6H TD",
    "3 3 3": "AS 2S 3S 7C 7D 7H JD QD KD 5H TC",
    "3 4 4": "AS 2S 3S 7C 7D 7H 7S TD JD QD KD",
    "4 4": "7C 7D 7H 7S TD JD QD KD AS 3H 5C",
    "5 5": "AS 2S 3S 4S 5S 9D TD JD QD KD 7C",
    "3 3 5": "AS 2S 3S 7C 7D 7H 9D TD JD QD KD",
    "3 8": "2C 2D 2H 5S 6S 7S 8S 9S TS JS QS",
    "11": "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH",
}


def holding(eleven, **options):
    *dealt, drawn = eleven.split()
    return position(" ".join(dealt), upcard="8C", stock=drawn, moves="pass, pass, draw", **options)


@pytest.fixture
def player(arrive):
    return arrive(touch=False)


def test_eleven_cards_fit_in_any_meld_shape(player):
    found = []
    for shape, eleven in SHAPES.items():
        player.sit(holding(eleven))
        found += misfits(player, shape)
    assert not found, "\n".join(found)


def test_eleven_cards_fit_in_any_order(player):
    eleven = SHAPES["3 3 3"]
    player.sit(holding(eleven), order=" ".join(Random(1).sample(eleven.split(), 11)))
    player.tap("#card-AS")
    found = misfits(player, "own order")
    for sort in ("melds", "suit", "rank"):
        player.press("s")
        found += misfits(player, sort)
    assert not found, "\n".join(found)


def test_the_start_page_and_each_turn_fit_under_a_finger(phone):
    phone.open()
    found = misfits(phone, "start")
    late = idle_until(
        position(SHAPES["no meld"][:-3], upcard="8S", rules=Rules.preset("oklahoma")), 4
    )
    for label, state in (("upcard", UPCARD), ("draw", DRAW), ("near the wall", late)):
        phone.sit(state, pad=[(0, 48, "gin"), (1, 88, "gin")])
        found += misfits(phone, label)
    assert not found, "\n".join(found)


def test_a_hint_a_refusal_or_a_question_still_fits(player):
    found = []
    for label, state, keys in (
        ("upcard hint", UPCARD, ["h"]),
        ("discard hint", holding(SHAPES["no meld"]), ["ArrowLeft", "h"]),
        ("knock hint", DISCARD, ["h"]),
        ("refusal", DRAW, ["f", "d"]),
        ("gin question", GIN, ["ArrowLeft", "Enter"]),
    ):
        player.sit(state)
        player.press(*keys)
        expect(player("#message:is(.hint, .refusal, .ask)")).to_be_visible()
        found += misfits(player, label)
    assert not found, "\n".join(found)


def test_the_longest_hint_still_fits(player):
    player.sit(DISCARD)
    player.press("h")
    player("#message span").first.evaluate("(part, words) => part.textContent = words", LONG_HINT)
    found = misfits(player, "a long hint")
    assert not found, "\n".join(found)


def test_a_message_does_not_move_the_cards_under_a_finger(player):
    player.sit(holding(SHAPES["no meld"]))
    moved = []
    for size in SIZES:
        player.resize(size)
        player.reload()
        before = player("#hand").bounding_box()
        player.press("d")
        if player("#hand").bounding_box() != pytest.approx(before, abs=1):
            moved.append(size)
    assert moved == []


def test_a_long_name_still_fits(player, server):
    found = []
    for name in (LONG_NAME, "W" * 24):
        friend = Visitor(server)
        match = player.sit(DISCARD, friend=friend, name=name)
        found += misfits(player, f"{name} has moved")
        player.press("ArrowLeft", "Enter")
        found += misfits(player, f"waiting for {name}")
        match = stage(player.visitor, DOOMED, friend=friend, name=name)
        player.visitor.tap(match, "discard KC")
        friend.tap(match, "take", "knock KH")
        player.open(f"/m/{match.id}/")
        found += misfits(player, f"{name} went gin")
    assert not found, "\n".join(found)


def test_the_showdown_fits(player):
    most_laid_off = position(
        "3H 4H 5H 9C 9D 9S 5S 6S 7S AD",
        "AH 2H 6H 7H 9H 4S 8S KC QD 2C",
        upcard="8C",
        stock="KD",
        moves="pass, pass, draw",
    )
    found = []
    for label, state, tap in (
        ("knock", DISCARD, "knock KS"),
        ("gin", GIN, "knock KS"),
        ("seven lay-offs", most_laid_off, "knock KD"),
    ):
        match = stage(player.visitor, state._replace(rules=Rules.preset("standard", target=250)))
        player.visitor.tap(match, tap)
        assert player.open(f"/m/{match.id}/") == "showdown"
        found += misfits(player, label)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("size", [(640, 360), (195, 332)], ids=["desktop", "phone"])
def test_a_hand_can_be_played_at_double_zoom(arrive, size):
    player = arrive(size, touch=False, device_scale_factor=2)
    overflow = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    player.sit(DRAW)
    for selector in ("#stock", "#hint", "#card-KS", "#knock", "#next"):
        player.tap(selector)
        assert player.page.evaluate(overflow) == 0, selector
