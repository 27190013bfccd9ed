from django.urls import path

from play.models import Answer, MistakeScan, PuzzleProfile
from play.puzzles import queries, services, views
from play.site.services import merging
from play.table.views.kinds import TableFeature

FEATURE = TableFeature(
    routes=[path("puzzles/", views.courses, name="puzzles")],
    public_pages=["puzzles"],
    slots={"a habit": "puzzles/on-a-habit.html"},
    kinds=[views.TABLE],
    download=lambda visitor: {"puzzles": queries.exported(visitor)},
    merge={
        (Answer, "visitor"): merging.one_for_each("puzzle", best="answered_at"),
        (MistakeScan, "visitor"): merging.one_for_each("deal"),
        (PuzzleProfile, "visitor"): services.merge,
    },
)
