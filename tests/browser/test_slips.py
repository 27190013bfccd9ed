"""A slip costs nothing."""

import re

from playwright.sync_api import expect

from engine.bits import deadwood
from engine.card import cards, mask_of
from tests.browser.puzzles import first_on, pose
from tests.browser.staging import DISCARD, DRAW, UPCARD, sql

ANSWERED = "() => !document.querySelector('#play.htmx-request')"


def double_tap(player, card):
    with player.in_an_instant():
        for _ in range(2):
            player.poke(card)
            player.page.wait_for_function(ANSWERED, polling=10)
    return player.settle()


def test_undo_goes_back_a_decision_at_a_time_by_button_or_key(player, server):
    match = player.sit(UPCARD)
    dealt = player.hand
    expect(player("#undo")).to_be_disabled()
    player.tap("#take", "#card-KS", "#discard")
    assert (player.tap("#undo"), len(player.hand)) == ("discard", 11)
    assert (player.press("u"), player.hand) == ("upcard", dealt)
    player.press("u")
    expect(player("#connection")).to_contain_text("no move to take back")
    assert sql(server, "SELECT * FROM play_deal WHERE match_id = ?", match.id)[0]["hinted"]


def test_undo_cannot_reshuffle_and_the_daily_deal_has_none(phone):
    phone.sit(DRAW)
    phone.tap("#stock")
    drawn = phone.hand
    phone.tap("#undo", "#stock")
    assert phone.hand == drawn
    phone.visitor.post("/daily/")
    phone.page.goto("/daily/")
    phone.open(phone("#resume").get_attribute("href"))
    expect(phone("#undo")).to_have_count(0)


def test_two_quick_taps_ask_before_they_break_a_meld_and_slow_ones_do_not(player):
    match = player.sit(DISCARD)
    assert double_tap(player, "#card-4H") == "discard"
    expect(player("#message")).to_contain_text("is in a meld")
    player.tap("#card-4H")
    assert match.moves_since(DISCARD) == ["discard 4H"]

    match = player.sit(DISCARD)
    player.tap("#card-4H")
    player.page.wait_for_timeout(750)
    player.tap("#card-4H")
    assert match.moves_since(DISCARD) == ["discard 4H"]


def test_under_the_setting_only_the_discard_button_throws(desktop):
    match = desktop.sit(DISCARD)
    desktop.choose("[name=button_only]")
    expect(desktop("#hand")).to_have_attribute("data-button-only", "")
    double_tap(desktop, "#card-KS")
    desktop.drag(desktop.centre("#card-4D"), desktop.centre("#pile"))
    desktop.settle()
    assert (match.moves_since(DISCARD), desktop.lifted) == ([], ["4D"])
    desktop.press("ArrowRight", "Enter")
    assert (match.moves_since(DISCARD), desktop.focus) == ([], "discard")
    desktop.press("Enter")
    assert match.moves_since(DISCARD) == ["discard KS"]


def test_the_coachs_warnings_are_a_switch_in_a_match_that_is_under_way(phone):
    match = phone.sit(DISCARD, level="expert")
    phone.choose("[name=warnings]")
    expect(phone(".nameplate")).to_contain_text("Expert, coached")
    phone.tap("#card-9D", "#discard")
    expect(phone("#message")).to_contain_text("repeat the move to insist")
    assert match.moves_since(DISCARD) == []
    phone.tap("#discard")
    assert match.moves_since(DISCARD) == ["discard 9D"]


def test_the_count_of_eleven_cards_is_their_sum_and_so_a_bad_take_is_no_gain(phone):
    phone.sit(DRAW)
    expect(phone("#deadwood")).to_have_text("Deadwood 17")
    phone.tap("#pile")
    expect(phone("#deadwood")).to_have_text("Deadwood 27 at best 17 after a throw")
    phone.tap("#card-4D")
    expect(phone("#deadwood")).to_have_text("Deadwood 27 → 23")
    phone.page.goto("/analysis/?hand=3H+4H+5H+9C+9D+9S+AS+2C+4D+KS+JD&they_threw=8S")
    for words in ("Deadwood 27", "at best 17 after a throw"):
        expect(phone(".spread-head").get_by_text(words)).to_be_in_viewport(ratio=1)


def test_a_lesson_and_a_puzzle_count_eleven_cards_in_the_same_way(phone):
    def shows_their_sum():
        total = deadwood(mask_of(cards(" ".join(phone.hand))))
        expect(phone("#deadwood")).to_have_text(re.compile(rf"Deadwood {total} at best \d+ after"))

    phone.page.goto("/learn/")
    phone.poke("#lesson-knocking")
    phone.page.wait_for_url("**/m/**")
    phone.settle()
    while phone("#next").count():
        phone.tap("#next")
    phone.tap("#stock")
    shows_their_sum()
    pose(phone, first_on("discard"))
    shows_their_sum()
