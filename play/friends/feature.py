from django.urls import path

from play.friends import services, views
from play.table.views.kinds import TableFeature

FEATURE = TableFeature(
    routes=[path("join/<token:token>/", views.join, name="join")],
    slots={"in the table's head": "friends/head.html", "beside the pad": "friends/patience.html"},
    kinds=[views.TABLE],
    start_taps={"invite": views.invite},
    table_context=views.table_context,
    before_erasure=services.keep_tallies,
    erasure_warnings=views.erasure_warnings,
)
