"""The daily deal and puzzles: the player's own day, the keyboard, and axe."""

from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect


def test_a_first_visit_shows_the_players_own_day(arrive):
    # At any moment, the day in one of these two is not the server's.
    zones = {datetime.now(ZoneInfo(it)).date(): it for it in ("Etc/GMT-14", "Etc/GMT+12")}
    zones.pop(datetime.now(ZoneInfo("UTC")).date(), None)
    day, zone = zones.popitem()
    newcomer = arrive(stranger=True, timezone_id=zone)
    newcomer.page.goto("/daily/")
    expect(newcomer("#day time")).to_have_attribute("datetime", str(day))


def test_a_puzzle_is_answered_by_keyboard_and_axe_finds_nothing(player, audit):
    player.page.goto("/daily/")
    audit("the daily deal")
    player.page.goto("/puzzles/")
    audit("puzzles")
    player("#theme-discard").press("Enter")
    player.page.wait_for_url("**/m/**")
    player.settle()
    audit("a puzzle")
    hand = player.hand
    player.press("ArrowLeft", "Enter")
    expect(player("#next")).to_be_focused()
    audit("its solution")
    player.press("n")
    assert player.hand not in (hand, [])
