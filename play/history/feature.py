from django.urls import path

from play.history import views
from play.site.registry import Feature

FEATURE = Feature(
    routes=[
        path("tables/", views.tables, name="tables"),
        path("history/", views.history, name="history"),
        path("m/<token:match_id>/pad/", views.match_pad, name="pad"),
        path("m/<token:match_id>/record/", views.record, name="record"),
        path("m/<token:match_id>/hands/<hand:number>/deal/", views.check_deal, name="deal"),
        path("records/", views.check_record, name="check-record"),
        path("records/hand/", views.recorded_hand, name="recorded-hand"),
    ],
    waiting=views.waiting,
)
