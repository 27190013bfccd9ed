from django.urls import path

from play.analysis import views
from play.table.views.kinds import TableFeature

FEATURE = TableFeature(
    routes=[
        path("analysis/", views.board, name="analysis"),
        path("analysis/lists/", views.read_lists, name="analysis-lists"),
        path("analysis/play/", views.play_on, name="play-on"),
    ],
    public_pages=["analysis"],
    kinds=[views.TABLE],
)
