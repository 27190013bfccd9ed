"""Two club nights, from the link to the standings, on pages that keep themselves up to date."""

import json
import re

import pytest
from playwright.sync_api import expect

from engine.card import text
from tests.browser.player import PHONE
from tests.browser.staging import sql
from tests.site.deals import GIN, KNOCK, NARROW, UNDERCUT

pytestmark = pytest.mark.slow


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


def table_of(player, round_number, name):
    # As plain text the name would match in any case, and Ed is in Finished.
    return player(f"#round-{round_number} li").filter(has_text=re.compile(name))


def enter_result(player, first, second):
    player("#first").fill(str(first))
    player("#second").fill(str(second))
    press(player, "Save the result")
    player("#live").wait_for()


def standings(player):
    rows = player("#standings tbody tr").all_inner_texts()
    return {name: (place, *rest) for place, name, *rest in map(str.split, rows)}


def tables(server, link, round_number):
    """Each as its id, its match and the names by seat. A bye has one name."""
    rows = sql(
        server,
        """SELECT t.id, t.match_id, a.name, b.name FROM play_clubtable t
        JOIN play_clubround r ON r.id = t.round_id JOIN play_member a ON a.id = t.first_id
        JOIN play_club c ON c.id = a.club_id LEFT JOIN play_member b ON b.id = t.second_id
        WHERE c.link = ? AND r.number = ? ORDER BY t.number""",
        *(link.split("/")[-2], round_number),
    )
    return [(row[0], row[1], [name for name in row[2:] if name]) for row in rows]


def knock_at_once(player):
    player.sees_phase("upcard")
    player.tap("#pile", "#card-KC", "#knock")


@pytest.mark.parametrize("player", [PHONE], ids=["touch"], indirect=True)
def test_a_night_of_five_with_a_bye_a_late_arrival_real_cards_and_a_correction(
    player, audit, arrive, server
):
    olga, link = player, start_a_club(player)
    olga("#names").fill("Cy, Di, Ed")
    press(olga, "Add them")
    expect(olga("#members li")).to_have_count(4)
    ann = join(arrive(), link, "Ann")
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
    press(olga, "Pair the first round")
    expect(ann("#my-news")).to_contain_text("You play")
    hers, other = sorted(tables(server, link, 1), key=lambda table: "Ann" not in table[2])
    ann("#keep-score").click()
    olga.page.goto(f"/clubs/tables/{hers[0]}/pad/")
    for scorer, follower, hand in ((ann, olga, 1), (olga, ann, 2)):
        expect(scorer("#deal")).to_contain_text(f"Hand {hand}")
        scorer(f"#knocker-{hers[2].index('Ann')}").check()
        scorer("#count-0").check()
        scorer("#against").fill("30")
        press(scorer, "Score the hand")
        expect(follower("#ledger tbody a, #ledger .hand-name")).to_have_count(hand)
    ann("#to-club").click()
    expect(ann("#my-news")).to_contain_text("You beat")

    # Bea comes late, and makes five. The other table's result goes in the wrong way round.
    bea = join(arrive(), link, "Bea")
    press(bea, "I am here")
    olga("#to-club").click()
    table_of(olga, 1, other[2][0]).locator("a").click()
    enter_result(olga, 40, 105)
    table_of(olga, 1, other[2][0]).locator("a").click()
    audit("correcting a result")
    enter_result(olga, 105, 40)
    expect(table_of(bea, 1, other[2][0])).to_contain_text(re.compile("Corrected by Olga.*was"))

    expect(olga("#attendance h2")).to_have_text("Who is here: 5")
    press(olga, "Next round")
    expect(bea("#my-news")).to_contain_text("You play")
    (_, _, (resting,)), *second_round = tables(server, link, 2)
    expect(olga("#round-2 .bye")).to_contain_text(resting)
    assert not {frozenset(it[2]) for it in second_round} & {frozenset(hers[2]), frozenset(other[2])}
    audit("a round in play")
    for _, _, names in second_round:
        table_of(olga, 2, names[0]).locator("a").click()
        enter_result(olga, 100, 50)
    press_to_end(olga)
    expect(ann("#between-nights")).to_be_visible()
    wins = {name: int(row[1]) for name, row in standings(ann).items()}
    winners = ["Ann", other[2][0], resting, *(names[0] for _, _, names in second_round)]
    assert wins == {name: winners.count(name) for name in ("Ann", "Bea", "Cy", "Di", "Ed")}
    olga.page.get_by_role("link", name="Season").click()
    expect(olga("#rivals")).to_be_visible()
    audit("the season")


def press_to_end(olga):
    olga("#ending summary").click()
    press(olga, "End it now")
    olga("#between-nights").wait_for()


def stack_the_round(server, match_id):
    """Hands that the non-dealer can end at once. Par is left as Expert made it."""
    round_id = sql(server, "SELECT deal_set FROM play_match WHERE id = ?", match_id)[0][0]
    hands = json.loads(sql(server, "SELECT dealt FROM play_clubround WHERE id = ?", round_id)[0][0])
    for hand, deck in zip(hands, (GIN, KNOCK, NARROW, UNDERCUT), strict=True):
        hand[1], hand[3] = text(deck), "take QD,knock KC"
    sql(server, "UPDATE play_clubround SET dealt = ? WHERE id = ?", json.dumps(hands), round_id)
    in_the_round = "match_id IN (SELECT id FROM play_match WHERE deal_set = ?)"
    sql(server, f"UPDATE play_deal SET deck = ? WHERE {in_the_round}", hands[0][1], round_id)
    return hands


@pytest.mark.parametrize("player", [PHONE], ids=["touch"], indirect=True)
def test_a_duplicate_night_of_four(player, audit, arrive, server):
    olga, link = player, start_a_club(player)
    players = {"Olga": olga} | {name: join(arrive(), link, name) for name in ("Ann", "Bea", "Cy")}
    press(olga, "Start a night")
    press(olga, "Everyone is here")
    expect(olga("#attendance h2")).to_have_text("Who is here: 4")
    olga("#duplicate").check()
    press(olga, "Pair the first round")
    olga("#sit-down").wait_for()
    both = tables(server, link, 1)
    hands = stack_the_round(server, both[0][1])
    first_hands = []
    for _, _, names in both:
        seated = [players[name] for name in names]
        expect(seated[0]("#standings .wins")).to_have_text(["0"] * 4)
        expect(seated[0]("#compare-1")).to_have_count(0)
        for each in seated:
            each("#sit-down").click()
            each.page.wait_for_url("**/m/**")
            each.settle()
        first_hands.append([each.hand for each in seated])
        for number, (dealer, *_) in enumerate(hands, 1):
            knock_at_once(seated[1 - dealer])
            for each in seated:
                each.sees_phase("showdown" if number < len(hands) else "over")
                expect(each("#proof")).to_have_count(0)
                each.tap("#next") if number < len(hands) else each("#to-club").click()
    assert first_hands[0] == first_hands[1]

    olga("#compare-1").wait_for()
    found = standings(olga)
    for north, other_north in zip(both[0][2], both[1][2], strict=True):
        assert found[north] == found[other_north], "the same cards, played alike, score alike"
        assert found[north][0].endswith("=")
    olga("#compare-1").click()
    expect(olga("#plays > section")).to_have_count(3)
    audit("a hand side by side")
    olga("#play-1 tbody a").first.click()
    olga("#step-on").click()
    expect(olga("#replay")).to_have_attribute("data-step", "1")
