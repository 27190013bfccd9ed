"""What a host, a search engine and a chat app are told."""

import json
import logging
import re
import socket
from io import StringIO

import pytest
from django.core.management import call_command
from django.utils import timezone

from ginsite.logs import hide_paths
from tests.site.browser import Browser, Document, seat_friends
from tests.site.deals import GIN, OUT
from tests.site.rows import urls
from tests.support.servers import ROOT

ORIGIN = "https://gin.example.org"


def stats(*options):
    call_command("stats", *options, stdout=(said := StringIO()))
    return said.getvalue()


def head(reply):
    page = Document(reply.text).root
    links = {each["rel"]: each["href"] for each in page.all("link")}
    return links | {
        it.get("property") or it.get("name"): it.get("content") for it in page.all("meta")
    }


def test_stats_count_matches_on_the_days_that_they_start_and_finish(me, dealer, wait):
    dealer.stack(GIN)
    first = str(timezone.now().date())
    me.new_game(target=50)
    Browser().invite()
    wait(1)
    second = str(timezone.now().date())
    me.play(OUT)
    seat_friends()

    found = json.loads(stats("--json"))

    assert [tuple(day.values()) for day in found["matches"]] == [
        (first, "computer", 1, 0),
        (second, "computer", 0, 1),
        (second, "friend", 1, 0),
    ]
    assert found["visitors"] == 4
    assert found["database_bytes"] > 50_000
    assert re.search(r"Total +2 +1\n", stats())
    assert first not in stats("--days", "1")


def test_only_the_pages_in_the_sitemap_may_be_indexed(settings, dealer):
    settings.PUBLIC_ORIGIN = ORIGIN
    dealer.stack(GIN)
    host, _ = seat_friends(target=50)
    host.play(OUT)
    assert f"Sitemap: {ORIGIN}/sitemap.xml" in host.get("/robots.txt").text
    listed = set(re.findall("<loc>(.*)</loc>", host.get("/sitemap.xml").text))
    assert {f"{ORIGIN}/", f"{ORIGIN}/rules/"} <= listed
    paths = [address.removeprefix(ORIGIN) for address in sorted(listed)]
    translated = [path for path in paths if path.split("/")[1] in settings.TRANSLATIONS]
    for url in (*urls(host.match_id), "/nowhere/", *translated):
        reply = host.get(f"{url}?from=chat")
        if reply.text.startswith("<!doctype html>"):
            expected = (ORIGIN + url, None) if ORIGIN + url in listed else (None, "noindex")
            assert (head(reply).get("canonical"), head(reply).get("robots")) == expected, url
            listed.discard(ORIGIN + url)
    assert not listed


def test_an_invitation_is_previewed_with_its_hosts_name_and_a_picture(me, settings):
    me.post("/data/", {"name": 'Ann "<A>"'})
    link = me.invite().invitation
    settings.PUBLIC_ORIGIN = ORIGIN
    found = head(Browser().get(link))
    assert found["og:title"] == 'Ann "<A>" invites you to play · Gin Rummy'
    assert found["og:description"].startswith("A friend has invited you to a match")
    assert found["robots"] == "noindex"
    assert (ROOT / found["og:image"].removeprefix(f"{ORIGIN}/")).is_file()


@pytest.mark.parametrize(
    ("contact", "link"), [("host@example.org", "mailto:host@example.org"), (ORIGIN, ORIGIN)]
)
def test_the_faq_gives_the_hosts_address_if_there_is_one(me, settings, contact, link):
    assert "Who runs this site" not in me.get("/faq/").text
    settings.CONTACT = contact
    assert f'<a href="{link}">{contact}</a>' in me.get("/faq/").text


def test_a_line_from_the_development_server_is_logged_as_it_is():
    with socket.socket() as request:
        line = logging.makeLogRecord({"msg": "%s %s", "args": ("GET /", 500), "request": request})
        assert hide_paths(line)
    assert line.getMessage() == "GET / 500"
