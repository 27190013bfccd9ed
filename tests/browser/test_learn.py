"""Teach me by keyboard, and the game's words with and without scripts."""

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.player import DESKTOP
from tests.browser.staging import UPCARD


@pytest.fixture
def player(arrive):
    return arrive(DESKTOP, stranger=True)


def test_a_newcomer_plays_a_lesson_and_a_coached_move_by_keyboard(player, audit):
    player.open()
    player.page.get_by_role("link", name="Learn").first.press("Enter")
    player.page.wait_for_url("**/learn/")
    audit("the lessons")
    player("#teach").press("Enter")
    player.page.wait_for_url("**/m/**")
    player.settle()
    player.press("n", "Enter", "Enter", "ArrowRight", "Enter")
    expect(player("#message")).to_contain_text("in a meld already")
    audit("a wrong card")
    assert misfits(player, "a wrong card") == []
    player("#card-4S").press("Enter")
    player.settle()
    player.press("f", "ArrowLeft", "Enter")
    assert player.focus == "next"
    player.press("Enter")
    expect(player("#bar")).to_contain_text("Lesson 2")

    player.page.goto("/learn/")
    player("#coached").press("Enter")
    player.page.wait_for_url("**/m/**")
    phase, dealt = player.settle(), player.hand
    if player.press("f") == phase:
        # The coach thought little of it.
        player.press("f")
    audit("the coached game")
    assert len(player.hand) == 11
    player("#undo").press("Enter")
    assert (player.settle(), player.hand) == (phase, dealt)


@pytest.mark.parametrize("scripted", [True, False])
def test_a_word_explains_itself_without_asking_the_server(arrive, scripted):
    player = arrive(java_script_enabled=scripted)
    player.sit(UPCARD)
    player.requests.clear()
    player.tap("#deadwood a")
    expect(player("#means-deadwood")).to_be_in_viewport(ratio=1)
    player.tap("#means-deadwood [command=close]")
    expect(player("#means-deadwood")).to_be_hidden()
    assert [it.url for it in player.requests if it.resource_type in ("document", "fetch")] == []
