"""A match between two people, from the first deal to the rematch."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from engine.record.check import check
from play.models import Match
from play.site import queries
from play.site.services import erasure
from tests.site.browser import Browser, seat_friends
from tests.site.deals import GIN, KNOCK, NARROW, OUT


def rest(**time):
    Match.objects.update(moved_at=timezone.now() - timedelta(**time))


def running_record(browser):
    (line,) = [p.text for p in browser["side"].all("p") if p.get("class") == "record"]
    return tuple(map(int, re.findall(r"\d+", line)))


@pytest.mark.slow
def test_friends_play_a_shuffled_match_to_its_end():
    host, guest = seat_friends(target=50)
    for _ in range(500):
        for player in (host, guest):
            player.tap("show").play_until("waiting", "over")
        if host.phase == guest.phase == "over":
            break
    assert host.totals == guest.totals[::-1]
    assert "won" in check(guest.get(f"/m/{guest.match_id}/record/").content).match


def test_each_friend_leaves_a_showdown_in_their_own_time(dealer):
    dealer.stack(KNOCK, GIN)
    host, guest = seat_friends()
    host.play(OUT)
    guest.reload().press("Next hand").play(OUT)
    assert guest.press("Next hand").phase == "waiting"
    assert (host.reload().showdown, host.totals) == (("knock", 61, "you"), (61, 0))
    assert (host.press("Next hand").showdown, host.totals) == (("gin", 91, "them"), (61, 91))
    assert host.press("Next hand").phase == "upcard"


def test_the_end_of_the_match_waits_behind_an_earlier_showdown(dealer):
    dealer.stack(NARROW, GIN)
    host, guest = seat_friends(target=50)
    host.play(OUT)
    guest.reload().press("Next hand").play(OUT).press("Rematch")
    assert (host.reload().phase, host.showdown) == ("showdown", ("knock", 2, "you"))
    assert (host.press("Next hand").phase, host.totals) == ("over", (2 + 25, 91 + 100 + 25))


@pytest.mark.parametrize("dealt_on", [True, False])
def test_resigning_does_not_take_the_showdown_away(dealer, dealt_on):
    dealer.stack(KNOCK)
    host, guest = seat_friends()
    host.play(OUT)
    if dealt_on:
        host.press("Next hand")
    host.tap("resign now")
    assert guest.reload().showdown == ("knock", 61, "them")
    assert guest.press("#next").phase == "over"


def test_resigning_asks_first_and_is_a_loss():
    host, guest = seat_friends()
    assert "question" in guest.press("Resign")
    assert Match.objects.get().status == "playing"
    assert guest.press("Resign").phase == host.reload().phase == "over"
    assert (host.statistics()["Matches won"][4], guest.statistics()["Matches won"][4]) == (1, 0)
    assert guest.statistics()["Matches played"][4] == 1


def test_only_the_friend_who_has_waited_three_days_may_close_and_it_counts_for_neither():
    host, guest = seat_friends()
    rest(days=2, hours=23)
    assert guest.tap("close").refusal
    rest(days=3)
    assert host.tap("close").refusal
    assert guest.reload().press("#close").phase == host.reload().phase == "over"
    assert host.statistics()["Matches played"] == guest.statistics()["Matches played"] == (0,) * 5


def test_a_friend_who_comes_back_in_time_keeps_the_match():
    host, guest = seat_friends()
    rest(days=30)
    guest.reload()
    host.play("take")
    assert guest.press("#close").refusal


def test_a_rematch_needs_both_friends_and_no_new_link():
    host, guest = seat_friends(rules="oklahoma")
    old = host.tap("resign now").match_id
    assert host.press("Rematch").phase == "over"
    assert host.tap("rematch").refusal
    assert guest.reload().press("Rematch").match_id != old
    assert host.reload().match_id == guest.match_id
    assert Match.objects.get(pk=guest.match_id).rules["name"] == "oklahoma"
    assert (running_record(host), running_record(guest)) == ((0, 1), (1, 0))


def test_the_running_record_follows_the_pair_to_a_new_link(dealer):
    host, guest = seat_friends()
    host.tap("resign now")
    dealer.stack(GIN)
    guest.new_game(target=50).play(OUT)
    host.open(guest.invite().invitation).press("Join").tap("resign now")
    assert running_record(guest.reload()) == (2, 0)


def test_the_running_record_outlasts_the_friends_merge_and_erasure(monkeypatch):
    monkeypatch.setattr(erasure, "ROWS_A_SLICE", 1)
    host, guest = seat_friends()
    guest.tap("resign now")
    other = Browser().open(host.invite().invitation).press("Join").tap("resign now")
    for loser in (guest, host):
        guest.open(host.invite().invitation).press("Join")
        loser.reload().tap("resign now")
    assert running_record(host.reload()) == (2, 1)
    key = Browser().open("/devices/").press("Make a recovery key")["key"]["value"]
    guest.open("/recover/").press("Recover", key=key).press("Recover and merge")
    assert running_record(host.reload()) == (2, 1)
    for friend in (guest, other):
        friend.open("/data/erase/").press("Erase")
    assert running_record(host.reload()) == (2, 1)


def test_the_list_of_tables_says_whose_turn_it_is_in_each():
    host, guest = seat_friends()
    friend, computer, invited = guest.match_id, guest.new_game().match_id, guest.invite().match_id
    listed = dict(guest.listed("/tables/"))
    assert listed.keys() == {friend, computer, invited}
    assert (listed[computer], listed[friend]) == ("Your turn", "Their turn")
    host.play("pass")
    assert dict(guest.listed("/tables/"))[friend] == "Your turn"


def test_the_list_of_tables_has_pages_and_starts_with_those_that_await_me(me, monkeypatch):
    monkeypatch.setattr(queries, "PAGE_SIZE", 2)
    playing = me.new_game().match_id
    older, newer = me.invite().match_id, me.invite().match_id
    assert [match for match, _ in me.listed("/tables/")] == [playing, newer]
    assert me.listed("/tables/?page=2") == [(older, "Not joined yet")]
    assert "?page=2" in [link["href"] for link in me.open("/tables/").all("a")]


def test_a_pair_is_listed_once_however_many_matches_they_have_played():
    host, guest = seat_friends()
    host.tap("resign now").press("Rematch")
    states = [each.listed("/tables/")[0][1] for each in (host, guest)]
    assert states == ["Rematch offered", "Rematch?"]
    guest.reload().press("Rematch").tap("resign now")
    assert host.listed("/tables/") == [(guest.match_id, "Won")]
