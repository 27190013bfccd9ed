from django.urls import path

from play.house import queries, views
from play.models import HouseRules
from play.site.registry import Feature
from play.site.services import merging

FEATURE = Feature(
    routes=[
        path("house-rules/", views.listing, name="house-rules"),
        path("house-rules/new/", views.edit, name="new-house-rules"),
        path("house-rules/<token:token>/", views.edit, name="edit-house-rules"),
    ],
    download=queries.download,
    merge={(HouseRules, "visitor"): merging.move},
)
