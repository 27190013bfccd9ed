"""What helps a player to follow the game: words, colours, the tracker and the warning."""

import re

from playwright.sync_api import expect

from tests.browser.staging import DISCARD, DRAW, UPCARD
from tests.support.positions import idle_until


def test_cards_have_spoken_names_that_give_their_meld(desktop):
    desktop.sit(DRAW)
    for selector, name in (
        ("#card-4H", "four of hearts, in a run from three to five of hearts"),
        ("#card-9C", "nine of clubs, in a set of nines"),
        ("#card-KS", "king of spades, deadwood"),
        ("#pile", "jack of diamonds"),
    ):
        expect(desktop(selector)).to_have_accessible_name(re.compile(name, re.I))


def test_the_live_region_tells_each_move_refusal_and_result(desktop):
    desktop.sit(DRAW)
    region = desktop("#announcer[aria-live=polite]")
    for keys, words in (
        (["d"], "You drew ace of clubs"),
        (["d"], "already drawn"),
        (["ArrowLeft"], "Leaves 8"),
        (["Enter"], "threw king of spades. Computer .* and threw"),
    ):
        desktop.press(*keys)
        expect(region).to_contain_text(re.compile(words, re.I))
    desktop.sit(DRAW)
    desktop.press("d", "ArrowLeft", "k")
    expect(region).to_contain_text("You knocked with 8. 63 − 8 = 55 to you")


def test_the_four_colour_deck_shows_at_once_and_is_remembered(photographed):
    phone = photographed
    phone.sit(DRAW)

    def looks():
        return [phone(f"#card-{code}").screenshot() for code in ("9C", "9D", "9S", "4H")]

    plain = looks()
    phone.choose("[name=four_colour]")
    assert [a != b for a, b in zip(plain, looks(), strict=True)] == [True, True, False, False]
    phone.reload()
    fills = "all => new Set(all.map(suit => getComputedStyle(suit).fill)).size"
    assert phone(".sprite :is(.clubs, .diamonds, .hearts, .spades)").evaluate_all(fills) == 4


def test_the_tracker_and_the_moves_follow_the_play(player):
    player.sit(DRAW)
    expect(player("#tracker")).to_have_count(0)
    player.choose("[name=tracker]")

    def counts():
        places = ("mine", "theirs", "discarded", "unseen")
        return [player(f"#tracker .is-{place}").count() for place in places]

    player.until(lambda: counts() == [10, 1, 1, 40])
    player.tap("#stock")
    assert counts() == [11, 1, 1, 39]
    if player.touch:
        player.poke("#open-pad")
    expect(player("#tracker")).to_be_in_viewport(ratio=1)
    player.poke("#moves summary")
    player.press("Escape")
    player.tap("#card-KS")
    expect(player("#moves")).to_have_attribute("open", "")
    expect(player("#moves li")).to_contain_text(
        ["dealt", "You passed", "Computer took", "You drew"]
    )


def test_a_setting_changed_at_a_showdown_leaves_a_question_open(arrive):
    player = arrive(settings={"tracker": True})
    player.sit(DISCARD)
    player.tap("#card-KS", "#knock", "#open-setup")
    with player.page.expect_response("**/settings/") as saved:
        player.type("m")
    saved.value.finished()
    player.settle()
    expect(player("#room")).to_have_attribute("inert", "")


def test_a_warning_shows_when_the_wall_is_near(phone):
    phone.sit(DRAW)
    expect(phone("#piles .warning")).to_have_count(0)
    phone.sit(idle_until(UPCARD, 4))
    expect(phone("#piles .warning")).to_have_text("2 draws to the wall")
