from django.conf import settings
from django.urls import path

from play.models import Device
from play.site.registry import Feature, Job
from play.site.services import erasure, merging
from play.site.views import files
from play.site.views.settings import choose_language, save_settings

FEATURE = Feature(
    routes=[
        path("settings/", save_settings, name="settings"),
        path("language/", choose_language, name="language"),
        path("worker.js", files.worker, name="worker"),
        path("manifest.webmanifest", files.manifest, name="manifest"),
        path("robots.txt", files.robots),
        path("sitemap.xml", files.sitemap, name="sitemap"),
    ],
    merge={(Device, "visitor"): merging.move},
    jobs=[Job(erasure.keep_house, settings.HOUSEKEEPING_SECONDS, own_thread=True)],
)
