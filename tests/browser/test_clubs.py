"""Two club nights, from the link to the standings, on pages that keep themselves up to date."""

import json
import re

import pytest
from playwright.sync_api import expect

from engine.card import text
from tests.browser.databases import BOTH, execute, server_on
from tests.site.deals import GIN, KNOCK, NARROW, UNDERCUT

pytestmark = pytest.mark.slow


@pytest.fixture
def site(server, tmp_path, database):
    with server_on(database, tmp_path, server) as running:
        yield running


@pytest.fixture
def newcomer(site, arrive):
    """In this order, so that the pages close before their server stops."""
    return lambda: arrive(stranger=True, at=site, reduced_motion="reduce")


@pytest.fixture
def player(newcomer):
    return newcomer()


def press(player, name):
    player.page.get_by_role("button", name=name).click()


def start_a_club(olga):
    olga.page.goto("/clubs/")
    olga.page.get_by_label("Club name").fill("Tuesday Gin")
    olga.page.get_by_label("Your name").fill("Olga")
    press(olga, "Start a club")
    return olga("#club-link").input_value()


def join(player, link, name):
    player.page.goto(link)
    player.page.get_by_label("Your name").fill(name)
    press(player, "Join")
    expect(player("#live h1")).to_have_text("Tuesday Gin")
    return player


def pair_the_first_round(olga):
    """The lots that were drawn on arrival are put in the order of the alphabet."""
    before = "SELECT count(*) FROM play_member a, play_member b"
    before += " WHERE a.id = play_attendance.member_id AND b.name < a.name"
    execute(olga.server, f"UPDATE play_attendance SET lot = ({before})")
    press(olga, "Pair the first round")


def table(player, round_number, number):
    return player(f"#round-{round_number} li").nth(number - 1)


def enter_result(player, first, second):
    player("#first").fill(str(first))
    player("#second").fill(str(second))
    press(player, "Save the result")
    player("#live").wait_for()


def standings(player):
    """By name: the place, wins and difference."""
    rows = player("#standings tbody tr").all_inner_texts()
    return {name: (place, *rest[:2]) for place, name, *rest in map(str.split, rows)}


@BOTH
def test_a_night_of_five_with_a_bye_a_late_arrival_real_cards_and_a_correction(
    player, audit, newcomer
):
    olga, link = player, start_a_club(player)
    olga("#names").fill("Cy, Di, Ed")
    press(olga, "Add them")
    expect(olga("#members li")).to_have_count(4)
    ann = join(newcomer(), link, "Ann")
    press(olga, "Start a night")
    olga("#medium-cards").check()
    press(ann, "I am here")
    expect(olga.page.get_by_role("checkbox", name="Ann")).to_be_checked()
    for name in ("Cy", "Di"):
        olga.page.get_by_role("checkbox", name=name).click()
    expect(olga("#attendance h2")).to_have_text("Who is here: 3")
    audit("ticking who is here")
    olga.page.get_by_role("checkbox", name="Ed").click()
    expect(olga("#attendance h2")).to_have_text("Who is here: 4")

    # Round 1 is played with real cards. Ann keeps her table's pad, and Olga sees it fill.
    expect(olga("#medium-cards"), "news leaves a choice as it was").to_be_checked()
    pair_the_first_round(olga)
    expect(ann("#my-news")).to_have_text("You play Ed")
    ann("#keep-score").click()
    ann("#deal").wait_for()
    olga.page.goto(ann.page.url)
    for scorer, follower, hand in ((ann, olga, 1), (olga, ann, 2)):
        expect(scorer("#deal")).to_contain_text(f"Hand {hand}")
        scorer("#knocker-0").check()
        scorer("#count-0").check()
        scorer("#against").fill("30")
        press(scorer, "Score the hand")
        expect(follower("#ledger tbody a, #ledger .hand-name")).to_have_count(hand)
    ann("#to-club").click()
    expect(ann("#my-news")).to_contain_text("You beat")

    # Bea comes late, and makes five. The other table's result goes in the wrong way round.
    bea = join(newcomer(), link, "Bea")
    press(bea, "I am here")
    olga("#to-club").click()
    table(olga, 1, 2).locator("a").click()
    enter_result(olga, 40, 105)
    table(olga, 1, 2).locator("a").click()
    audit("correcting a result")
    enter_result(olga, 105, 40)
    expect(table(bea, 1, 2)).to_contain_text(re.compile("Corrected by Olga.*was"))

    expect(olga("#attendance h2")).to_have_text("Who is here: 5")
    press(olga, "Next round")
    expect(bea("#my-news")).to_have_text("You play Di")
    expect(ann("#my-news")).to_have_text("You play Cy")
    expect(olga("#round-2 .bye")).to_contain_text("Ed has the bye")
    audit("a round in play")
    for number in (1, 2):
        table(olga, 2, number).locator("a").click()
        enter_result(olga, 100, 50)
    olga("#ending summary").click()
    press(olga, "End it now")
    expect(ann("#between-nights")).to_be_visible()
    assert standings(ann) == {
        "Cy": ("1", "2", "+115"),
        "Ann": ("2", "1", "+310"),
        "Bea": ("3", "1", "+50"),
        "Ed": ("4", "1", "−360"),
        "Di": ("5", "0", "−115"),
    }
    olga.page.get_by_role("link", name="Season").click()
    expect(olga("#rivals")).to_be_visible()
    audit("the season")


def stack_the_round(site):
    """Hands that the non-dealer can end at once, as Expert does. Seat 0 moves first."""
    pars = (GIN, 91), (KNOCK, -61), (NARROW, 2), (UNDERCUT, 29)
    hands = [
        (number % 2, text(deck), "0" * 32, "take QD,knock KC", par)
        for number, (deck, par) in enumerate(pars, 1)
    ]
    execute(
        site,
        f"UPDATE play_clubround SET dealt = '{json.dumps(hands)}'",
        f"UPDATE play_deal SET deck = '{text(GIN)}', dealer = 1",
        "UPDATE play_match SET turn = 0",
    )


def sit_down(player):
    player("#sit-down").click()
    player.page.wait_for_url("**/m/**")
    player.settle()


@BOTH
def test_a_duplicate_night_of_four(player, audit, newcomer):
    olga, link = player, start_a_club(player)
    ann, bea, cy = (join(newcomer(), link, name) for name in ("Ann", "Bea", "Cy"))
    press(olga, "Start a night")
    press(olga, "Everyone is here")
    expect(olga("#attendance h2")).to_have_text("Who is here: 4")
    olga("#duplicate").check()
    pair_the_first_round(olga)
    expect(olga("#my-news")).to_have_text("You play Ann")
    stack_the_round(olga.server)
    first_hands = []
    for north, south in ((ann, olga), (bea, cy)):
        expect(north("#standings .wins")).to_have_text(["0"] * 4)
        expect(north("#compare-1")).to_have_count(0)
        for each in (north, south):
            sit_down(each)
            first_hands.append(each.hand)
        for number, first in enumerate((north, south, north, south), 1):
            first.sees_phase("upcard")
            if (first, number) == (bea, 1):
                # She throws gin away, and knocks a turn later.
                bea.tap("#pile", "#card-AS", "#discard")
                cy.sees_phase("draw")
                cy.tap("#stock", "#card-9H", "#discard")
                bea.sees_phase("draw")
                bea.tap("#stock", "#card-KC", "#knock")
            else:
                first.tap("#pile", "#card-KC", "#knock")
            for each in (north, south):
                each.sees_phase("showdown" if number < 4 else "over")
                expect(each("#proof")).to_have_count(0)
                each.tap("#next") if number < 4 else each("#to-club").click()
    assert first_hands[:2] == first_hands[2:]

    olga("#compare-1").wait_for()
    assert standings(olga) == {
        "Cy": ("1", "1", "+2"),
        "Ann": ("2", "1", "+1"),
        "Olga": ("3", "0", "−1"),
        "Bea": ("4", "0", "−2"),
    }
    olga("#compare-1").click()
    expect(olga("#plays > section")).to_have_count(3)
    audit("a hand side by side")
    olga("#play-1 tbody a").first.click()
    olga("#step-on").click()
    expect(olga("#replay")).to_have_attribute("data-step", "1")


def test_the_big_screen_stays_awake(arrive):
    olga = arrive()
    start_a_club(olga)
    olga.page.add_init_script("navigator.wakeLock.request = async () => (window.awake = true)")
    olga.page.goto(f"{olga.page.url}screen/")
    assert olga.page.evaluate("window.awake")


def test_a_watcher_follows_a_table_that_is_dealt_anew_and_then_played_with_real_cards(arrive):
    olga = arrive()
    link = start_a_club(olga)
    ann, bea, watcher = (join(arrive(), link, name) for name in ("Ann", "Bea", "Cy"))
    press(olga, "Start a night")
    press(ann, "I am here")
    press(bea, "I am here")
    expect(olga("#attendance h2")).to_have_text("Who is here: 2")
    press(olga, "Pair the first round")
    watcher("#round-1 .watch").click()
    first_stream = watcher("#gallery").get_attribute("data-events")

    def switch(medium):
        olga("#round-1 .club-table").click()
        olga("#switching summary").click()
        olga(f"#medium-{medium}").check()
        press(olga, "Change it")

    switch("clock")
    expect(watcher("#gallery")).not_to_have_attribute("data-events", first_stream)
    ann.page.reload()
    sit_down(ann)
    expect(ann("#watchers")).to_have_text("1 watching")
    switch("cards")
    expect(watcher("#round-1")).to_contain_text("Real cards")
