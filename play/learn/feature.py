from django.urls import path

from play.learn import queries, views
from play.models import FinishedLesson
from play.site.services import merging
from play.table.views.kinds import TableFeature

FEATURE = TableFeature(
    routes=[path("learn/", views.teach_me, name="learn")],
    public_pages=["learn"],
    kinds=[views.LESSON_TABLE, views.COACHED_TABLE],
    download=queries.download,
    merge={(FinishedLesson, "visitor"): merging.one_for_each("lesson", best="finished_at")},
)
