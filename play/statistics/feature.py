from django.urls import path

from play.site.registry import Feature
from play.statistics import queries, views

FEATURE = Feature(
    routes=[
        path("statistics/", views.statistics, name="statistics"),
        path("statistics/appraise/", views.appraise, name="appraise"),
        path("statistics/reset/", views.reset, name="reset"),
    ],
    download=queries.download,
)
