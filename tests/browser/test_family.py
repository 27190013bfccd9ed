"""Two people side by side: a hand on one device, and the form that names them."""

import re

import pytest
from playwright.sync_api import expect

from engine.card import cards_in, text
from tests.browser.staging import DISCARD, sql

SMALL = (320, 454)


@pytest.fixture
def player(phone):
    """The one whose pages are audited."""
    return phone


def start(player, path):
    player.page.goto(path)
    player("#first").fill("Ann")
    player("#second").fill("Bob")


def test_a_hand_on_one_device_sends_no_hidden_card(phone, audit):
    start(phone, "/one-device/")
    audit("one device", [SMALL])
    phone("#start").click()
    phone.sees_phase("covered")
    phone.settle()
    audit("cover", [SMALL])
    match = phone.match
    stack = "UPDATE play_deal SET deck = ? WHERE match_id = ?"
    sql(match.server, stack, text(DISCARD.deck), match.id)

    def tap(selector):
        with phone.page.expect_response("**/tap/") as reply:
            phase = phone.tap(selector)
        state, sent = match.state, reply.value.text()
        known = {str(card) for card in (*state.pile, *cards_in(state.hands[state.turn]))}
        named = set(re.findall(r"\b[2-9ATJQK][CDHS]\b", sent))
        assert state.over or named <= known, selector
        assert bool(named) == (phase != "covered"), selector
        return phase

    tap("#uncover")
    assert (phone.reload(), tap("#uncover")) == ("covered", "upcard")
    phone.page.goto("/faq/")
    phone.page.go_back()
    phone.sees_phase("covered")
    phone.settle()
    tap("#uncover")
    assert tap("#pass") == "covered"
    tap("#uncover")
    expect(phone(".their-move")).to_contain_text(re.compile("(Ann|Bob) passed"))
    tap("#pass")
    tap("#uncover")
    tap("#stock")
    best = min(phone("[data-knock][data-leaves]").all(), key=lambda it: it.get_attribute("id"))
    tap(f"#{best.get_attribute('id')}")
    assert tap("#knock") == "showdown"
    expect(phone("#showdown")).to_contain_text(re.compile("Ann.*Bob|Bob.*Ann", re.DOTALL))
    expect(phone("#showdown")).not_to_contain_text(re.compile(r"\byou\b", re.IGNORECASE))


@pytest.mark.parametrize("path", ["/scorepad/", "/one-device/"])
def test_typed_names_outlast_a_trip_to_the_house_rules(phone, path):
    phone.visitor.post("/scorepad/", first="Old", second="Names", rules="standard")
    start(phone, path)
    for come_back in (phone.page.go_back, phone("button:text('Save and use')").click):
        phone("#options > summary").click()
        phone("#own-rules").click()
        phone.page.wait_for_url("**/house-rules/new/*")
        come_back()
        expect(phone("#first")).to_have_value("Ann")
        expect(phone("#second")).to_have_value("Bob")


def test_so_do_the_names_of_a_new_club(phone):
    phone.page.goto("/clubs/")
    phone("#club-name").fill("Tuesday & Co")
    phone("main [name=name]").fill("Olga")
    phone("#options > summary").click()
    phone("#own-rules").click()
    phone("#name").fill("Ours")
    phone("button:text('Save and use')").click()
    expect(phone("#club-name")).to_have_value("Tuesday & Co")
    expect(phone("main [name=name]")).to_have_value("Olga")
    expect(phone(".chosen-rules b:visible")).to_have_text("Ours")
