from django.urls import path

from play.guide import views
from play.site.registry import Feature

FEATURE = Feature(
    routes=[
        path("how-to-play/", views.guide, {"name": "how-to-play"}, name="how-to-play"),
        path("how-to-play/oklahoma/", views.oklahoma, name="oklahoma"),
        path("how-to-play/hollywood/", views.hollywood, name="hollywood"),
        path("rules/", views.printable_rules, name="rules"),
        path("faq/", views.guide, {"name": "faq"}, name="faq"),
    ],
    public_pages=["how-to-play", "oklahoma", "hollywood", "rules", "faq"],
)
