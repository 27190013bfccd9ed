from django.urls import path

from play.site.registry import Job, OpenStream
from play.table.views.kinds import TableFeature
from play.watching import queries, services, views

FEATURE = TableFeature(
    routes=[
        path("watch/<token:token>/", views.watch, name="watch"),
        path("watch/<token:token>/table/", views.refresh, name="watch-table"),
    ],
    slots={"beside the piles": "watching/notice.html", "beside the pad": "watching/controls.html"},
    taps={"watch": views.agree, "unwatch": views.end},
    table_context=views.table_context,
    on_rematch=services.follow_rematch,
    download=lambda visitor: {"watch_links": queries.exported(visitor)},
    before_erasure=services.end_all,
    jobs=[Job(services.tell_players, 1)],
    streams={"watch": OpenStream(queries.stamps, services.places, services.count)},
)
