from functools import partial

from django.urls import path

from play.models import Block, Seek, Standing
from play.site.registry import Job, Stream
from play.site.services import merging
from play.site.storage import prepared_sql
from play.strangers import queries, views
from play.strangers.services import matches, pairing, standings
from play.table.views.kinds import TableFeature

FEATURE = TableFeature(
    routes=[
        path("someone/", views.someone, name="someone"),
        path("someone/answer/", views.answer, name="someone-answer"),
        path("someone/forget/", views.forget_blocks, name="someone-forget"),
    ],
    slots={"above any page": "strangers/strip.html"},
    page_context=views.page_context,
    kinds=[views.TABLE],
    start_taps={"someone": views.join},
    table_context=views.door_context,
    download=queries.download,
    merge={
        (Seek, "visitor"): merging.drop,
        (Standing, "visitor"): standings.merge,
        (Block, "visitor"): matches.merge_blocks,
        (Block, "other"): matches.merge_blocks,
    },
    before_erasure=pairing.leave_for_good,
    # The queue is locked before any visitor, as a seating takes them, or the two can deadlock.
    on_leaving=lambda visitor_ids: pairing.leave(*visitor_ids),
    merge_warnings=views.merge_warnings,
    erasure_warnings=views.erasure_warnings,
    # Joining and leaving make offers at once. This reads the whole queue, so it is rarer.
    jobs=[Job(pairing.keep_queue, 2)],
    streams={
        "someone": Stream(partial(prepared_sql.stamps, Seek), queries.seekers, pairing.renew_seeks)
    },
)
