"""The site around the table: a short menu, a door that explains itself, and pages like the game."""

import re

import pytest
from django.conf import settings
from playwright.sync_api import expect

from engine.rules import PRESETS
from tests.browser import tour
from tests.browser.fitting import SIZES
from tests.browser.player import DESKTOP, PHONE
from tests.browser.staging import DRAW, Visitor, stage

LANGUAGES = [code for code, _ in settings.LANGUAGES]
EVERY_SIZE = [*SIZES, (1024, 700), (1440, 900)]
OUT_OF_VIEW = """selector => [...document.querySelectorAll(selector)].filter((part) => {
  const { left, top, right, bottom } = part.getBoundingClientRect();
  return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
}).map((part) => part.innerText || part.name)"""


@pytest.fixture
def player(arrive):
    return arrive(touch=False)


def out_of_view(player, selector, sizes=EVERY_SIZE):
    assert player(selector).count()
    found = {}
    for size in sizes:
        player.resize(size)
        if parts := player.page.evaluate(OUT_OF_VIEW, selector):
            found[size] = parts
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_menu_has_ten_places_at_most_and_its_settings_in_view(player, language):
    player.open(f"/{language}/".replace("/en/", "/"))
    player.poke("#open-menu")
    assert 5 < player("#menu a").count() <= 10
    assert out_of_view(player, "#menu :is(a, button, input)", EVERY_SIZE[2:]) == {}
    assert out_of_view(player, "#menu :is(a, button, #settings input)", [SIZES[1]]) == {}
    assert out_of_view(player, "#menu :is(a, [name=pace], #settings .switch)", [SIZES[0]]) == {}


@pytest.mark.parametrize(
    ("place", "pages"),
    [
        ("Learn", ["/learn/", "/how-to-play/", "/faq/", "/rules/"]),
        ("Your games", ["/tables/", "/history/"]),
        ("Name and data", ["/data/", "/devices/"]),
    ],
)
def test_pages_that_belong_together_are_one_place(player, place, pages):
    player.open()
    player.poke("#open-menu")
    player("#menu").get_by_role("link", name=place).press("Enter")
    tabs = player.page.get_by_role("navigation", name=place).get_by_role("link")
    for at, address in enumerate(pages):
        if at:
            tabs.nth(at).press("Enter")
        expect(player.page).to_have_url(address)
        expect(tabs.nth(at)).to_have_attribute("aria-current", "page")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_door_fits_with_a_caption_for_each_way_and_with_what_waits(player, server, language):
    player.visitor.post("/language/", language=language)
    player.open()
    everything = ".door, .door :is(.way, #new, summary)"
    assert out_of_view(player, everything) == {}
    for size in (SIZES[0], DESKTOP):
        player.resize(size)
        expect(player(".ways small:visible")).to_have_count(player(".ways .way").count())
    stage(player.visitor, DRAW, friend=Visitor(server), name="Ada")
    player.visitor.post("/daily/")
    player.sit(DRAW)
    tour.send_form(player, "/clubs/")
    player.poke("#start-night")
    player("#everyone").wait_for()
    player.open("/new/")
    expect(player("#waiting a")).to_have_count(3)
    expect(player("#stay")).to_be_visible()
    assert out_of_view(player, everything) == {}


def test_what_waits_leads_to_its_table_and_is_said_once(player, server, audit):
    match = stage(player.visitor, DRAW, friend=Visitor(server), name="Ada")
    player.open()
    audit("the door, with a turn waiting")
    expect(player("#elsewhere a")).to_be_hidden()
    player("#waiting").get_by_role("link", name="Your turn Against Ada").press("Enter")
    expect(player.page).to_have_url(f"/m/{match.id}/")


def test_a_wide_door_shows_the_name_once(player):
    player.open()
    for size, in_the_bar in ((PHONE, True), (DESKTOP, False)):
        player.resize(size)
        expect(player(".bar h1")).to_have_css("clip-path", "none" if in_the_bar else "inset(50%)")
        expect(player(".door .title")).to_be_visible(visible=not in_the_bar)


def test_each_thing_has_one_name(player):
    player.visitor.post("/language/", language="de")
    player.sit(DRAW)
    names = {player("#open-setup").text_content(), player("#menu [href='/new/']").text_content()}
    pads = [player(part).text_content() for part in ("#side h2", "#menu [href='/scorepad/']")]
    player.page.goto("/faq/")
    names.add(player(".masthead [href='/new/']").text_content())
    player.open("/new/")
    names.add(player("#asked").text_content())
    assert {name.strip() for name in names} == {"Neues Spiel"}
    assert [name.strip() for name in pads] == ["Spielblock", "Mit echten Karten"]


@pytest.mark.parametrize("page", ["/daily/", "/learn/", "/puzzles/", "/someone/"])
def test_a_way_to_play_shows_cards_on_the_felt_and_one_brass_button(player, audit, page):
    player.page.goto(page)
    audit(page)
    expect(player(".button.main:visible")).to_have_count(1)
    expect(player("main")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    for language in ("en", "de", "fr"):
        player.visitor.post("/language/", language=language)
        player.page.reload()
        assert out_of_view(player, ".subject :is(.card, .button.main)") == {}, language


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_preset_prints_on_one_sheet(desktop, language):
    desktop.visitor.post("/language/", language=language)
    sheets = {}
    for preset in PRESETS:
        desktop.page.goto(f"/rules/?rules={preset}")
        for paper in ("A4", "Letter"):
            sheets[preset, paper] = len(
                re.findall(rb"/Type\s*/Page\b", desktop.page.pdf(format=paper))
            )
    assert {which: count for which, count in sheets.items() if count != 1} == {}
