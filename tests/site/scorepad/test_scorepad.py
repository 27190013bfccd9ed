"""A score pad for real cards. Every figure here was worked out by hand."""

import gc
import tracemalloc

import pytest

from play.models import ScorePad, Visitor
from play.scorepad.services import lines, pads
from play.scorepad.storage import EnteredHand
from play.site import queries
from play.site.services import merging
from play.site.storage.caching import MB, sized_cache
from play.templatetags import pieces
from tests.site.browser import words
from tests.site.made_up import english_in
from tests.site.scorepad.steps import DEFENDER, KNOCKER, hands, notice, score, start


def test_a_match_is_added_up_and_the_deal_goes_round():
    pad = start(dealer=1)
    assert words(pad["deal"]) == "Hand 1: Bob deals"
    score(pad, 0, 4, " 21 ")
    assert words(pad["deal"]) == "Hand 2: Ann deals"
    score(pad, 0, 8, 8)
    assert words(pad["last"]) == (
        "Ann knocked, and Bob undercut 25 for the undercut + 8 − 8 = 25 to Bob"
    )
    score(score(pad, "wall"), 0, 0, 60)
    assert hands(pad) == [["17", ""], ["", "25"], ["", ""], ["85", ""]]
    assert (words(pad["verdict"]), pad.totals) == ("Ann wins the match", (252, 50))
    finished = pad.path
    assert pad.press("#again").path != finished
    assert words(pad["deal"]) == "Hand 1: Bob deals"


def test_oklahoma_doubles_a_spade_and_big_gin_has_its_bonus():
    pad = start(rules="oklahoma", big_gin="on")
    score(score(pad, 1, 3, 13, upcard=5, spade="on"), 0, "big-gin", 9, upcard=1)
    assert hands(pad) == [["", "20"], ["40", ""]]


def test_hollywood_says_where_the_points_went():
    pad = score(score(start(hollywood="on"), 1, 0, 35), 1, 5, 50)
    assert words(pad["last"]).endswith("Scored in games 1 and 2. Bob wins game 1.")


@pytest.mark.parametrize(
    ("rules", "entry", "reason"),
    [
        ("standard", {"count": 11}, "limit in this hand is 10, so nobody can knock with 11"),
        ("oklahoma", {"count": 6, "upcard": 5}, "limit in this hand is 5"),
        ("oklahoma", {"count": 1, "upcard": 1}, "Only gin"),
        ("oklahoma", {}, "Choose the first upcard"),
        ("standard", {"count": "big-gin"}, "Big Gin is not played"),
        ("standard", {"count": ""}, "knocker’s deadwood"),
        ("standard", {"knocker": "2"}, "who knocked"),
        ("standard", {"against": "99"}, "from 0 to 98"),
        ("standard", {"against": "-3"}, "from 0 to 98"),
    ],
)
def test_an_impossible_entry_gets_its_reason_and_stays_in_the_form(rules, entry, reason):
    typed = {"knocker": 0, "count": 2, "against": "20"} | entry
    pad = start(rules=rules).press("#enter", **typed)
    assert (pad.status, pad["against"]["value"]) == (400, typed["against"])
    assert reason in notice(pad)
    assert ScorePad.objects.get().lines == []


def test_a_form_sent_twice_is_acted_on_once():
    form = start().open("/scorepad/")
    pad = form.tab().press("#start")
    assert form.press("#start").path == pad.path
    again, other = pad.tab(), pad.tab()
    score(pad, 0, 4, 21)
    assert hands(score(again, 0, 4, 21)) == [["17", ""]]
    assert score(other, 1, 2, 9).status == 409
    assert hands(other.press("#enter")) == [["17", ""], ["", "7"]]
    line = pad.open(f"{pad.path}hands/1/")
    twice, late = line.tab(), line.tab()
    assert hands(line.press("#remove")) == hands(twice.press("#remove")) == [["", "7"]]
    assert "removed" in notice(late.press("#enter"))


def test_a_correction_that_ends_the_match_sooner_loses_no_line():
    pad = score(score(score(start(), 0, 0, 40), 0, 5, 15), 1, 1, 31)
    second = f"{pad.path}hands/2/"
    pad.open(second).press("#enter", against=51)
    assert pad.totals == (361, 0)
    assert "Bob knocked with 1" in pad["surplus"].text
    pad.open(second).press("#enter", against=15)
    assert (pad.totals, "surplus" in pad) == ((75, 30), False)


def lay_out(pad, at="", **changes):
    typed = {"knocker": 1, "cards1": KNOCKER, "cards0": DEFENDER} | changes
    return pad.tab()._show(pad.client.get(f"{pad.path}{at}cards/", typed))


def test_both_hands_are_laid_out_and_then_scored_or_used_to_correct():
    pad = start()
    shown = lay_out(pad)
    assert "22 − 4 = 18 to Bob" in shown["laid-out"].text
    assert "You" not in shown["laid-out"].text
    assert hands(shown.press("#enter")) == [["", "18"]]
    gin = lay_out(pad, "hands/1/", cards1=KNOCKER.replace("4C", "7S"))
    assert hands(gin.press("#enter")) == [["", "66"]]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"cards0": DEFENDER + " 6h"}, "Ann has 11 cards"),
        ({"cards0": DEFENDER.replace("9c", "7h")}, "7♥ is there twice"),
        ({"cards1": "1S"}, "“1S” is not a card"),
        ({"knocker": 0}, "nobody can knock with 41"),
    ],
)
def test_cards_that_cannot_be_right_get_their_reason(changes, reason):
    shown = lay_out(start(), **changes)
    assert reason in notice(shown)
    assert "enter" not in shown


def test_names_must_differ_and_can_be_changed():
    form = start(second=" ann", rules="oklahoma")
    assert (form.status, form["first"]["value"]) == (400, "Ann")
    assert "checked" in form["rules-oklahoma"]
    pad = start(first="", second="<b>Bo")
    assert words(pad["deal"]) == "Hand 1: Player 1 deals"
    assert words(pad.open(f"{pad.path}players/").press("Save", dealer=1)["deal"]).endswith(
        "<b>Bo deals"
    )


def test_pads_and_hands_have_limits_and_the_list_has_pages(monkeypatch):
    monkeypatch.setattr(pads, "MOST_PADS", 2)
    monkeypatch.setattr(lines, "MOST_HANDS", 1)
    monkeypatch.setattr(queries, "PAGE_SIZE", 1)
    pad = start(start(), first="Cy")
    assert score(score(pad, "wall"), "wall").status == start(pad.tab()).status == 429
    assert "Ann and Bob" not in pad.tab().open("/scorepad/").html
    assert "Ann and Bob" in pad.tab().open("/scorepad/?page=2").html
    pad.open(f"{pad.path}delete/").press("Delete")
    assert start(pad).status == 200


PAGES = ("", "hands/1/", "cards/", "hands/1/cards/", "players/", "delete/")


def test_a_pad_is_its_owners_alone_and_is_downloaded_merged_and_erased():
    pad, other = score(start(), 0, 4, 21), start(first="Cy")
    before = list(ScorePad.objects.order_by("pk").values())
    for url in (pad.path + page for page in PAGES):
        assert other.get(url).status_code == 404
        other.post(url, {"knocker": "wall", "hand": 2, "line": 1, "do": "remove"})
    assert other.post(f"{pad.path}again/").status_code == 404
    assert list(ScorePad.objects.order_by("pk").values()) == before
    (kept,) = pad.get("/data/download/").json()["score_pads"]
    assert (kept["names"], kept["lines"][0]["defender_count"]) == (["Ann", "Bob"], 21)
    merging.merge(*Visitor.objects.values_list("pk", flat=True))
    assert len(other.get("/data/download/").json()["score_pads"]) == 2
    other.post("/data/erase/")
    assert not ScorePad.objects.exists()


def test_no_page_of_a_pad_is_left_in_english(made_up):
    pad = start(first="", second="", rules="oklahoma", hollywood="on", big_gin="on")
    score(pad, 0, 4, 2, upcard=9)
    with made_up():
        replies = [pad.get(pad.path + page) for page in PAGES]
        replies.append(lay_out(pad, upcard=9).response)
    assert [word for reply in replies for word in english_in(reply)] == []


def test_a_removed_hand_goes_back_in_its_place_once():
    pad = score(score(score(start(), 0, 4, 21), 1, 2, 9), "wall")
    before, repeat = hands(pad), pad.open(f"{pad.path}hands/2/").tab()
    assert "Hand 2 was removed." in pad.press("#remove").html
    assert hands(pad) == [["17", ""], ["", ""]]
    assert hands(repeat.press("#remove").press("#undo")) == hands(pad.press("#undo")) == before
    assert "undo" not in pad


def test_a_removed_hand_fits_only_its_own_pad_and_within_the_limit(monkeypatch):
    monkeypatch.setattr(lines, "MOST_HANDS", 1)
    pad = score(start(), 0, 4, 21)
    token = pad.open(f"{pad.path}hands/1/").press("#remove")["undo"]["value"]
    other = start(pad.tab(), first="Cy")
    assert other.post(other.path, {"undo": token}).status_code == 400
    assert "undo" not in other.open(f"{other.path}?undo={token}")
    score(pad.tab(), "wall")
    assert (pad.press("#undo").status, hands(pad)) == (429, [["", ""]])


def test_a_wrong_correction_of_a_removed_hand_says_that_it_has_gone():
    pad = score(score(start(), 0, 4, 21), 1, 2, 9)
    late = pad.open(f"{pad.path}hands/1/").tab()
    pad.press("#remove")
    assert late.press("#enter", against="999").status == 409
    assert "removed" in notice(late)
    assert hands(late) == [["", "7"]]


def test_each_page_of_a_removed_hand_leads_back_to_the_pad():
    pad = score(start(), 0, 4, 21)
    home = pad.path
    pad.open(f"{home}hands/1/").press("#remove")
    for page in ("hands/1/", "hands/1/cards/"):
        assert pad.open(home + page).path == home


def test_renaming_a_long_pad_again_and_again_does_not_fill_the_memory(me, monkeypatch):
    small = sized_cache(MB)(pieces._drawn.__wrapped__.__wrapped__)
    monkeypatch.setattr(pieces, "_drawn", small)
    path = me.open("/scorepad/").press("#start").path
    ScorePad.objects.update(lines=[{"id": at, **EnteredHand()._asdict()} for at in range(300)])
    me.get(path)
    tracemalloc.start()
    try:
        for number in range(10):
            ScorePad.objects.update(names=[f"Ann {number}", "Bob"])
            assert f"Ann {number}" in me.get(path).text
        gc.collect()
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < 1.5 * MB
