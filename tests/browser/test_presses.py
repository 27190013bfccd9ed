"""A press does only what the player saw."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Gate
from tests.browser.staging import DISCARD, DRAW, GIN, UPCARD, Visitor

ANSWERED = "() => !document.querySelector('#play.htmx-request')"
# The layout is free to change, so the test itself puts the dangerous control under the finger.
PUT_UNDER = """([selector, [x, y]]) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`${selector} { position: fixed !important; z-index: 9; margin: 0 !important;
    inset: ${y - 22}px auto auto ${x - 40}px !important; width: 80px !important; }`);
  document.adoptedStyleSheets = [sheet];
}"""
ON_TOP = "([selector, point]) => Boolean(document.elementFromPoint(...point).closest(selector))"


def twice(player, first, arriving):
    """Press, and press the same place again once the reply has put `arriving` there."""
    point, sent = player.centre(first), len(player.taps_sent)
    player.page.evaluate(PUT_UNDER, [arriving, point])
    with player.in_an_instant():
        player.poke_at(point)
        player.page.wait_for_function(ANSWERED, polling=10)
        assert player.page.evaluate(ON_TOP, [arriving, point])
        assert player.page.evaluate("document.getElementById('table').ariaBusy") == "true"
        player.poke_at(point)
    phase = player.settle()
    assert len(player.taps_sent) == sent + 1, player.taps_sent
    return phase


def test_knock_twice_keeps_the_showdown_and_next_hand_twice_takes_nothing(player):
    player.sit(DISCARD)
    player.tap("#card-KS")
    assert twice(player, "#knock", "#next") == "showdown"
    twice(player, "#next", ".is-upcard #take, .is-draw #pile")


def test_resign_twice_does_not_answer_its_own_question(phone, server):
    match = phone.sit(DRAW, friend=Visitor(server))
    phone.tap("#open-pad")
    twice(phone, "#resign", "#resign-now")
    assert match.status == "playing"
    phone.tap("#resign-now")
    assert match.status != "playing"


def test_play_a_friend_twice_keeps_the_invitation(desktop):
    desktop.open()
    assert twice(desktop, "#invite-friend", "#cancel") == "waiting"


def test_discard_twice_is_no_answer_to_the_question_about_gin(desktop):
    match = desktop.sit(GIN)
    desktop.tap("#card-KS")
    twice(desktop, "#discard", "#discard")
    expect(desktop("#message")).to_contain_text("makes gin")
    desktop.tap("#discard")
    assert match.moves_since(GIN) == ["discard KS"]


@pytest.mark.parametrize("heap", ["#stock", "#pile"])
def test_a_double_click_on_a_pile_draws_once_and_is_not_scolded(desktop, heap):
    desktop.sit(DRAW)
    assert twice(desktop, heap, heap) == "discard"


def test_the_hold_outlasts_half_a_second_and_the_first_press_after_it_counts(phone):
    phone.sit(DISCARD)
    phone.tap("#card-KS")
    point = phone.centre("#knock")
    phone.page.evaluate(PUT_UNDER, ["#next", point])
    phone.page.evaluate("addEventListener('htmx:before:swap', () => window.came = Date.now())")
    phone.tap("#knock")
    assert phone.page.evaluate("Date.now() - came") > 500
    phone.poke_at(point)
    phone.settle()
    assert phone.taps_sent[-1] == "next 1"


def test_a_link_within_the_page_twice_does_not_start_a_new_match(phone):
    phone.sit(DISCARD, pad=[(0, 99, "gin")])
    phone.tap("#card-KS", "#knock")
    point = phone.centre("#see-result")
    phone.page.evaluate(PUT_UNDER, ["#finale:target #again", point])
    with phone.in_an_instant():
        phone.poke_at(point)
        expect(phone("#finale")).to_be_in_viewport(ratio=0.9)
        phone.page.evaluate("new Promise(requestAnimationFrame)")
        assert phone.page.evaluate(ON_TOP, ["#again", point])
        phone.poke_at(point)
    assert (phone.settle(), phone.taps_sent[-1]) == ("over", "knock KS")


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_key_twice_does_not_press_what_has_taken_the_focus(desktop, key):
    def strike_twice(arriving):
        sent = len(desktop.taps_sent)
        with desktop.in_an_instant():
            desktop.type(key)
            expect(desktop(arriving)).to_be_focused()
            desktop.type(key)
        desktop.settle()
        assert len(desktop.taps_sent) == sent + 1

    desktop.sit(DISCARD)
    desktop.press("ArrowLeft")
    strike_twice("#stock")
    assert desktop.press(key) == "discard"
    desktop.sit(DISCARD, pad=[(0, 99, "gin")])
    desktop.press("ArrowLeft")
    desktop("#knock").focus()
    strike_twice("#foot [data-focus]")


def test_deliberate_quick_play_is_never_held(player):
    match = player.sit(DRAW)
    with player.in_an_instant():
        for selector in ("#stock", "#sort", "#sort", "#card-KS", "#card-KS"):
            player.poke(selector)
            player.page.wait_for_function(ANSWERED, polling=10)
        player.poke("#stock")
    player.settle()
    assert match.moves_since(DRAW) == ["draw", "discard KS", "draw"]
    assert len(player.taps_sent) == 6


@pytest.mark.parametrize("thrower", ["#card-KS", "#discard"])
def test_a_throw_counts_when_the_reply_to_the_pick_comes_in_the_middle_of_it(desktop, thrower):
    match = desktop.sit(DISCARD)
    gate = Gate(desktop)
    desktop.poke("#card-KS")
    desktop.page.mouse.move(*desktop.centre(thrower))
    desktop.page.mouse.down()
    with desktop.in_an_instant():
        gate.shut = False
        gate.next().continue_()
        desktop.page.wait_for_function(ANSWERED, polling=10)
        desktop.page.mouse.up()
    desktop.settle()
    assert match.moves_since(DISCARD) == ["discard KS"]


def test_what_a_friends_move_brings_cannot_be_pressed_before_it_is_seen(phone, server):
    friend = Visitor(server)
    match = phone.sit(DISCARD, friend=friend)
    phone.tap("#card-KS", "#discard")
    with phone.in_an_instant():
        friend.tap(match, "draw", "discard QS")
        expect(phone("#pile")).to_have_attribute("value", "take QS")
        phone.poke("#pile")
    assert (phone.settle(), phone.tap("#pile")) == ("draw", "discard")


@pytest.mark.parametrize("opener", ["#open-menu", "#open-pad"])
def test_a_tap_behind_a_drawer_only_closes_it(arrive, opener):
    phone = arrive((700, 664))
    match = phone.sit(DISCARD)
    phone.tap("#card-KS")
    phone.page.evaluate(PUT_UNDER, ["#discard", point := (350, 650)])
    phone.tap(opener)
    assert phone("dialog[open]").bounding_box()["height"] < 630
    with phone.in_an_instant():
        phone.poke_at(point)
        expect(phone("dialog[open]")).to_have_count(0)
        phone.poke_at(point)
    assert (phone.settle(), phone.taps_sent) == ("discard", ["pick KS"])
    phone.poke_at(point)
    phone.settle()
    assert match.moves_since(DISCARD) == ["discard KS"]


def test_the_score_pad_stays_modal_when_a_showdown_arrives_behind_it(phone, server):
    friend = Visitor(server)
    match = phone.sit(DISCARD, friend=friend)
    phone.page.evaluate("delete Element.prototype.moveBefore")  # As in Safari.
    phone.tap("#open-pad")
    phone.visitor.tap(match, "knock KS")
    phone.sees_phase("showdown")
    expect(phone("#side:modal")).to_be_visible()


def test_nothing_behind_a_question_can_be_pressed_or_focused_even_without_inert(desktop):
    desktop.sit(UPCARD)
    desktop.tap("#open-setup")
    desktop.poke_at(desktop.centre("#sort"))
    desktop.page.evaluate(
        """() => {
          const pass = document.getElementById("pass");
          pass.click();
          document.activeElement.blur();
          pass.dispatchEvent(new FocusEvent("focusin", { bubbles: true }));
        }"""
    )
    desktop.settle()
    assert (desktop.taps_sent, desktop.focus) == (["setup"], "stay")


def test_a_link_twice_does_not_press_the_button_on_the_next_page(phone):
    phone.page.goto("/data/erase/")
    button = "main form button"
    point = phone.centre(button)
    phone.page.goto("/data/")
    phone.page.evaluate(PUT_UNDER, ["a[href='/data/erase/']", point])
    with phone.in_an_instant():
        with phone.page.expect_navigation():
            phone.poke_at(point)
        phone.poke_at(point)
        expect(phone(button)).to_have_attribute("aria-disabled", "true")
    assert [request for request in phone.requests if request.method == "POST"] == []
    phone.poke(button)
    phone.page.wait_for_url("**/erase/?done")


def test_a_plain_form_shows_its_press_and_is_sent_once(desktop):
    desktop.page.goto("/statistics/reset/")
    shown = desktop.page.evaluate(
        """async () => {
          const button = document.querySelector("main form button");
          button.click();
          button.click();
          return button.hasAttribute("data-pressed");
        }"""
    )
    desktop.page.wait_for_url("**/statistics/")
    assert shown
    assert len([request for request in desktop.requests if request.method == "POST"]) == 1
