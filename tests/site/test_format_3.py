"""Data stored in format 3 must open, and play on, in every later release.

format-3.json holds rows of every table and a match of every kind, and what each visitor's table
showed. It is never edited or regenerated: if this test fails, a migration is missing.
"""

from datetime import datetime

import pytest

from play.models import Alert, PushKey, Subscription
from tests.site.browser import Browser
from tests.site.clubs.steps import standings
from tests.site.devices import recover
from tests.site.samples import assert_as_left, assert_each_plays_on, read, restore
from tests.site.scorepad.steps import sums

SAMPLE = read("format-3.json")


@pytest.mark.slow
def test_everything_opens_as_it_was_left_and_plays_on(transactional_db, time_machine):
    time_machine.move_to(datetime.fromisoformat(SAMPLE["now"]), tick=False)
    browsers = restore(SAMPLE, "0021_format_3")
    assert [model.objects.count() for model in (PushKey, Subscription, Alert)] == [1, 1, 1]
    assert_as_left(SAMPLE, browsers)

    owner = browsers["computer"]
    assert recover(SAMPLE["recovery_key"]).open(owner.path).hand == owner.hand
    assert Browser().open(SAMPLE["shared_hand"])["board"].cards
    assert Browser().open(SAMPLE["watch"])["gallery"].cards == ["QD"]
    for url, figures in SAMPLE["pads"].items():
        assert sums(browsers["club rules"].tab().open(url)) == figures
    night = standings(browsers["organiser"].tab().open(SAMPLE["club"]["url"]))
    assert {name: list(row) for name, row in night.items()} == SAMPLE["club"]["standings"]

    assert_each_plays_on(browsers)
