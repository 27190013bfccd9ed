from datetime import UTC, datetime

import pytest

from play.models import Match


@pytest.mark.parametrize(
    ("zone", "day"),
    [("Pacific/Auckland", "2026-03-02"), ("", "2026-03-01"), ("../../nowhere", "2026-03-01")],
)
def test_dates_are_in_the_zone_that_the_browser_names(me, zone, day):
    me.new_game().client.cookies["tz"] = zone
    Match.objects.update(moved_at=datetime(2026, 3, 1, 20, tzinfo=UTC))
    assert me.open("/history/").all("time")[0]["datetime"] == day
