"""Reviews, reports, statistics and puzzles show what matters, on every size of screen."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from engine.puzzles import in_use
from tests.browser.fitting import SIZES, misfits
from tests.browser.past import store_match
from tests.browser.player import DESKTOP, PHONE
from tests.browser.puzzles import begin_a_puzzle, first_on, pose

SMALLEST, WIDE = SIZES[0], (1440, 900)
BOXES = "parts => parts.map((part) => part.getBoundingClientRect().toJSON())"
MARKED = ".mine :is(.played, .better)"
SIGNS = """cards => cards.map((card) =>
  card.getBoundingClientRect().top + parseFloat(getComputedStyle(card, "::before").top))"""


def boxes(player, selector):
    return player(selector).evaluate_all(BOXES)


def in_view_everywhere(player, *selectors):
    for size in (*SIZES, (1024, 700)):
        player.resize(size)
        for selector in selectors:
            for box in boxes(player, selector) or pytest.fail(f"no {selector}"):
                assert 0 <= box["left"] < box["right"] <= size[0], (selector, size)
                assert 0 <= box["top"] < box["bottom"] <= size[1], (selector, size)


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_review_opens_on_the_costliest_mistake_with_the_coach_in_view(arrive, language):
    phone = arrive(locale=language)
    phone.page.goto(f"{store_match(phone.visitor, 2)}hands/2/")
    expect(phone("html")).to_have_attribute("lang", language)
    expect(phone(".notes a").first).to_have_attribute("aria-current", "step")
    expect(phone("#says .pill")).to_have_text(phone(".notes .pill").first.text_content())
    in_view_everywhere(phone, "#board", "#says p")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_reviews_buttons_stay_put_and_its_signs_cover_no_words(arrive, language):
    phone = arrive(locale=language)
    address, tops = f"{store_match(phone.visitor, 2)}hands/2/", set()
    for step in range(4):
        phone.page.goto(f"{address}?step={step}")
        for size in (SMALLEST, PHONE, SIZES[3]):
            phone.resize(size)
            tops.add((size, boxes(phone, "#step-on")[0]["top"]))
            words_end = boxes(phone, ".mine .spread-head")[0]["bottom"]
            assert all(top >= words_end - 1 for top in phone(MARKED).evaluate_all(SIGNS)), size
    assert len(tops) == 3


def test_a_step_of_a_review_speaks_the_coachs_note(desktop):
    desktop.page.goto(f"{store_match(desktop.visitor, 2)}hands/2/")
    cost = re.search(r"[\d.]+", desktop("#says .pill").text_content())[0]
    spoken = desktop("#replay [role=status]")
    spoken.evaluate("region => (region.wasThere = true)")
    desktop.type("ArrowLeft")
    expect(spoken).not_to_contain_text(f"costs about {cost} points")
    desktop.type("ArrowRight")
    expect(spoken).to_contain_text(re.compile(rf"costs about {cost} points\.\s+\w+ .* of \w+s"))
    assert spoken.evaluate("region => region.wasThere"), "a new region would not be read"


@pytest.mark.parametrize("player", [DESKTOP], indirect=True)
def test_a_report_shows_each_decision_with_its_cards_and_uses_a_wide_screen(player, audit):
    player.page.goto(f"{store_match(player.visitor, 5)}report/")
    expect(player(".decision")).to_have_count(5)
    expect(player(".decision [data-card]")).to_have_count(55)
    audit("the report")
    player.resize(WIDE)
    assert len({box["top"] for box in boxes(player, "#costliest .decision")}) == 1
    assert boxes(player, "#habits")[0]["width"] > 1100
    for size in (SMALLEST, (768, 950), (1160, 700), WIDE):
        player.resize(size)
        for decision in player(".decision").all():
            frame, cards = decision.bounding_box(), decision.locator(".card").evaluate_all(BOXES)
            assert min(card["width"] for card in cards) > 20, size
            assert min(card["left"] for card in cards) >= frame["x"], size
            assert max(card["right"] for card in cards) <= frame["x"] + frame["width"], size


@pytest.mark.parametrize("player", [DESKTOP], indirect=True)
def test_the_statistics_fill_in_by_themselves_and_can_be_read_on_a_phone(player, audit):
    store_match(player.visitor, 5, days_ago=30)
    store_match(player.visitor, 3, like="normal")
    player.page.goto("/statistics/")
    expect(player("#grade")).to_contain_text("Over 8 hands")
    expect(player("#grades circle")).to_have_count(2)
    assert "0" not in player("#every-figure td").all_text_contents()
    player.resize(WIDE)
    assert len({box["top"] for box in boxes(player, ".habit")}) == 1
    assert boxes(player, "#grades")[0]["left"] > boxes(player, "#grade")[0]["right"]
    audit("statistics", [SMALLEST])
    for labels in (".scale svg svg:not(.you) text", "#grades time"):
        found = boxes(player, labels)
        assert min(box["height"] for box in found) >= 12
        assert all(one["right"] < other["left"] for one, other in pairwise(found)), labels
    player.poke(".habit button >> nth=0")
    expect(player("#hand [data-card]").first).to_be_visible()


def test_the_first_puzzle_is_announced(desktop):
    begin_a_puzzle(desktop)
    expect(desktop("#announcer")).to_contain_text(re.compile(r"threw .*\?"))


def test_a_solution_has_the_whole_hand_in_view_above_its_button(phone):
    pose(phone, first_on("draw"))
    phone.tap("#stock")
    for size in SIZES:
        phone.resize(size)
        lowest = max(box["bottom"] for box in boxes(phone, ".position .card"))
        assert lowest <= boxes(phone, ".onward")[0]["top"], size


def test_the_longest_puzzle_has_all_its_discards_in_view(phone):
    longest = max(in_use().values(), key=lambda each: (each.seat == 0, each.moves.count("discard")))
    pose(phone, longest)
    shown = [label.strip() for label in phone("#discards .label").all_text_contents()]
    assert len(shown) == longest.moves.count("discard") + (
        longest.view().upcard in longest.view().pile
    )
    in_view_everywhere(phone, "#discards .label", "#hand [data-card]", "#buttons button")
    assert misfits(phone, "the longest puzzle") == []
