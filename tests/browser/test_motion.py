"""Cards get to their places by moving there."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE
from tests.browser.staging import DISCARD, DOOMED, DRAW


def moved(motions):
    return {motion["card"] for motion in motions if motion.get("card") and motion["path"]}


def flights(motions):
    """The face-up stand-ins that travelled, in order."""
    flown = [m for m in motions if m["flown"] and len(set(m["path"])) > 1]
    return [m["flown"] for m in sorted(flown, key=lambda motion: motion["delay"])]


@pytest.fixture
def watcher(arrive):
    return arrive(settings={"pace": "normal"})


def test_cards_are_drawn_sorted_laid_off_and_dealt_by_moving(watcher):
    watcher.sit(DRAW)
    watcher.tap("#stock")
    assert "AC" in moved(watcher.motions())
    watcher.tap("#sort")
    assert len(moved(watcher.motions())) > 5
    watcher.tap("#card-KS")
    assert moved(watcher.motions()) == set()
    watcher.tap("#knock")
    delays = {m.get("card"): m["delay"] for m in watcher.motions() if m["path"]}
    assert delays["7H"] > delays["6H"] > delays["5H"]
    if watcher.tap("#next") != "showdown":
        assert moved(watcher.motions()) >= set(watcher.hand)


def test_my_throw_and_then_the_computers_turn_are_played_out(watcher):
    match = watcher.sit(DISCARD)
    watcher.tap("#card-4D", "#discard")
    faces = flights(watcher.motions())
    assert (faces[0], faces[-1]) == ("#c4D", f"#c{match.state.pile[-1]}")
    expect(watcher(".their-move")).to_contain_text("threw")
    expect(watcher(".stage > *")).to_have_count(0)


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["touch", "mouse"])
def test_a_tap_skips_the_rest_and_a_tap_on_the_stock_also_draws(arrive, size):
    player = arrive(size, settings={"pace": "relaxed"})
    match = player.sit(DISCARD)
    player.tap("#card-4D")
    player.page.evaluate("freeze()")
    player.poke("#discard")
    expect(player("#table[data-phase=draw]")).to_have_attribute("aria-busy", "true")
    player.poke("#message")
    expect(player(".stage > *")).to_have_count(0)
    player.poke("#stock")
    expect(player("#table")).to_have_attribute("data-phase", "discard")
    player.poke("#card-KS", "#discard")
    expect(player("#table[data-phase=draw]")).to_have_attribute("aria-busy", "true")
    player.poke("#stock")
    player.until(lambda: match.moves_since(DISCARD) == ["discard 4D", "draw", "discard KS", "draw"])


def test_a_tap_on_the_pile_does_not_take_a_card_that_is_still_in_the_air(arrive):
    player = arrive(settings={"pace": "relaxed"})
    player.sit(DISCARD)
    player.tap("#card-4D")
    player.page.evaluate("freeze()")
    player.poke("#discard")
    expect(player("#table[data-phase=draw] #pile .face")).to_have_css("opacity", "0")
    player.poke("#pile")
    expect(player("#pile .face")).to_have_css("opacity", "1")
    assert player.taps_sent[-1] == "discard 4D"


@pytest.mark.parametrize("by", ["tap", "Enter"])
def test_skipping_the_computers_knock_does_not_press_the_button_behind_it(watcher, by):
    watcher.sit(DOOMED)
    watcher.tap("#card-KC")
    watcher.page.evaluate("freeze()")
    watcher.type("Enter")
    expect(watcher(".stage .felt")).to_be_visible()
    expect(watcher(".score b").last).to_have_css("opacity", "0")
    watcher.poke("#next") if by == "tap" else watcher.type(by)
    expect(watcher(".stage .felt")).to_have_count(0)
    assert watcher.taps_sent[-1] == "discard KC"
    watcher.page.evaluate("thaw()")
    assert watcher.settle() == "showdown"


def test_the_pace_takes_effect_at_once_and_is_remembered(phone):
    phone.sit(DRAW)
    lengths = {}
    for pace in ("normal", "instant", "relaxed"):
        phone.choose(f"[value={pace}]")
        phone.tap("#sort")
        lengths[pace] = max((motion["duration"] for motion in phone.motions()), default=0)
    assert lengths["relaxed"] > lengths["normal"] > lengths["instant"] == 0
    phone.reload()
    expect(phone("html")).to_have_attribute("data-pace", "relaxed")


def test_nothing_moves_under_reduced_motion(arrive):
    player = arrive(settings={"pace": "normal"}, reduced_motion="reduce")
    player.sit(DRAW)
    expect(player("#card-KS .face")).to_have_css("transition-duration", "0s")
    player.tap("#stock", "#card-KS", "#knock", "#next")
    assert player.motions() == []


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_relaxed_pauses_before_each_of_the_computers_moves(arrive, motion):
    player = arrive(settings={"pace": "relaxed"}, reduced_motion=motion)
    player.sit(DISCARD)
    player.tap("#card-4D")
    with player.in_an_instant():
        player.poke("#discard")
        expect(player("#table[data-phase=draw] #pile .face")).to_have_css("opacity", "0")
        motions = player.motions()
        player.poke("#message")
    mine, draw, throw = sorted((m for m in motions if m["path"]), key=lambda m: m["delay"])[-3:]
    if motion == "reduce":
        assert all(len(set(each["path"])) <= 1 for each in motions)
    else:
        assert min(draw["duration"], throw["duration"]) > 500
    assert draw["delay"] - mine["delay"] >= 1400
    assert throw["delay"] - draw["delay"] - draw["duration"] >= 1399
