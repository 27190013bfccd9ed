"""House rules made on a small phone, and a Hollywood match between friends under them."""

from playwright.sync_api import expect

from engine.card import text
from tests.browser.player import DESKTOP
from tests.browser.staging import DISCARD, sql

SMALL = (320, 454)
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("#bar, .pad td")]
  .filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.outerHTML.slice(0, 80))"""
# Each hand's winner, who knocks for 55, and what the host is then told.
EVENING = (
    (0, "Scored in game 1."),
    (0, "Scored in games 1 and 2. You win game 1!"),
    (1, "Scored in game 2."),
    (1, "Scored in games 2 and 3. Bob wins game 2."),
    (1, "Scored in game 3. Bob wins game 3."),
)


def stack_the_deal(match, winner):
    """Turn the hand that has just been dealt into one where this seat is about to knock."""
    deal = (
        "UPDATE play_deal SET deck = ?, dealer = ?, moves = ? WHERE match_id = ? AND outcome = ''"
    )
    moves = ",".join(map(str, DISCARD.moves))
    sql(match.server, deal, text(DISCARD.deck), 1 - winner, moves, match.id)
    turn = "UPDATE play_match SET turn = ?, version = version + 1 WHERE id = ?"
    sql(match.server, turn, winner, match.id)


def test_friends_play_a_hollywood_match_by_house_rules(arrive):
    players = host, guest = arrive(SMALL), arrive(DESKTOP)
    host.page.goto("/house-rules/new/?rules=classic")
    host("[data-fills=hand_bonus][value='10']").click()
    host("#hollywood").check()
    host("#name").fill("Gran’s")
    host("button:text('Save and use')").click()
    expect(host("#options > summary")).to_have_text("Rules: Gran’s", use_inner_text=True)
    host.settle()
    host.tap("#invite-friend")
    guest.page.goto(host("#invite").input_value())
    expect(guest("main")).to_contain_text("Each hand won adds 10 at the end.")
    guest("[name=name]").fill("Bob")
    guest("button:text-is('Join')").click()
    expect(host("#open-pad .scoreboard")).to_be_visible()

    match = host.match
    for number, (winner, told) in enumerate(EVENING):
        for player in players if number else ():
            player.sees_phase("showdown")
            player.tap("#next")
        stack_the_deal(match, winner)
        expect(players[winner]("#version")).to_have_value(str(match.version))
        players[winner].settle()
        players[winner].tap("#card-KS", "#knock")
        expect(host("#entered")).to_have_text(told)
        expect(host(".scoreboard").first.locator(".entered")).to_have_count(1 + ("games" in told))

    expect(guest("#finale .ending")).to_contain_text("You win the match!")
    expect(host("#finale .ending")).to_contain_text("Over all three, Bob is 165 points ahead.")
    totals = host(".three-games tfoot tr").last.locator("td")
    expect(totals).to_have_text(["330", "0", "65", "230", "0", "330"])
    assert host.page.evaluate(TOO_WIDE) == []
