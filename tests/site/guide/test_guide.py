"""The engine scores the guide's examples. The prose around them has to agree."""

import re

import pytest

from engine import Rules, best_melds, cards, settle, tally
from play.guide.presenters.examples import HANDS
from tests.site.browser import Browser


@pytest.fixture
def guide():
    return Browser().open("/how-to-play/").all("main")[0]


def prose_before(figure):
    siblings = [each for each in figure.parent.children if not isinstance(each, str)]
    place = [each.node.mem_id for each in siblings].index(figure.node.mem_id)
    return siblings[place - 1].text


def figure_of(guide, ending):
    shown = set(" ".join(HANDS[ending]).split())
    return next(figure for figure in guide.all("figure") if set(figure.cards) == shown)


def numbers(words):
    return [int(number) for number in re.findall(r"\d+", words)]


@pytest.mark.parametrize("ending", ["knock", "undercut"])
def test_a_knock_is_told_as_it_is_scored(guide, ending):
    result, figure = settle(*map(cards, HANDS[ending]), Rules()), figure_of(guide, ending)
    prose = prose_before(figure)
    told = numbers(prose)
    assert result.outcome == ending
    assert (told[0], told[-1]) == (result.knocker_deadwood, result.defender_deadwood)
    assert numbers(figure.all("figcaption")[0].text)[-1] == result.points
    laid = [card.index for meld in result.layoffs for card in meld]
    assert re.findall(r"\b(?:\d+|[JQK])\b", prose)[1:-1] == laid


def test_the_cards_that_gin_shuts_out_would_have_fitted(guide):
    mine, theirs = map(cards, HANDS["gin"])
    assert settle(mine, theirs, Rules()).outcome == "gin"
    fitting = [card.index for card in theirs if best_melds([*mine, card]).deadwood == 0]
    assert re.findall(r"\b(?:\d+|[JQK])\b", prose_before(figure_of(guide, "gin"))) == fitting


def test_the_first_hand_has_the_deadwood_that_is_added_up(guide):
    figure = guide.all("figure")[0]
    loose = best_melds(cards(" ".join(figure.cards))).loose
    assert " + ".join(str(card.value) for card in loose) in prose_before(figure)


def test_the_final_score_is_added_up_as_the_engine_does(guide):
    totals = tally([(0, 40), (1, 12), (0, 30), (0, 34)], Rules()).totals
    assert f"104 + 100 + 75 = {totals[0]}" in guide.text
    assert f"12 + 25 = {totals[1]}" in guide.text


@pytest.mark.parametrize("page", ["/", "/how-to-play/", "/faq/", "/rules/"])
def test_every_link_leads_somewhere(me, page):
    links = {link["href"] for link in me.open(page).all("a") if link["href"].startswith("/")}
    assert {me.get(link).status_code for link in links} == {200}
