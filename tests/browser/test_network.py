"""Slow and sleeping connections."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Gate
from tests.browser.staging import DISCARD, DOOMED, DRAW, GIN, UPCARD, sql


def slow_down(player):
    player.devtools.send("Network.enable")
    player.devtools.send(
        "Network.emulateNetworkConditions",
        {"offline": False, "latency": 400, "downloadThroughput": -1, "uploadThroughput": -1},
    )


def test_with_400_ms_of_latency_no_tap_is_lost_doubled_or_reordered(phone):
    match = phone.sit(DISCARD)
    slow_down(phone)
    phone.poke("#card-2C", "#card-4D", "#card-KS", "#card-KS", "#stock")
    phone.settle()
    assert phone.taps_sent == ["pick 2C", "pick 4D", "pick KS", "discard KS", "draw"]
    assert match.moves_since(DISCARD) == ["discard KS", "draw"]


def test_a_double_tap_on_the_stock_draws_once(phone):
    phone.sit(DRAW)
    gate = Gate(phone)
    phone.poke("#stock", "#stock")
    assert (gate.open(), phone.taps_sent) == ("discard", ["draw"])


def test_each_queued_tap_on_sort_moves_it_on(phone):
    phone.sit(DRAW)
    gate = Gate(phone)
    phone.poke("#sort", "#sort")
    gate.open()
    assert phone.taps_sent == ["sort suit", "sort rank"]


def test_a_card_lifts_before_the_reply_and_an_older_reply_does_not_drop_it(desktop):
    desktop.sit(DISCARD)
    gate = Gate(desktop)
    desktop.poke("#card-4D", "#card-KS")
    for _ in range(2):
        held = gate.next()
        assert desktop.lifted == ["KS"]
        expect(desktop("#deadwood")).to_have_text("Deadwood 18 → 8")
        expect(desktop("#knock:enabled")).to_have_text("Knock with 8")
        expect(desktop("#discard")).to_have_accessible_name("Discard king of spades")
        expect(desktop("#table")).to_have_attribute("aria-busy", "true")
        held.continue_()
    desktop.settle()
    assert desktop.lifted == ["KS"]


# Read in the click's own task, so that nothing can have come from the server yet.
SHOWN_AT_ONCE = """async selector => {
  const control = document.querySelector(selector);
  const parts = [control, ...control.children, ...document.querySelectorAll("#hand .face")];
  const look = () => parts.map((part) => {
    const { filter, opacity, transform, translate } = getComputedStyle(part);
    return [filter, opacity, transform, translate, part.getAnimations().length];
  }).join();
  const before = look();
  control.click();
  return look() !== before;
}"""


def test_every_tap_shows_before_the_server_has_answered(phone):
    gate = Gate(phone)
    for state, selectors in (
        (UPCARD, ("#hint", "#sort", "#card-KS", "#pile", "#card-KS", "#card-KS", "#stock")),
        (DISCARD, ("#card-KS", "#knock", "#next", "#open-setup", "#invite-friend", "#cancel")),
    ):
        phone.sit(state)
        for selector in selectors:
            gate.shut = True
            assert phone.page.evaluate(SHOWN_AT_ONCE, selector), selector
            gate.open()
            expect(phone("[data-pressed]")).to_have_count(0)


def test_a_thrown_card_goes_to_the_pile_at_once_and_comes_back_if_it_is_not_thrown(phone):
    phone.sit(GIN)
    phone.tap("#card-KS")
    home, gate = phone.centre("#card-KS .face"), Gate(phone)
    phone.poke("#discard")
    assert phone.centre("#card-KS .face") == pytest.approx(phone.centre("#pile"), abs=2)
    gate.open()
    assert phone.centre("#card-KS .face") == pytest.approx(home, abs=2)


@pytest.mark.parametrize(
    ("state", "taps", "sent"),
    [
        (DRAW, ["#card-KS", "#stock"], ["pick KS"]),
        (DOOMED, ["#card-KC", "#discard", "#stock"], ["pick KC", "discard KC"]),
    ],
    ids=["refusal", "showdown"],
)
def test_taps_queued_behind_a_surprise_are_forgotten(phone, state, taps, sent):
    phone.sit(state)
    gate = Gate(phone)
    phone.poke(*taps)
    gate.open()
    assert phone.taps_sent == sent


def test_a_woken_tab_shows_the_true_table_and_no_tap_lands_on_it_unseen(phone):
    match = phone.sit(DRAW)
    phone.hide_tab(True)
    phone.visitor.tap(match, "draw", "discard KS")
    gate = Gate(phone, "**/m/**")
    phone.hide_tab(False)
    phone.poke("#stock")
    gate.open()
    assert "KS" not in phone.hand
    expect(phone("#connection")).to_contain_text("your last tap was not made")
    assert match.moves_since(DRAW) == ["draw", "discard KS"]


def test_looking_away_keeps_what_was_being_chosen(phone):
    def look_away():
        with phone.page.expect_event("requestfinished"):
            phone.hide_tab(True)
            phone.hide_tab(False)

    phone.open()
    phone.poke("#level-easy")
    look_away()
    phone.tap("#new")
    expect(phone(".match-rules")).to_contain_text("Easy")
    phone.tap("#open-setup", "#options summary", "#rules-oklahoma")
    look_away()
    phone.tap("#invite-friend")
    expect(phone("#invitation")).to_contain_text("Oklahoma")
    phone("#name").fill("Ada")
    phone.poke("#invite")
    look_away()
    phone.tap("#save-name")
    expect(phone("#invitation bdi")).to_have_text("Ada")


def test_the_back_button_shows_the_true_table(phone):
    match = phone.sit(DRAW)
    phone.poke("#open-menu", "#menu a[href='/learn/']")
    phone.page.wait_for_url("**/learn/")
    phone.visitor.tap(match, "draw")
    phone.page.go_back()
    phone.sees_phase("discard")
    phone.visitor.tap(match, "knock KS")
    phone.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    phone.sees_phase("showdown")


def test_a_tab_whose_session_has_gone_returns_to_the_start_page(phone, server):
    phone.excused.append("status of 404")
    phone.sit(DRAW)
    key = phone.visitor.cookies["gin_session"]
    sql(server, "DELETE FROM django_session WHERE session_key = ?", key)
    phone.poke("#stock")
    expect(phone("#welcome #signed-out")).to_be_visible()
