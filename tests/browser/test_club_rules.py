"""Club rules against the computer, their form, and the parts of typing that need a script."""

from playwright.sync_api import expect

from engine.card import card
from engine.round import Round
from engine.rules import Rules
from tests.browser.player import sensible_move
from tests.browser.staging import DISCARD, sql
from tests.site.deals import JUNK, deck
from tests.support.positions import idle_until

SMALL = (320, 454)


def near_the_wall():
    """Seat 0 holds nine melded cards and 5H, and has drawn TS. The computer has the last draw."""
    cards = list(deck(JUNK, "AS 2S 3S 8C 8D 8H TD JD QD 5H", upcard="7H", last_draw="TS"))
    cards[-4], cards[-3] = card("TS"), cards[-4]
    return idle_until(Round.deal(cards, 0, Rules(fiftieth_card=True, wall_redeals=True)), 3)


def test_the_eleven_card_deal_is_chosen_and_played_against_the_computer(arrive):
    phone = arrive(SMALL)
    phone.page.goto("/house-rules/new/")
    expect(phone("#eleven_card_deal")).to_be_hidden()
    phone("#rare-rules summary").click()
    phone("#eleven_card_deal").check()
    phone("[data-fills=gin_boxes][value='2']").click()
    phone("#game_bonus").fill("250")
    expect(phone("#shutout_bonus-caution")).to_contain_text("can pay less than a plain win")
    phone("[data-fills=shutout_bonus][value='300']").click()
    expect(phone("#shutout_bonus-caution")).to_be_empty()
    phone("#target").fill("1,000")
    phone("button:text('Save and use')").click()
    expect(phone("#new")).to_be_visible()
    phone.settle()
    phone.tap("#new")
    match, openings = phone.match, set()
    while len(openings) < 2:
        if (phase := phone.settle()) != "showdown":
            openings.add((phase, len(phone.hand), phone("#pile [data-card]").count()))
        while phase != "showdown":
            phase = phone.make(sensible_move(match))
        phone.tap("#next")
    assert openings == {("discard", 11, 0), ("draw", 10, 1)}


def test_the_fiftieth_card_is_taken_and_knocked_with_by_touch(arrive):
    phone = arrive(SMALL, settings={"pace": "normal"})
    match = phone.sit(near_the_wall())
    assert phone.tap("#card-TS", "#discard") == "fiftieth"
    expect(phone("#message")).to_contain_text("Last chance")
    assert phone.tap("#take") == "discard"
    phone.tap("#card-5H", "#card-5H")
    expect(phone("#message")).to_contain_text("you must knock")
    assert phone.tap("#knock") == "showdown"
    assert match.pad[0][0::2] == [0, "knock"]


def test_the_fiftieth_card_is_passed_by_key_and_the_same_player_deals_again(desktop):
    match = desktop.sit(near_the_wall())
    desktop.tap("#card-TS", "#discard")
    assert desktop.press("d") == "fiftieth"
    assert desktop.press("p") == "showdown"
    expect(desktop("#showdown")).to_have_attribute("data-outcome", "wall")
    desktop.press("n")
    assert (len(match.pad), match.state.dealer) == (1, 0)


def test_the_picker_counts_and_changes_whatever_the_server_can_read(phone):
    phone.page.goto("/analysis/")
    count = phone("[data-list=hand] small")
    phone("#hand").fill("QsKs ♥234, ace of clubs")
    expect(count).to_have_text("6")
    phone("#hand").fill("QsKs")
    for code in ("QS", "TD", "2C"):
        phone(f"#picker [value='{code}']").click()
    expect(phone("#hand")).to_have_value("KS 10D 2C")
    phone("#hand").fill("KS 7")
    phone("#picker [value=AS]").click()
    expect(phone("#connection")).to_contain_text("“7” has no suit")
    expect(phone("#hand")).to_have_value("KS 7")


def test_the_reader_of_a_hand_that_was_just_withdrawn_is_told_so(phone, arrive, server):
    match, reader = phone.sit(DISCARD), arrive(stranger=True)
    phone.tap("#card-KS", "#knock")
    phone.page.goto(f"/m/{match.id}/hands/1/")
    phone("button:text('Share')").click()
    reader.page.goto(phone("#share-link").input_value())
    reader.excused.append("status of 404")
    sql(server, "DELETE FROM play_share")
    reader("#step-on").click()
    expect(reader("h1")).to_have_text("This hand is not shared")
