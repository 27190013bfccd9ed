"""What may be typed for a hand: its points alone, a sum, or cards in the page's language."""

import pytest

from play.models import ScorePad
from tests.site.browser import words
from tests.site.scorepad.steps import (
    follow,
    give,
    hands,
    keep_house_rules,
    labels,
    notice,
    score,
    sentences,
    start,
    submit,
    sums,
)


@pytest.mark.parametrize(
    "typed", ["18.", "+18", "10+5+3", "10 + 8", "١٨", "\uff11\uff18", "\u200f18"]
)
def test_a_number_reads_as_its_clean_form(typed):
    assert hands(give(score(start(), 0, 4, typed), 1, typed)) == [["14", ""], ["", "18"]]


@pytest.mark.parametrize(
    ("winner", "points", "reason"),
    [
        ("", "5", "Choose who won the hand."),
        (0, "", "Type the hand’s points, from 1 to 123."),
        (0, "0", "Type the hand’s points, from 1 to 123."),
        (0, "124", "Type the hand’s points, from 1 to 123."),
        (0, "1.5", "“1.5” is not a whole number. Give one from 1 to 123."),
    ],
)
def test_points_that_cannot_be_right_get_their_reason_and_stay_in_the_form(winner, points, reason):
    pad = give(start(), winner, points)
    assert (pad.status, notice(pad), pad["points"]["value"]) == (400, reason, points)
    assert "checked" in pad["by-points"]
    assert ScorePad.objects.get().lines == []


def test_what_the_form_was_hiding_is_not_read():
    pad = give(start(rules="oklahoma"), 0, 12, against="x", knocker="wall")
    pad.press("#enter", by="", knocker="wall", against="x", winner=1, points=9)
    assert hands(pad) == [["12", ""], ["", ""]]


def test_the_form_asks_as_it_was_last_answered_also_after_a_wall_and_on_the_next_pad():
    pad = start()
    assert "checked" not in pad["by-points"]
    assert words(give(pad, 1, 40)["last"]) == "Bob won the hand 40 to Bob"
    assert "checked" in give(pad, "wall")["by-points"]
    assert "checked" not in pad.press("#enter", by="", knocker=0, count=1, against=3)["by-points"]
    assert labels(give(pad, 1, 60)) == ["won", "wall", "knock", "won"]
    assert "checked" in pad.press("#again")["by-points"]


def test_a_correction_can_change_points_into_counts_and_back():
    pad = give(start(), 1, 40)
    line = f"{pad.path}hands/1/"
    assert pad.open(line)["points"]["value"] == "40"
    assert hands(pad.press("#enter", by="", knocker=0, count=4, against=21)) == [["17", ""]]
    assert hands(give(pad.open(line), 1, 3)) == [["", "3"]]


def test_extra_boxes_are_paid_at_the_end_from_counts_or_from_points():
    browser, club = keep_house_rules(gin_boxes=2, undercut_boxes=1)
    pad = score(start(browser, rules=club), 0, 0, 35)
    assert words(pad["last"]).endswith("60 to Ann, and 2 extra boxes")
    assert "how the hand ended" in notice(give(pad, 1, 30))
    give(give(pad, 1, 30, outcome="undercut"), 0, 45, outcome="knock")
    assert (sums(pad)["Extra boxes × 25"], pad.totals) == (["+50", "+25"], (305, 80))
    assert sentences(pad, "settlement") == ["Ann is 225 ahead of Bob."]


def test_a_spade_doubles_the_boxes_of_given_points_and_not_the_points():
    browser, club = keep_house_rules(gin_boxes=2, spades_double=True)
    pad = give(start(browser, rules=club), 0, 70, outcome="gin", doubled="on")
    assert (labels(pad), hands(pad)) == (["gin ×2 +4 boxes"], [["70", ""]])


def test_after_a_wall_the_same_player_deals_where_the_rules_say_so():
    browser, club = keep_house_rules(wall_redeals=True)
    pad = score(start(browser, rules=club), "wall")
    assert words(pad["deal"]) == "Hand 2: Ann deals"
    assert words(score(pad, 0, 1, 2)["deal"]) == "Hand 3: Bob deals"


def test_cards_are_read_in_the_language_of_the_page():
    pad = follow(start(), "from-cards")
    pad.client.cookies["language"] = "de"
    knocker, defender = "♠A23 7♥ 7♦ 7♣ 9♦ 10♦ B♦ 4♣", "4♠ 5♠ K♥ K♦ K♣ Karo Dame 2♥ 3♦ 8♣ 9♣"
    submit(pad, "lay-out", knocker=1, cards1=knocker, cards0=defender)
    assert hands(pad.press("#enter")) == [["", "18"]]
