"""The keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Gate
from tests.browser.staging import DISCARD, DRAW, UPCARD

FOCUS_SHOWS = """() => {
  const active = document.activeElement;
  const ringed = active.matches("#hand *") ? active.querySelector(".face") : active;
  const { outlineStyle, outlineWidth } = getComputedStyle(ringed);
  const { top, bottom } = active.getBoundingClientRect();
  return active.matches(":focus-visible") && outlineStyle !== "none"
    && parseFloat(outlineWidth) >= 2 && top >= 0 && bottom <= innerHeight;
}"""


def tab_to(player, element_id):
    for _ in range(40):
        if player.focus == element_id:
            return
        player.type("Tab")
    pytest.fail(f"Tab never reaches #{element_id}")


def strike(player, key, code):
    for kind in ("keyDown", "keyUp"):
        player.devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})
    player.settle()


def test_each_letter_works_in_either_case(desktop):
    match = desktop.sit(UPCARD)
    desktop.press("F")
    assert match.moves_since(UPCARD) == ["take"]
    match = desktop.sit(DRAW)
    desktop.press("d", "k", "N", "ArrowLeft", "K")
    assert match.moves_since(DRAW) == ["draw", "knock KS"]
    desktop.press("n")
    assert desktop.taps_sent[-1] == "next 1"
    desktop.press("M")
    expect(desktop("[name=sound]")).not_to_be_checked()


def test_another_alphabet_goes_by_the_keys_place_and_a_latin_layout_by_its_letters(desktop):
    desktop.sit(UPCARD)
    for key, code in (("l", "KeyP"), (";", "KeyP"), ("é", "KeyP")):
        strike(desktop, key, code)
    assert desktop.taps_sent == []
    for key, code in (("η", "KeyH"), ("s", "Semicolon"), ("з", "KeyP")):
        strike(desktop, key, code)
    assert desktop.taps_sent == ["hint", "sort suit", "pass"]


def test_a_key_that_cannot_act_says_why(desktop):
    desktop.sit(DRAW)
    for keys, words in (
        (["p"], "no card on offer to pass"),
        (["k"], "Draw a card first"),
        (["n"], "only after a showdown"),
        (["d", "k"], "Pick a card first"),
        (["?", "d"], "Esc"),
        (["Escape", "ArrowLeft", "k", "d"], "while a hand is being played"),
    ):
        desktop.press(*keys)
        expect(desktop("#connection")).to_contain_text(words)
    desktop.sit(DISCARD)
    desktop.press("ArrowRight", "k")
    expect(desktop(".refusal")).to_contain_text("deadwood")


def test_arrows_move_the_pick_round_the_hand_and_over_the_card_just_taken(desktop):
    desktop.sit(DRAW)
    desktop.press("f")
    allowed = [card for card in desktop.hand if card != "JD"]
    for card in [*allowed, allowed[0]]:
        desktop.press("ArrowRight")
        assert (desktop.lifted, desktop.focus) == ([card], f"card-{card}")
    desktop.press("ArrowLeft")
    assert desktop.lifted == allowed[-1:]


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_arrows_then_a_throw_at_full_speed_throw_the_lifted_card(desktop, key):
    match = desktop.sit(DRAW)
    gate = Gate(desktop)
    desktop.type("d", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight")
    (card,) = desktop.lifted
    desktop.type(key)
    gate.open()
    assert match.moves_since(DRAW) == ["draw", f"discard {card}"]

    match = desktop.sit(DISCARD)
    third = desktop.hand[2]
    desktop.type("ArrowRight", "ArrowRight", "ArrowRight", key)
    desktop.settle()
    assert match.moves_since(DISCARD) == [f"discard {third}"]


def test_an_arrow_just_after_a_throw_picks_nothing(desktop):
    desktop.sit(DISCARD)
    gate = Gate(desktop)
    desktop.type("ArrowLeft", "Enter", "ArrowLeft")
    gate.open()
    assert desktop.taps_sent == ["pick KS", "discard KS"]


def test_enter_throws_a_card_that_was_picked_by_mouse(desktop):
    match = desktop.sit(DRAW)
    desktop.tap("#stock", "#card-4D", "#sort")
    desktop.press("Enter")
    assert match.moves_since(DRAW) == ["draw", "discard 4D"]


def test_a_held_key_makes_one_move(desktop):
    desktop.sit(DRAW)
    for key in ("d", "ArrowLeft", "Enter", "d", "ArrowRight", "Space"):
        sent = len(desktop.taps_sent)
        for _ in range(3):
            desktop.page.keyboard.down(key)
            desktop.settle()
        desktop.page.keyboard.up(key)
        desktop.settle()
        assert len(desktop.taps_sent) == sent + 1, key


def test_browser_shortcuts_are_left_alone(desktop):
    desktop.sit(DRAW)
    taken = """() => ["ctrlKey", "metaKey", "altKey"].flatMap((held) =>
      ["d", "f", "p", "k", "n", "m", "h", "s", "ArrowLeft", "Enter"].filter((key) =>
        !document.body.dispatchEvent(
          new KeyboardEvent("keydown", { key, [held]: true, bubbles: true, cancelable: true }))))"""
    assert desktop.page.evaluate(taken) == []
    desktop.settle()
    assert desktop.taps_sent == []


def test_keys_type_into_a_text_field(desktop):
    desktop.open()
    desktop.tap("#invite-friend", "#name")
    desktop.page.keyboard.type("Mad? Fph kns")
    desktop.press("ArrowLeft", "!", "Enter")
    expect(desktop("#invitation bdi")).to_have_text("Mad? Fph kn!s")
    expect(desktop("[name=sound]")).to_be_checked()


def test_the_question_mark_lists_the_keys_and_no_card_moves_behind_a_panel(desktop):
    desktop.sit(DISCARD)
    desktop.press("ArrowLeft", "?")
    expect(desktop("#keys")).to_be_visible()
    desktop.press("k", "ArrowLeft", "Enter", "Escape")
    expect(desktop("#keys")).to_be_hidden()
    desktop.tap("#open-setup")
    assert desktop.focus == "stay"
    desktop.press("k", "Escape")
    assert desktop.taps_sent == ["pick KS", "setup", "show"]


def test_the_focus_is_in_sight_from_the_start_page_to_the_end_of_a_match(desktop):
    def play(*keys):
        for key in keys:
            phase = desktop.press(key)
            assert desktop.page.evaluate(FOCUS_SHOWS), (key, phase, desktop.focus)

    desktop.open()
    tab_to(desktop, "new")
    play("Enter")
    desktop.sit(UPCARD)
    play("p", "d", "ArrowLeft", "Enter")
    desktop.sit(DRAW)
    play("f", "ArrowLeft")
    desktop.sit(DISCARD)
    play("ArrowLeft", "k", "n")
    match = desktop.sit(DISCARD, pad=[(0, 99, "gin")])
    play("ArrowLeft", "k")
    assert (match.status, desktop.focus) == ("finished", "see-result")


def test_tab_and_enter_alone_play_a_turn(desktop):
    match = desktop.sit(DRAW)
    for element_id in ("stock", "sort", "card-KS", "knock"):
        tab_to(desktop, element_id)
        desktop.press("Enter")
        assert desktop.page.evaluate(FOCUS_SHOWS)
    assert (match.moves_since(DRAW), desktop.focus) == (["draw", "knock KS"], "next")
