"""What the room shows: no score cut short, the player's own looks, and their own dates."""

import pytest
from playwright.sync_api import expect

from engine.rules import Rules
from tests.browser.fitting import SIZES, misfits
from tests.browser.player import DESKTOP, PHONE
from tests.browser.staging import DISCARD, DRAW, UPCARD, Visitor, sql, stage
from tests.support.positions import idle_until, position

NEARLY_WON = [(0, 90, "gin")]
CLIPPED = """selector => [...document.querySelectorAll(selector)].filter((part) => {
  const { left, right, width } = part.getBoundingClientRect();
  const cut = part.scrollWidth > part.clientWidth + 1 || (
    getComputedStyle(part).overflowY !== "visible" && part.scrollHeight > part.clientHeight + 1);
  return width && (cut || left < 0 || right > innerWidth);
}).map((part) => part.textContent)"""
SCORES = ".sum, .score b, .spread-count, .final-score dd, .pad td, .pad tfoot th"
LATEST_IN_VIEW = """() => {
  const list = document.querySelector(".latest").getBoundingClientRect();
  return [...document.querySelectorAll(".latest li")]
    .map((move) => [move.textContent, move.getBoundingClientRect()])
    .filter(([, box]) => box.left < list.right - 1)
    .sort(([, one], [, other]) => one.top - other.top)
    .map(([text, box]) => box.top > list.top - 1 && box.bottom < list.bottom + 1 ? text : "cut");
}"""
SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.fixture
def player(arrive):
    return arrive(touch=False)


def style(part, name):
    return part.first.evaluate("(part, name) => getComputedStyle(part)[name]", name)


def test_no_score_is_clipped_even_for_a_doubled_undercut_by_the_widest_name(player, server):
    doubled = position(
        "3H 4H 5H 9C 9D 9S AS 2C 4D KS",
        "AD 2D 3D 7C 7S 7H TC JC QC 2H",
        upcard="TS",
        stock="AC",
        moves="pass, pass, draw",
        rules=Rules.preset("oklahoma"),
    )
    for pad, phase in (([(0, 140, "gin")], "showdown"), ([(1, 140, "gin")], "over")):
        match = stage(player.visitor, doubled, friend=Visitor(server), name="W" * 24, pad=pad)
        player.visitor.tap(match, "knock KS")
        assert player.open(f"/m/{match.id}/") == phase
        expect(player(".sum")).to_contain_text("× 2")
        if phase == "showdown":
            assert misfits(player, "doubled undercut") == []
        for size in SIZES:
            player.resize(size)
            assert player.page.evaluate(CLIPPED, SCORES) == [], size
            assert player.page.evaluate(SIDEWAYS) == 0, size


def test_a_match_ends_on_its_last_showdown_and_then_on_its_result(player):
    player.sit(DISCARD, pad=NEARLY_WON, level="easy")
    assert player.tap("#card-KS", "#knock") == "over"
    for size in SIZES:
        player.resize(size)
        player.page.evaluate("scrollTo(0, 0)")
        for part in ("#showdown", "#see-result"):
            expect(player(part)).to_be_in_viewport(ratio=1)
        expect(player("#verdict")).not_to_be_in_viewport()
        player.poke("#see-result")
        for part in ("#verdict", ".final-score", "#again", "#step-up"):
            expect(player(part)).to_be_in_viewport(ratio=0.99)
    expect(player(".final-score dd")).to_have_text([str(90 + 55 + 200 + 50), "0"])
    player.tap("#step-up")
    expect(player(".nameplate")).to_contain_text("Casual")


def test_the_front_door_fits_over_a_match_in_play(player):
    match = player.sit(DRAW)
    player.page.goto("/faq/")
    player.poke(".masthead a[href='/new/']")
    for size in SIZES:
        player.resize(size)
        for part in (player("#new"), player("#stay"), *player(".door .way").all()):
            expect(part).to_be_in_viewport(ratio=0.99)
    player.poke("#options summary", "#rules-oklahoma", "#target-50")
    expect(player("#options .chosen b:visible")).to_have_text(["Oklahoma", "to 50"])
    player.open("/")
    assert player.match.id == match.id


def test_every_screen_shows_the_level_and_the_target(player):
    player.sit(DRAW, level="expert")
    for size in SIZES:
        player.resize(size)
        expect(player(".nameplate").get_by_text("Expert")).to_be_in_viewport()
        expect(player(".goal:visible")).to_have_text("to 100")
        expect(player("#sort")).to_have_text("Sort: melds")


def test_a_review_marks_both_cards_and_keeps_everything_in_view(player):
    missed_gin = position(
        "3H 4H 5H 9C 9D 9S AS 2S 3S KS",
        "AD 2D 3D 7C 7S 7H TC JC QC KH",
        upcard="8S",
        stock="6H 7D",
        moves="pass, pass, draw, discard 9C, draw",
    )
    friend = Visitor(player.server)
    match = stage(player.visitor, missed_gin, friend=friend)
    friend.tap(match, "knock KH")
    player.page.goto(f"/m/{match.id}/hands/1/?step=3")
    expect(player("#board .played")).to_have_attribute("data-card", "9C")
    expect(player("#board .better")).to_have_attribute("data-card", "KS")
    for size in SIZES:
        player.resize(size)
        expect(player("#board")).to_be_in_viewport(ratio=0.99)
    player.poke("#step-last")
    expect(player(".discards .label")).to_have_text(["8", "9"])


def test_four_colour_suits_are_the_same_in_a_sentence(arrive):
    player = arrive(DESKTOP, settings={"four_colour": True})
    player.sit(DRAW)
    on_cards = style(player("#cJD"), "fill")
    assert style(player(".latest .diamonds svg"), "fill") == on_cards
    assert on_cards != style(player("#cJH"), "fill")
    assert style(player("#message .diamonds"), "color") == on_cards


def test_the_latest_moves_beside_the_table_are_whole_or_out_of_sight(desktop):
    desktop.sit(idle_until(UPCARD, 20), pad=[(0, 9, "knock")] * 4)
    moves, counts = desktop("#moves li").all_text_contents(), set()
    for height in range(500, 1000, 13):
        desktop.resize((1280, height))
        shown = desktop.page.evaluate(LATEST_IN_VIEW)
        assert shown == moves[len(moves) - len(shown) :]
        counts.add(len(shown))
    assert {0, 1, 8} <= counts


def test_only_a_wide_screen_fetches_the_courts(arrive):
    for size, fetched in ((PHONE, False), (DESKTOP, True)):
        player = arrive(size)
        player.sit(DRAW)
        assert ("courts" in style(player("#card-KS .face"), "backgroundImage")) == fetched


def test_a_chosen_look_shows_at_once_and_is_kept(desktop):
    def look():
        return [
            style(desktop("body"), "backgroundImage"),
            style(desktop("#stock .back"), "backgroundColor"),
            style(desktop("#card-KS .face"), "backgroundImage"),
        ]

    desktop.sit(DRAW)
    usual = look()
    for setting in ("[value=blue]", "[value=navy]", "[name=large_faces]"):
        desktop.choose(setting)
    chosen = look()
    assert all(before != after for before, after in zip(usual, chosen, strict=True))
    desktop.reload()
    assert look() == chosen
    assert misfits(desktop, "bigger cards") == []


def test_dates_are_in_the_players_time_zone(arrive, server):
    player = arrive(timezone_id="Pacific/Auckland")
    match = player.sit(DRAW)
    evening = "2026-03-01 20:00:00"
    update = "UPDATE play_match SET started_at = ?, moved_at = ? WHERE id = ?"
    sql(server, update, evening, evening, match.id)
    player.page.goto("/tables/")
    expect(player("time")).to_have_text("2 Mar 2026")
