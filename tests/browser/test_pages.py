"""Every page and phase passes axe-core, has a title, and fits its width."""

import re

import pytest
from playwright.sync_api import expect

from engine.rules import Rules
from tests.browser.staging import DISCARD, DOOMED, DRAW, GIN, UPCARD, Visitor


@pytest.fixture
def player(arrive):
    return arrive(touch=False, settings={"tracker": True})


def test_axe_finds_nothing_in_any_phase(player, audit):
    player.open()
    player.poke("#options summary")
    audit("start")
    player.sit(UPCARD)
    audit("upcard")
    player.sit(DRAW, pad=[(0, 12, "knock"), (None, 0, "wall")])
    player.tap("#card-KS")
    audit("draw, with a refusal")
    player.tap("#stock", "#card-KS", "#hint")
    audit("discard, with a hint")
    player.tap("#knock")
    audit("showdown")
    player.sit(GIN, pad=[(0, 90, "gin")])
    player.tap("#card-KS", "#discard")
    audit("the question about gin")
    assert player.tap("#knock") == "over"
    audit("match end")


def test_axe_finds_nothing_in_any_panel(player, audit):
    player.excuse_network_failures()
    player.sit(DRAW, pad=[(0, 12, "knock")])
    player.poke("#open-pad", "#moves summary", "#seal summary")
    audit("score pad")
    player.type("Escape")
    player.poke("#open-menu")
    audit("menu")
    player.type("Escape", "?")
    audit("keys")
    player.type("Escape")
    player.tap("#open-setup")
    audit("new game")
    player.tap("#stay")
    player.context.set_offline(True)
    expect(player("#connection")).not_to_be_empty()
    audit("offline")


def test_axe_finds_nothing_between_friends(player, audit, arrive, server):
    player.open()
    player.tap("#invite-friend")
    audit("invitation")
    player.page.goto(player("#invite").input_value())
    audit("own invitation")
    host = arrive()
    host.open()
    host.tap("#invite-friend")
    player.page.goto(host("#invite").input_value())
    audit("join")
    player.sit(DISCARD, friend=Visitor(server), name="Ada")
    player.tap("#card-4D", "#discard")
    audit("waiting")
    player.tap("#open-pad", "#resign")
    audit("resign")
    player.tap("#resign-now", "#rematch")
    audit("rematch")


def test_axe_finds_nothing_in_a_players_records(player, audit):
    match = player.sit(DOOMED, pad=[(1, 90, "gin")])
    player.tap("#card-KC", "#discard")
    hand = f"/m/{match.id}/hands/2/"
    for path in ("/tables/", "/history/", f"/m/{match.id}/pad/", f"{hand}deal/", f"{hand}?step=3"):
        player.page.goto(path)
        audit(path)
    player.poke("#swap-seats")
    player.page.wait_for_url(re.compile("/m/[0-9a-f]+/$"))
    audit("practice")
    player.page.goto("/statistics/")
    expect(player("#grade")).to_be_visible()
    audit("statistics")


def test_axe_finds_nothing_in_hollywood(player, audit):
    player.sit(
        DISCARD._replace(rules=Rules(hollywood=True)), pad=[(0, 100, "gin"), (0, 9, "knock")]
    )
    player.tap("#card-KS", "#knock")
    audit("a Hollywood showdown")


def test_a_position_is_tapped_in_and_axe_finds_nothing_on_the_board(player, audit):
    player.page.goto("/analysis/")
    player("#hand").fill("2♣, 3c 4c 9d 9h 9s 5h 6h 10s kd")
    for tapped in ("[value=TS]", "[value=AS]", "[data-list=they_threw]", "[value='7H']"):
        player(f"#picker {tapped}").click()
    expect(player("#hand")).to_have_value("2C 3C 4C 9D 9H 9S 5H 6H KD AS")
    player("#analyse").click()
    expect(player("#options .best")).to_have_attribute("data-move", "take")
    audit("the analysis board")


def test_axe_finds_nothing_in_the_guide_the_account_or_an_error(player, audit):
    player.excused.append("status of 40[04]")
    guide = ("/how-to-play/", "/faq/", "/rules/")
    guide += ("/how-to-play/oklahoma/", "/how-to-play/hollywood/", "/house-rules/new/")
    for path in (*guide, "/records/", "/statistics/reset/", "/data/erase/", "/nowhere/", "/data/"):
        player.page.goto(path)
        player("details").evaluate_all("all => all.forEach(part => part.open = true)")
        audit(path)
    player("[name=name]").fill("bell\u0007")
    player("[name=name]").press("Enter")
    expect(player(".notice")).to_be_visible()
    audit("a refused name")


def test_the_rules_have_a_button_that_prints_them(desktop):
    desktop.page.goto("/rules/")
    desktop.page.evaluate("void (window.print = () => document.title = 'printed')")
    desktop.poke("#print")
    expect(desktop.page).to_have_title("printed")
