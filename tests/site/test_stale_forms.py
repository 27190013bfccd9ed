"""A page that another device has overtaken, or an address with one bad value, is no dead end."""

from dataclasses import replace

from engine.rules import PRESETS
from tests.site import test_house as house
from tests.site.test_scorepad import hands, notice, score, start


def test_a_wrong_correction_of_a_removed_hand_says_that_it_has_gone():
    pad = score(score(start(), 0, 4, 21), 1, 2, 9)
    late = pad.open(f"{pad.path}hands/1/").tab()
    pad.press("#remove")
    assert late.press("#enter", against="999").status == 409
    assert "removed" in notice(late)
    assert hands(late) == [["", "7"]]


def test_each_page_of_a_removed_hand_leads_back_to_the_pad():
    pad = score(start(), 0, 4, 21)
    home = pad.path
    pad.open(f"{home}hands/1/").press("#remove")
    for page in ("hands/1/", "hands/1/cards/"):
        assert pad.open(home + page).path == home


def test_one_bad_value_in_an_address_leaves_the_others_those_of_its_preset(me):
    assert me.open("/house-rules/new/?rules=classic&target=5&hand_bonus=10").status == 400
    me.press(house.SAVE, target="50")
    assert house.kept() == [("", replace(PRESETS["classic"], target=50, hand_bonus=10))]
