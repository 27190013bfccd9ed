"""A broken line: whatever was pressed is sent again until it is answered, and is made once."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Gate
from tests.browser.staging import DISCARD, DRAW, stage


@pytest.fixture
def phone(phone):
    phone.excuse_network_failures()
    return phone


def recovers(player):
    expect(player("#connection")).to_be_empty()
    phase = player.settle()
    expect(player("[data-refused]")).to_have_count(0)
    return phase


def lose_the_reply(route):
    route.fetch()
    route.abort()


def test_taps_made_offline_are_made_when_the_network_returns(phone):
    match = phone.sit(DISCARD)
    phone.context.set_offline(True)
    phone.poke("#card-KS", "#card-KS")
    expect(phone("#connection")).to_contain_text("You are offline")
    phone.context.set_offline(False)
    assert (recovers(phone), match.moves_since(DISCARD)) == ("draw", ["discard KS"])


def test_a_tap_is_made_once_whether_its_request_or_its_reply_was_lost(phone):
    match = phone.sit(DRAW)
    gate = Gate(phone)
    phone.poke("#stock", "#card-KS")
    gate.next().abort()
    lose_the_reply(gate.next())
    gate.next().fulfill(status=502, body="bad gateway")
    expect(phone("#connection")).to_contain_text("not answering")
    gate.open()
    assert (recovers(phone), match.moves_since(DRAW), phone.lifted) == ("discard", ["draw"], ["KS"])
    *draws, pick = [request.post_data_json for request in phone.requests if request.post_data]
    assert draws == [draws[0]] * 4
    assert pick["id"] != draws[0]["id"]


def test_a_newcomer_whose_first_reply_is_lost_gets_one_match(arrive):
    player = arrive(stranger=True, reduced_motion="reduce")
    player.excuse_network_failures()
    player.open()
    gate = Gate(player)
    player.poke("#new")
    held = gate.next()
    first = held.fetch().text()
    player.context.clear_cookies(name="gin_session")
    held.abort()
    gate.open()
    recovers(player)
    assert player.match.id in first


def test_a_slow_line_says_so_and_a_silent_one_is_tried_again(phone):
    phone.page.clock.install()
    match = phone.sit(DRAW)
    gate = Gate(phone)
    phone.poke("#stock")
    gate.next()
    phone.page.clock.fast_forward(2500)
    expect(phone("#connection")).to_contain_text("slow")
    phone.page.clock.fast_forward(6000)
    expect(phone("#connection")).to_contain_text("not answering")
    gate.open()
    assert (recovers(phone), match.moves_since(DRAW)) == ("discard", ["draw"])


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_server_is_given_the_time_that_it_asks_for(phone, status):
    phone.page.clock.install()
    phone.sit(DRAW)
    gate = Gate(phone)
    phone.poke("#stock")
    gate.next().fulfill(status=status, headers={"Retry-After": "100"})
    expect(phone("#connection")).to_contain_text("busy")
    phone.page.clock.fast_forward(60_000)
    phone.hide_tab(True)
    assert phone.taps_sent == ["draw"]
    phone.page.clock.fast_forward(70_000)
    gate.open()
    assert recovers(phone) == "discard"


def test_a_tap_that_can_no_longer_be_made_says_so_until_the_next_tap(phone):
    match = phone.sit(DRAW)
    gate = Gate(phone)
    phone.poke("#pile")
    held = gate.next()
    phone.visitor.tap(match, "draw")
    held.abort()
    gate.open()
    refusal = phone(".refusal").inner_text().strip()
    for elsewhere in ([], ["discard KS"]):
        phone.visitor.tap(match, *elsewhere)
        with phone.page.expect_event("requestfinished"):
            phone.hide_tab(False)
        expect(phone("#version")).to_have_value(str(match.version))
        expect(phone(".refusal, #connection").filter(has_text=refusal)).to_be_visible()
    phone.tap("#sort")
    expect(phone(".refusal, #connection:not(:empty)")).to_have_count(0)
    assert match.moves_since(DRAW) == ["draw", "discard KS"]


def test_a_fault_in_the_server_is_not_repeated_and_the_card_comes_back(phone):
    phone.excused.append("status of 500")
    phone.sit(DISCARD)
    gate = Gate(phone)
    phone.poke("#card-KS", "#card-KS")
    gate.next().fulfill(status=500)
    expect(phone("#hand [aria-pressed=true]")).to_have_count(0)
    expect(phone("#connection")).to_contain_text("could not do that")
    assert phone.taps_sent == ["pick KS"]


def test_a_setting_that_meets_a_502_is_saved(phone):
    phone.page.goto("/faq/")
    gate = Gate(phone, "**/settings/")
    phone.poke("#open-menu", "[name=sound]")
    gate.next().fulfill(status=502)
    expect(phone("#menu #connection")).to_contain_text("not answering")
    with phone.page.expect_response(lambda reply: reply.ok):
        gate.next().continue_()
    phone.page.reload()
    expect(phone("[name=sound]")).not_to_be_checked()


def test_a_typed_name_outlasts_a_cut(phone):
    def save(name):
        phone("[name=name]").fill(name)
        phone.context.set_offline(True)
        phone.type("Enter")
        expect(phone("#connection")).to_contain_text("offline")
        phone.context.set_offline(False)

    phone.open()
    phone.tap("#invite-friend")
    save("Ada")
    expect(phone("#invitation bdi")).to_have_text("Ada")
    phone.page.goto("/data/")
    save("Grace")
    phone.page.wait_for_url("**/data/?saved")
    expect(phone("[name=name]")).to_have_value("Grace")


def test_steps_through_a_review_outlast_a_cut(phone):
    match = stage(phone.visitor, DISCARD)
    phone.visitor.tap(match, "knock KS")
    phone.page.goto(f"/m/{match.id}/hands/1/?step=0")
    phone.context.set_offline(True)
    phone.poke("#step-on", "#step-on")
    expect(phone("#connection")).to_contain_text("offline")
    expect(phone("#step-on")).to_have_attribute("data-pressed", "")
    phone.context.set_offline(False)
    expect(phone("#replay")).to_have_attribute("data-step", "2")


def test_a_reload_with_no_network_shows_our_own_page_and_then_the_table(arrive):
    player = arrive(service_workers="allow")
    player.excuse_network_failures()
    match = player.sit(DRAW)
    player.page.evaluate("navigator.serviceWorker.ready")
    player.visitor.tap(match, "draw")
    player.context.set_offline(True)
    player.page.reload()
    expect(player("#offline")).to_contain_text("Your matches are safe")
    assert player.page.evaluate("caches.keys()") == []
    player.context.set_offline(False)
    player.sees_phase("discard")
