from django.urls import path, register_converter

from play.daily import queries, services, views
from play.models import DailyTry
from play.table.views.kinds import TableFeature

register_converter(views.DayConverter, "day")

FEATURE = TableFeature(
    routes=[
        path("daily/", views.day_page, name="daily"),
        path("daily/<day:day>/", views.day_page, name="daily-day"),
        path("daily/<day:day>/expert/<hand:number>/", views.experts_play, name="daily-expert"),
    ],
    public_pages=["daily"],
    waiting=views.waiting,
    kinds=[views.TABLE],
    download=lambda visitor: {"daily_deals": queries.exported(visitor)},
    merge={(DailyTry, "visitor"): services.merge},
)
