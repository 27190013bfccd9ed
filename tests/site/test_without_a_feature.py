"""A host who takes a feature away leaves no page broken, and no link to it."""

from types import ModuleType

import pytest
from django.urls import URLPattern, get_resolver, reverse

from play.daily.feature import FEATURE as DAILY
from play.scorepad.feature import FEATURE as SCORE_PAD
from play.templatetags import pieces

PAGES = (
    "home",
    "faq",
    "how-to-play",
    "learn",
    "puzzles",
    "one-device",
    "someone",
    "data",
    "tables",
)


@pytest.fixture(params=[DAILY, SCORE_PAD], ids=["daily deal", "score pad"])
def gone(request, settings, monkeypatch):
    """The address of a feature whose routes have been taken away."""
    routes = request.param.routes
    address = reverse(next(each for each in routes if isinstance(each, URLPattern)).name)
    urls = ModuleType("urls")
    urls.urlpatterns = [each for each in get_resolver().url_patterns if each not in routes]
    settings.ROOT_URLCONF = urls
    # The menu is drawn once for a server's life.
    monkeypatch.setattr(pieces, "_drawn", pieces._drawn.__wrapped__)
    return address


def test_its_links_drop_out(me, gone):
    for name in PAGES:
        assert me.open(reverse(name)).status == 200
        assert [link for link in me.all("a") if link["href"] in (gone, "")] == [], name
