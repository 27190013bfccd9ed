"""Two people, one device."""

import re

import pytest

from engine.card import text
from play.models import Match, Seat, Visitor
from play.site.services import merging
from tests.site.browser import Browser
from tests.site.deals import GIN, KNOCK, OUT, UNDERCUT
from tests.site.made_up import english_in
from tests.site.rows import games


def start(browser=None, **choices):
    named = {"first": "Ann", "second": "Bob"} | choices
    return (browser or Browser()).open("/one-device/").press("#start", **named)


def covered_for(table):
    assert table.phase == "covered"
    assert not table["table"].cards
    assert not re.search("[♣♦♥♠]| of (clubs|diamonds|hearts|spades)", table["table"].text)
    assert "data-events" not in table["table"]
    assert table["table"]["data-say"].startswith("Pass the device to ")
    return table["cover"].all("h2")[0].text.split()[-1]


@pytest.mark.parametrize("htmx", [True, False])
def test_cards_are_sent_only_to_the_tap_that_uncovers_this_turn(dealer, htmx):
    dealer.stack(KNOCK)
    table = start(Browser(htmx))
    first_cover = table.tab()
    assert covered_for(table) == "Ann"
    anns = set(table.press("#uncover").hand)
    assert covered_for(table.tab().reload()) == covered_for(table.tab().open()) == "Ann"
    anns_table = table.play("take").tab()
    assert covered_for(table.play("discard KC")) == "Bob"

    before, version = games(), table["version"]["value"]
    assert covered_for(first_cover.press("#uncover")) == "Bob"
    for tap in ("draw", "show", "sort rank", "setup"):
        assert covered_for(anns_table.tab().tap(tap, version=version)) == "Bob"
    assert games() == before
    assert not anns & set(table.press("#uncover").hand)
    assert re.search("Ann took .* and threw K", table["felt"].text)


def test_a_move_sent_again_is_made_once_and_gets_the_cover():
    table = start().press("#uncover")
    table.tap_id, again = "once", table.tab()
    table.press("#pass")
    before = games()
    assert covered_for(again.tap("pass", id="once")) == "Bob"
    assert games() == before


def test_each_keeps_their_own_order_for_one_deal(dealer):
    dealer.stack(KNOCK)
    table = start().press("#uncover")
    order = table.hand[::-1]
    table.tap(f"order {' '.join(order)}").play("pass").press("#uncover").play("pass")
    assert table.press("#uncover").hand == order
    while table.phase != "showdown":
        table.press("#uncover") if table.phase == "covered" else table.step()
    assert covered_for(table.press("#next")) == "Bob"
    assert set(Seat.objects.values_list("order", flat=True)) == {""}


def test_both_are_named_at_the_showdown_the_end_and_in_lists(dealer):
    dealer.stack(UNDERCUT, GIN, GIN, GIN)
    table = start(target=50).press("#uncover").play(OUT)
    assert "Ann knocked, and Bob undercut" in table["showdown"].text
    shown = [table["table"].text]
    table.press("#next").press("#uncover").play(OUT)
    assert table["verdict"].text == "Bob wins the match"
    assert "final-score second-won" in table.html
    match_id, shown = table.match_id, [*shown, table["table"].text, table["table"]["data-say"]]
    assert not re.search(r"/report/|/hands/\d+/\"", table.html)
    pad = table.tab().open(f"/m/{match_id}/pad/").all("main")[0]
    (row,) = [it for it in table.tab().open("/history/").all("a") if match_id in it["href"]]
    assert "Ann and Bob" in row.text
    assert not re.search(r"\byou\b", " ".join([*shown, pad.text, row.text]), re.IGNORECASE)
    assert {figure for row in table.statistics().values() for figure in row} == {0}
    assert covered_for(table.press("#again")) == "Ann"
    assert table.match_id != match_id


def test_the_bar_gives_each_score_to_its_owner(dealer):
    dealer.stack(GIN)
    table = start().press("#uncover").play(OUT)
    points = table.showdown[1]
    assert table.press("#next")["open-pad"].text.split()[:4] == ["Bob", "0", "Ann", str(points)]


def test_a_new_match_ends_the_last_only_when_the_form_has_said_so():
    table = Browser().new_game()
    early = table.tab().open("/one-device/")
    twice = early.tab().open("/one-device/")
    first = twice.tab().press("#start", first="Ann", second="Bob").match_id
    assert twice.press("#start", first="Ann", second="Bob").match_id == first
    assert early.press("#start", first="Cy", second="Di").status == 409
    assert first in early["continue"]["href"]
    assert covered_for(early.press("#start")) == "Cy"
    assert Match.objects.get(pk=first).status == "abandoned"
    assert table.reload().phase == "upcard"


def test_both_seats_need_names_which_renaming_and_merging_leave_alone(dealer):
    dealer.stack(KNOCK)
    table = start()
    gone = Visitor.objects.get().pk
    table.post("/data/", {"name": "Zed"})
    start(first="Cy", second="Di")
    merging.merge(Visitor.objects.exclude(pk=gone).get().pk, gone)
    assert sorted(Seat.objects.values_list("name", flat=True)) == ["Ann", "Bob", "Cy", "Di"]
    assert covered_for(table.reload().press("#uncover").play("pass")) == "Bob"
    assert text(KNOCK) not in table.get("/data/download/").text
    table.post("/data/erase/")
    assert not Match.objects.exists()


def test_nothing_is_left_in_english(dealer, made_up):
    dealer.stack(GIN)
    table = start(first="A", second="B", hollywood="on")
    with made_up():
        replies = [table.reload().response, table.press("#uncover").response]
        replies += [table.play(OUT).response, table.get("/one-device/"), table.get("/tables/")]
    assert [word for reply in replies for word in english_in(reply)] == []


@pytest.mark.parametrize("own", [False, True], ids=["preset", "house rules"])
def test_change_names_or_rules_opens_on_those_of_the_match(me, dealer, own):
    dealer.stack(GIN)
    chosen = {"rules": "classic", "target": "50", "big_gin": "on"}
    if own:
        me.open("/house-rules/new/").press("Save and use", target="30")
        chosen = {}
    me.open("/one-device/").press("#start", first="", second="Zoë", **chosen)
    me.press("#uncover").play(OUT).tab().new_game(rules="oklahoma")
    form = me.open(me["set-up"]["href"])
    assert (form["first"]["value"], form["second"]["value"]) == ("", "Zoë")
    form.press("#start")
    first, second = Match.objects.filter(kind="one device").values_list("rules", flat=True)
    assert first == second
