"""Data stored in format 2 must open, and play on, in every later release.

format-2.json holds rows of every table and a match of every kind, and what each visitor's table
showed. It is never edited or regenerated: if this test fails, a migration is missing.
"""

from datetime import datetime

import pytest

from engine.habits import KNOWN
from engine.record.check import check
from play.models import Day, Deal
from play.table.storage import habits
from tests.site.browser import Browser
from tests.site.devices import recover
from tests.site.samples import assert_as_left, assert_each_plays_on, read, restore

SAMPLE = read("format-2.json")


@pytest.fixture
def browsers(transactional_db, time_machine):
    # Clocks are running in it, and one visitor is in the middle of that day's deal.
    time_machine.move_to(datetime.fromisoformat(SAMPLE["now"]), tick=False)
    return restore(SAMPLE, "0013_score_pads")


@pytest.mark.slow
def test_everything_opens_as_it_was_left_and_plays_on(browsers):
    assert_as_left(SAMPLE, browsers)

    against_levels = Deal.objects.filter(match__seats__index=1, match__seats__level="normal")
    assert {habits.of_seat(deal, 1) for deal in against_levels} == {KNOWN["normal"]}
    assert {day.edition for day in Day.objects.all()} == {1}

    owner = browsers["computer"]
    assert recover(SAMPLE["recovery_key"]).open(owner.path).hand == owner.hand
    assert Browser().open(SAMPLE["shared_hand"])["board"].cards
    pad = SAMPLE["score_pad"]
    assert list(owner.tab().open(pad["url"]).totals) == pad["totals"]
    assert "Gran’s" in browsers["hollywood"].get("/house-rules/").text
    assert len(browsers["lesson"].get("/data/download/").json()["lessons"]) == 1
    assert len(browsers["puzzle"].get("/data/download/").json()["puzzles"]["answers"]) == 1
    assert browsers["daily finished"].tab().open("/daily/")["score-card"].rows[4][1] == "+61"
    assert browsers["rated winner"]["block"]["value"] == "unblock"
    finished = browsers["finished"]
    assert check(finished.get(f"/m/{finished.match_id}/record/").content).hands == 1

    assert_each_plays_on(browsers)
