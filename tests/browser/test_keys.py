"""The keyboard."""

import pytest
from playwright.sync_api import expect

from engine.moves import Action
from tests.browser.player import Gate, sensible_move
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


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_each_letter_works_in_either_case(desktop, case):
    match = desktop.sit(UPCARD)
    desktop.press(case("p"))
    assert match.moves_since(UPCARD) == ["pass"]
    match = desktop.sit(DRAW)
    desktop.press(case("f"))
    assert match.moves_since(DRAW) == ["take"]
    match = desktop.sit(DRAW)
    desktop.press(case("d"), case("k"), case("n"), "ArrowLeft", case("k"))
    assert match.moves_since(DRAW) == ["draw", "knock KS"]
    desktop.press(case("n"))
    assert desktop.taps_sent[-1] == "next 1"
    desktop.press(case("m"))
    expect(desktop("[name=sound]")).not_to_be_checked()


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


def test_a_whole_match_is_played_by_keyboard_with_the_focus_always_in_sight(desktop):
    desktop.open()
    desktop("#options summary").press("Enter")
    desktop("#target-50").press("Space")
    tab_to(desktop, "new")
    phase, match = desktop.press("Enter"), desktop.match
    while True:
        assert desktop.page.evaluate(FOCUS_SHOWS), (phase, desktop.focus)
        if phase == "over":
            break
        if phase == "showdown":
            phase = desktop.press("n")
            continue
        move = sensible_move(match)
        if move.action in (Action.DISCARD, Action.KNOCK):
            while desktop.lifted != [str(move.card)]:
                desktop.type("ArrowLeft")
            assert desktop.page.evaluate(FOCUS_SHOWS)
        keys = {"draw": "d", "take": "f", "pass": "p", "discard": "Enter", "knock": "k"}
        phase = desktop.press(keys[move.action])
    assert (match.status, desktop.focus) == ("finished", "again")


def test_tab_and_enter_alone_play_a_turn(desktop):
    match = desktop.sit(DRAW)
    for element_id in ("stock", "sort", "card-KS", "knock"):
        tab_to(desktop, element_id)
        desktop.press("Enter")
        assert desktop.page.evaluate(FOCUS_SHOWS)
    assert (match.moves_since(DRAW), desktop.focus) == (["draw", "knock KS"], "next")
