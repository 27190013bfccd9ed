"""Who gets which language, and what follows it. These use the real catalogues."""

import asyncio
import re
from datetime import date

import pytest
from django.utils import translation
from django.utils.formats import date_format

from ginsite.server.dispatch import Dispatcher
from play.models import Visitor
from play.site.wording import errors, site
from play.site.wording.numbers import tenths
from tests.site.browser import Browser, Document, fields_of, seat_friends
from tests.site.deals import GIN, OUT
from tests.site.rows import urls

FOR_PROGRAMS = re.compile(
    r' (?:data-cost|href|action|datetime|style|points|d|c?[xy][12]?|width|height|max)="([^"]*)"'
)


def asking_for(header, browser=None):
    browser = browser or Browser()
    browser.client.defaults["HTTP_ACCEPT_LANGUAGE"] = header
    return browser


def language_of(reply):
    return re.search('<html lang="([^"]*)"', reply.text)[1]


def said_in(language, words):
    with translation.override(language):
        translated = words()
    assert translated != words()
    return translated


@pytest.mark.parametrize(
    ("header", "expected"),
    [("de-AT,en;q=0.5", "de"), ("ja,es-MX;q=0.8", "es"), ("ja", "en"), (";;q=", "en")],
)
def test_the_browsers_language_is_the_default_and_stays_with_its_request(db, header, expected):
    for path in ("/", "/nowhere/"):
        reply = asking_for(header).get(path)
        assert language_of(reply) == reply["Content-Language"] == expected
        assert {"Accept-Language", "Cookie"} <= set(reply["Vary"].split(", "))
        assert translation.get_language() == "en"


def test_a_newcomers_choice_overrules_the_browser_without_the_cookie_too(db):
    me = asking_for("de")
    back = fields_of(Document(me.get("/es/rules/?target=50").text).ids["language"])["back"]
    reply = me.post("/language/", {"language": "fr", "back": back})
    assert reply["Location"] == "/rules/?target=50"
    assert me.client.cookies.pop("language").value == "fr"
    me.post("/settings/", {"pace": "instant"})
    assert language_of(me.get("/")) == "fr"
    assert language_of(me.get("/es/faq/")) == "es"
    assert me.get("/es/")["Location"] == "/"


def test_a_language_that_is_not_offered_is_refused(me):
    assert me.post("/language/", {"language": "ja"}).status_code == 400
    assert not Visitor.objects.exists()


def test_two_at_one_table_each_get_their_own(db):
    host, guest = seat_friends()
    english = host.tap("show").html
    guest.post("/language/", {"language": "de"})
    assert said_in("de", lambda: translation.gettext("Menu")) in guest.tap("show").html
    assert translation.gettext("Menu") in english
    assert host.tap("show").html == english


def test_each_address_in_the_sitemap_is_canonical_and_names_the_others(me):
    listed = re.findall("<loc>(.*?)</loc>", me.get("/sitemap.xml").text)
    assert len(listed) == len(set(listed))
    for address in (each for each in listed if "/fr/" in each):
        reply = me.get(address)
        others = dict(re.findall('hreflang="(.*?)" href="(.*?)"', reply.text))
        assert f'rel="canonical" href="{address}"' in reply.text
        assert others[language_of(reply)] == address
        assert others["en"] == others["x-default"] == address.replace("/fr/", "/")
        assert set(others.values()) <= set(listed)
    assert language_of(me.get("/history/")) == "fr"
    assert me.get("/fr/history/").status_code == 404
    assert not Visitor.objects.exists()


def test_the_manifest_and_the_offline_page_follow(db):
    me = asking_for("es")
    assert me.get("/manifest.webmanifest").json()["description"] == said_in("es", site.description)
    assert r"lang=\"es\"" in me.get("/worker.js").text


@pytest.mark.parametrize("header", [(b"accept-language", b"de"), (b"cookie", b"language=de")])
def test_the_server_refuses_in_the_browsers_language(header):
    sent = []

    async def send(message):
        sent.append(message)

    async def hang_up():
        raise ConnectionError

    scope = {"path": "/tap/", "method": "POST", "headers": [header, (b"content-length", b"1")]}
    scope |= {"type": "http", "raw_path": b"/tap/", "query_string": b""}
    asyncio.run(Dispatcher(None)(scope, hang_up, send))
    assert said_in("de", errors.too_slow)[0] in sent[-1]["body"].decode()


@pytest.mark.parametrize(
    ("language", "number", "day"),
    [
        ("en", "1234.5", "Monday 2 March 2026"),
        ("es", "1234,5", "lunes, 2 de marzo de 2026"),
        ("fr", "1234,5", "lundi 2 mars 2026"),
        ("de", "1234,5", "Montag, 2. März 2026"),
    ],
)
def test_numbers_and_dates_follow(language, number, day):
    with translation.override(language):
        assert tenths(1234.5) == number
        assert date_format(date(2026, 3, 2), "WEEKDAY_DATE_FORMAT") == day


def test_what_programs_read_does_not_follow(me, dealer):
    dealer.stack(GIN)
    me.new_game(target=50).play(OUT).post("/statistics/appraise/")
    pages = [url for url in urls(me.match_id) if re.search("/m/|statistics|history|daily", url)]

    def read(language):
        replies = (asking_for(language, me).get(url) for url in pages)
        found = (value for reply in replies for value in FOR_PROGRAMS.findall(reply.text))
        return [value for value in found if "://" not in value]

    assert read("de") == read("en")


def test_reading_a_page_in_another_language_leaves_a_players_table_in_its_own(me):
    english = me.new_game().tap("show").html
    assert language_of(me.get("/de/how-to-play/")) == "de"
    assert me.tap("show").html == english
    assert language_of(me.get("/")) == "en"


@pytest.mark.parametrize("elsewhere", ["front door", "menu"])
def test_an_open_page_keeps_its_language_whatever_another_tab_does(me, elsewhere):
    english = me.new_game().tap("show").html
    me.post("/language/", {"language": "de"}) if elsewhere == "menu" else me.get("/de/")
    assert language_of(me.get("/")) == "de"
    me.client.defaults["HTTP_PAGE_LANGUAGE"] = "en"
    assert me.tap("show").html == english
