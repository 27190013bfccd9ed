import zoneinfo
from datetime import UTC, datetime

import pytest

from play.models import Match
from play.site.views.middleware import known_zones


@pytest.mark.parametrize(
    ("zone", "day"),
    [("Pacific/Auckland", "2026-03-02"), ("", "2026-03-01"), ("../../nowhere", "2026-03-01")],
)
def test_dates_are_in_the_zone_that_the_browser_names(me, zone, day):
    me.new_game().client.cookies["tz"] = zone
    Match.objects.update(moved_at=datetime(2026, 3, 1, 20, tzinfo=UTC))
    assert me.open("/history/").all("time")[0]["datetime"] == day


@pytest.fixture
def no_zones_on_the_system():
    """Debian 13 lacks the old names that Chromium reports."""
    known_zones.cache_clear()
    zoneinfo.ZoneInfo.clear_cache()
    zoneinfo.reset_tzpath([])
    yield
    zoneinfo.reset_tzpath()
    known_zones.cache_clear()


@pytest.mark.usefixtures("no_zones_on_the_system")
@pytest.mark.parametrize(
    ("zone", "hour", "day"),
    [
        ("Asia/Calcutta", 23, "2026-03-02"),
        ("Europe/Kiev", 23, "2026-03-02"),
        ("America/Buenos_Aires", 1, "2026-02-28"),
    ],
)
def test_a_zones_old_name_is_known_on_any_system(me, zone, hour, day):
    me.new_game().client.cookies["tz"] = zone
    Match.objects.update(moved_at=datetime(2026, 3, 1, hour, tzinfo=UTC))
    assert me.open("/history/").all("time")[0]["datetime"] == day
