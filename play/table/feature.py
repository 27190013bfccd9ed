from functools import partial

from django.urls import path

from play.models import Match, Seat
from play.site.registry import Feature, Job, Stream
from play.site.storage import prepared_sql
from play.table.queries.elsewhere import matches_between
from play.table.services import looking, people, presence, timekeeping
from play.table.views import live, table
from play.table.wording.live import merge_warnings

FEATURE = Feature(
    routes=[
        path("tap/", table.tap, name="tap"),
        path("", table.home, name="home"),
        path("new/", table.home, {"question": "setup"}, name="new"),
        path("m/<token:match_id>/", table.match_table, name="table"),
        path("m/<token:match_id>/looking/", live.note_looking, name="looking"),
        path("tables/elsewhere/", live.turn_elsewhere, name="elsewhere"),
        path("tables/clock/", live.clock_elsewhere, name="running-clock"),
    ],
    public_pages=["home"],
    slots={"above any page": "table/live/running-clock.html"},
    page_context=live.page_context,
    merge={(Seat, "visitor"): people.merge_seats},
    merge_warnings=lambda kept, gone: merge_warnings(matches_between(kept, gone)),
    jobs=[
        Job(timekeeping.keep_time, 0.5),
        Job(presence.expire, presence.RENEWAL.total_seconds()),
        Job(looking.expire, presence.RENEWAL.total_seconds()),
    ],
    streams={
        "m": Stream(
            partial(prepared_sql.stamps, Match), prepared_sql.seated_devices, presence.renew_seats
        )
    },
)
