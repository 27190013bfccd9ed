from django.urls import path

from play.one_device import views
from play.table.views.kinds import TableFeature

FEATURE = TableFeature(
    routes=[path("one-device/", views.sit_down, name="one-device")],
    public_pages=["one-device"],
    kinds=[views.TABLE],
)
