"""Hints, reviews, and practice."""

import hashlib
import re

from playwright.sync_api import expect

from tests.browser.player import Gate
from tests.browser.staging import DISCARD, DRAW, THEIRS, UPCARD, Visitor, sql, stage


def review(player):
    match = stage(player.visitor, DISCARD)
    player.visitor.tap(match, "knock KS")
    player.page.goto(f"/m/{match.id}/hands/1/?step=0")
    return match


def at_step(player, step):
    expect(player("#replay")).to_have_attribute("data-step", str(step))


def test_a_hint_marks_a_move_and_gives_a_reason_but_moves_nothing(arrive):
    player = arrive()
    for state, by in ((UPCARD, "button"), (DRAW, "key"), (DISCARD, "button")):
        match = player.sit(state)
        player.tap("#hint") if by == "button" else player.press("H")
        expect(player(".hinted").first).to_be_visible()
        expect(player("#message.hint")).to_contain_text(re.compile(r"\w+ \w+ \w+"))
        assert match.moves_since(state) == []


def test_there_are_no_hints_against_a_friend(desktop, server):
    desktop.sit(DRAW, friend=Visitor(server))
    desktop.press("h")
    assert (desktop("#hint").count(), desktop.taps_sent) == (0, [])
    expect(desktop("#connection")).to_contain_text("no hints")


def test_a_review_steps_by_tap_with_both_hands_open_and_in_view(player):
    review(player)
    expect(player("#board")).to_be_in_viewport(ratio=1)
    expect(player("#board .spread [data-card]")).to_have_count(20)
    for button, step in (("on", 1), ("on", 2), ("back", 1), ("last", 5), ("on", 5), ("first", 0)):
        player.poke(f"#step-{button}")
        at_step(player, step)


def test_a_review_loses_no_arrow_key_and_keeps_its_place_over_a_reload(desktop):
    review(desktop)
    gate = Gate(desktop, "**/hands/1/?step=*")
    desktop.type("ArrowLeft", *["ArrowRight"] * 4, "ArrowLeft")
    gate.shut = False
    gate.next().continue_()
    at_step(desktop, 3)
    expect(desktop("#told")).to_contain_text("Computer threw")
    desktop.page.reload()
    at_step(desktop, 3)


def test_trying_again_changes_no_score_and_the_real_match_waits(phone):
    match = phone.sit(DISCARD)
    phone.tap("#card-KS", "#knock")
    phone.poke("#showdown a[href$='/hands/1/']")
    pad = match.pad
    phone.poke("#step-last")
    at_step(phone, 5)
    expect(phone("#try-again")).to_have_text("Try again from move 5")
    phone.poke("#step-back")
    at_step(phone, 4)
    phone.poke("#try-again")
    phone.sees_phase("discard")
    expect(phone("#bar")).to_contain_text("Practice")
    assert phone.tap("#card-KS", "#knock") == "over"
    phone.poke("#foot a")
    phone.sees_phase("showdown")
    assert (phone.match.id, match.pad) == (match.id, pad)


def test_swapping_seats_deals_me_the_computers_cards(desktop):
    review(desktop)
    desktop.poke("#swap-seats")
    expect(desktop("#hand [data-card]")).to_have_count(10)
    assert sorted(desktop.hand) == sorted(THEIRS.split())


def test_a_tab_whose_practice_has_gone_says_so(desktop, server):
    desktop.excused.append("status of 404")
    review(desktop)
    desktop.poke("#try-again")
    desktop.sees_phase("upcard")
    sql(server, "UPDATE play_seat SET visitor_id = NULL WHERE match_id = ?", desktop.match.id)
    desktop.poke("#pile")
    expect(desktop("main")).to_contain_text("last ten practice hands")


def test_the_text_shown_after_a_hand_matches_the_seal_shown_before(desktop):
    desktop.sit(DISCARD)
    seal = desktop("#table").get_attribute("data-seal")
    expect(desktop("#proof")).to_have_count(0)
    desktop.tap("#card-KS", "#knock")
    assert hashlib.sha256(desktop("#proof").text_content().encode()).hexdigest() == seal
