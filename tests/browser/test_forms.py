"""Every form waits out a broken line, and what is waiting outlasts a reload."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Gate
from tests.browser.staging import DISCARD, DRAW, stage

TEN = "2C+3C+4C+9D+9H+9S+AS+5H+6H+KD&they_threw=KS"
HANDS = "#ledger tbody a"


@pytest.fixture
def phone(phone):
    phone.excuse_network_failures()
    return phone


def fill_in_a_hand(player, against="21"):
    player.page.goto("/scorepad/")
    player.poke("#start")
    player.poke("#knocker-0", "#count-4")
    player("#against").fill(against)


def press_offline(player, *selectors):
    player.context.set_offline(True)
    player.poke(*selectors)
    expect(player("#connection")).to_contain_text("offline")


def reload_before_it_is_sent(player, pattern, *selectors):
    player.page.route(pattern, lambda r: r.abort() if r.request.post_data else r.continue_())
    player.poke(*selectors)
    expect(player("#connection")).to_contain_text("not answering")
    player.page.evaluate("freeze()")
    player.page.unroute(pattern)
    player.page.reload()


def test_a_hand_scored_offline_is_entered_when_the_line_returns(phone):
    fill_in_a_hand(phone)
    press_offline(phone, "#enter")
    expect(phone("#against")).to_have_value("21")
    phone.context.set_offline(False)
    expect(phone("#standing dd")).to_have_text(["17", "0"])


@pytest.mark.parametrize(
    ("path", "selectors", "then"),
    [
        ("/faq/", ["#open-menu", "#language [value=de]"], "html[lang=de]"),
        ("/statistics/reset/", ["main form button"], "h1:text-is('Statistics')"),
        ("/data/erase/", ["main form button"], "h1:text('is erased')"),
        ("/devices/", ["[name=make][value=key]"], "#key"),
        (f"/analysis/?hand={TEN}", ["#analyse"], "#analyse:not([data-pressed])"),
    ],
    ids=["language", "reset", "erase", "key", "analysis"],
)
def test_any_form_waits_for_the_line(phone, path, selectors, then):
    phone.page.goto(path)
    press_offline(phone, *selectors)
    phone.context.set_offline(False)
    expect(phone(then)).to_be_visible()
    expect(phone("#connection")).to_be_empty()


def test_a_refusal_is_shown_from_one_request_and_the_form_works_again(phone):
    phone.excused.append("status of 400")
    fill_in_a_hand(phone, against="99")
    phone.poke("#enter")
    expect(phone(".notice")).to_contain_text("from 0 to 98")
    assert len([it for it in phone.requests if "against" in (it.post_data or "")]) == 1
    phone("#against").fill("9")
    phone.poke("#enter")
    expect(phone("#standing dd")).to_have_text(["5", "0"])


def test_a_fault_in_the_server_leaves_what_was_typed(phone):
    phone.excused.append("status of 500")
    fill_in_a_hand(phone)
    gate = Gate(phone, "**/scorepad/*/")
    phone.poke("#enter")
    gate.next().fulfill(status=500)
    expect(phone("#connection")).to_contain_text("could not do that")
    gate.shut = False
    phone.poke("#enter")
    expect(phone(HANDS)).to_have_count(1)


def test_back_from_an_answer_leads_to_its_form(phone):
    phone.page.goto("/devices/")
    phone.poke("[name=make][value=link]")
    expect(phone("#code")).to_be_visible()
    phone.page.evaluate("history.back()")
    expect(phone("[name=make][value=link]")).to_be_visible()


def test_a_form_that_leads_to_a_place_on_its_own_page_loads_it_afresh(phone):
    match = stage(phone.visitor, DISCARD)
    phone.visitor.tap(match, "knock KS")
    phone.page.goto(f"/m/{match.id}/hands/1/?step=0")
    phone.poke("#share")
    expect(phone("#share-link")).to_be_in_viewport()
    phone.poke("#withdraw")
    expect(phone("#share")).to_be_visible()


def test_a_waiting_hand_outlasts_a_reload(phone):
    fill_in_a_hand(phone)
    reload_before_it_is_sent(phone, "**/scorepad/*/", "#enter")
    expect(phone(HANDS)).to_have_count(1)


def test_a_waiting_setting_outlasts_a_reload(phone):
    phone.page.goto("/faq/")
    reload_before_it_is_sent(phone, "**/settings/", "#open-menu", "[name=tracker]")
    expect(phone("[name=tracker]")).to_be_checked()


def test_a_club_waits_for_the_line_and_owns_up_to_a_tick_lost_in_a_reload(phone):
    phone.page.goto("/clubs/")
    phone("#club-name").fill("Tuesday Gin")
    press_offline(phone, "#start")
    phone.context.set_offline(False)
    phone.poke("button:text('Start a night')")
    reload_before_it_is_sent(phone, "**/clubs/nights/*/", ".ticks button")
    expect(phone("#connection")).to_contain_text("may not have been made")
    phone.page.evaluate("thaw()")
    phone.poke(".ticks button")
    expect(phone(".ticks button")).to_be_checked()
    phone.until(lambda: phone.page.evaluate("!sessionStorage.waiting"))
    phone.page.reload()
    expect(phone("#connection")).to_be_empty()


def test_waiting_moves_outlast_a_reload(phone):
    match = phone.sit(DRAW)
    reload_before_it_is_sent(phone, "**/tap/", "#stock", "#card-KS", "#card-KS")
    assert (phone.settle(), match.moves_since(DRAW)) == ("draw", ["draw", "discard KS"])


def test_a_move_that_was_overtaken_during_the_reload_is_refused(phone):
    match = phone.sit(DRAW)
    phone.visitor.tap(match, "draw", "discard KS")
    reload_before_it_is_sent(phone, "**/tap/", "#stock")
    expect(phone("[data-refused]")).to_have_count(1)
    assert match.moves_since(DRAW) == ["draw", "discard KS"]


def test_an_erasure_that_was_walked_away_from_is_not_sent_and_the_page_says_so(phone):
    match = stage(phone.visitor, DRAW)
    phone.page.goto("/data/erase/")
    phone.page.route("**/erase/", lambda route: route.abort())
    phone.poke("main form button")
    expect(phone("#connection")).to_contain_text("not answering")
    assert phone.open(f"/m/{match.id}/") == "draw"
    expect(phone("#connection")).to_contain_text("may not have been made")
    phone.reload()
    expect(phone("#connection")).to_be_empty()
