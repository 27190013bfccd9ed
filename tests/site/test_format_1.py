"""Data that the first release stored must open, and play on, in every later one.

format-1.json holds rows as migration 0001 defines them, and what each visitor's table showed. It
is never edited or regenerated: if this test fails, a migration is missing.
"""

from importlib import import_module

import pytest
from django.core.management import call_command

from engine.record.check import check
from play.models import Match, Visitor
from tests.site.browser import Browser
from tests.site.samples import read, restore, shown

SAMPLE = read("format-1.json")


@pytest.fixture
def browsers(transactional_db):
    return restore(SAMPLE, "0001_initial")


def test_the_words_of_a_stored_pad_become_codes():
    coded = import_module("play.migrations.0003_fill_format_2").coded
    assert coded(1, 194, "big gin ×2") == [1, 194, "big-gin", 2]
    assert coded(0, 29, "undercut") == [0, 29, "undercut", 1]


@pytest.mark.slow
def test_every_stored_match_opens_as_it_was_left_and_plays_on(browsers):
    assert set(Match.objects.values_list("status", flat=True)) == {
        *("invited", "cancelled", "playing", "finished", "resigned", "abandoned")
    }
    call_command("prune", verbosity=0)
    for label, browser in browsers.items():
        then = SAMPLE["visitors"][label]
        visitor = Visitor.objects.get(pk=then["session"]["visitor"])
        assert visitor.settings == then["session"].get("preferences", {})
        assert visitor.table == then["session"]["table"]
        # The release showed a score pad for an invitation that was cancelled, which was a fault.
        mended = {"totals": None} if label == "cancelled" else {}
        assert shown(browser.open(then["url"])) == then["shown"] | mended, label
        figures = browser.statistics()
        assert [figures[row][0] for row in ("Matches won", "Hands played")] == then["figures"]
        for match in Match.objects.filter(
            seats__visitor=then["session"]["visitor"], practice_of=""
        ):
            if match.pad:
                assert browser.get(f"/m/{match.pk}/hands/1/").status_code == 200
            if match.ended and match.was_dealt:
                assert check(browser.get(f"/m/{match.pk}/record/").content).hands == len(match.pad)

    kinds = {label: Match.objects.get(pk=each.match_id).kind for label, each in browsers.items()}
    some = [kinds[label] for label in ("wall", "practice", "invited", "left guest")]
    assert some == ["computer", "practice", "friend", "friend"]
    assert Match.objects.get(pk=browsers["wall"].match_id).pad == [[None, 0, "wall", 1]]
    assert browsers["draw"].all("html")[0]["data-pace"] == "instant"

    assert Browser().open(browsers["invited"].invitation).press("Join").phase == "waiting"
    assert browsers["left guest"].press("#next").press("#close").phase == "over"
    for label, browser in browsers.items():
        if browser.tap("show").phase == "showdown":
            assert browser.press("#next").refusal is None, label
        if browser.phase not in ("waiting", "showdown", "over"):
            version = int(browser["version"]["value"])
            assert int(browser.step()["version"]["value"]) == version + 1, label
    assert browsers["discard"].play_until("showdown", "over").showdown
    assert browsers["finished"].press("New game").phase == "upcard"
    assert browsers["resigned guest"].press("Rematch").phase == "waiting"
