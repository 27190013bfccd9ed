"""Requests that overlap: real threads first, then overlaps arranged at one exact moment."""

from copy import deepcopy

import pytest
from django.db import IntegrityError

from play.friends import services as friends_services
from play.models import Deal, Match, Seat, Visitor
from play.review.services import appraisals, practice
from play.site.services import erasure, limits
from play.statistics import services as statistics
from play.table.services import dealing, display, moves, people
from play.table.storage import conversions
from play.table.views import table
from tests.site.browser import Browser, seat_friends
from tests.site.deals import GIN, KNOCK, OUT
from tests.site.races import at_once, threads


@threads
def test_of_fifty_copies_of_one_move_exactly_one_is_applied(me, dealer):
    dealer.stack(KNOCK)
    me.new_game().play("take").press("#card-KC")
    tabs = at_once([me.tab() for _ in range(50)], "Knock")
    assert sum(tab.refusal is None for tab in tabs) == 1
    assert {tab.totals for tab in tabs} == {(61, 0)}
    assert Match.objects.values_list("version", "pad").get() == (2, [[0, 61, "knock", 1]])


@threads
def test_new_game_in_many_tabs_at_once_leaves_one_match_in_play(me):
    me.new_game().press("New game")
    at_once([me.tab() for _ in range(6)], "New game")
    assert sorted(Match.objects.values_list("status", flat=True)) == ["abandoned", "playing"]


@threads
@pytest.mark.parametrize("button", ["New game", "Play a friend"])
def test_copies_of_a_newcomers_first_tap_at_once_make_one_visitor_and_one_match(me, button):
    copies = [me.open().tab() for _ in range(4)]
    for each in copies:
        each.client.cookies, each.tap_id = deepcopy(me.client.cookies), "first"
    assert {(each.refusal, each.match_id) for each in at_once(copies, button)} == {
        (None, Match.objects.get().pk)
    }
    assert {each.open().match_id for each in copies} == {Visitor.objects.get().table}


@threads
def test_invitations_at_once_do_not_pass_the_limit(me, monkeypatch):
    monkeypatch.setattr(friends_services, "MOST_INVITATIONS", 2)
    me.invite().open("/new/")
    at_once([me.tab() for _ in range(6)], "Play a friend")
    assert Match.objects.count() == 2


@threads
def test_starts_at_once_do_not_pass_the_limit_by_the_hour(me, settings):
    settings.STARTS_PER_VISITOR = 2
    me.invite().open("/new/")
    at_once([me.tab() for _ in range(6)], "Play a friend")
    assert Match.objects.count() == 2


@threads
def test_of_people_who_join_at_once_one_is_seated(me):
    link = me.invite().invitation
    guests = at_once([Browser().open(link) for _ in range(4)], "Join")
    assert sorted(guest.status for guest in guests) == [200, 409, 409, 409]
    assert Deal.objects.count() == 1


@threads
def test_two_presses_of_join_at_once_in_one_browser_both_get_the_seat(me):
    guest = Browser().open(me.invite().invitation)
    presses = [guest.tab(), guest.tab()]
    for each in presses:
        each.client.cookies = deepcopy(guest.client.cookies)
    assert [each.status for each in at_once(presses, "Join")] == [200, 200]
    assert Visitor.objects.count() == 2


@threads
def test_friends_who_leave_a_showdown_at_once_get_one_deal(dealer):
    dealer.stack(KNOCK)
    host, guest = seat_friends()
    at_once([host.play(OUT), guest.reload()], "Next hand")
    assert (host.phase, guest.phase, Deal.objects.count()) == ("waiting", "upcard", 2)


def test_a_friend_overtaken_in_leaving_a_showdown_can_move_at_once(dealer, meanwhile):
    dealer.stack(KNOCK)
    host, guest = seat_friends()
    host.play(OUT)
    meanwhile(moves, "require_showdown", lambda: host.press("Next hand"))
    assert guest.reload().press("Next hand").press("Pass").refusal is None


@threads
def test_friends_who_ask_for_a_rematch_at_once_get_one():
    host, guest = seat_friends()
    at_once([host.tap("resign now"), guest.reload()], "Rematch")
    assert host.reload().match_id == guest.reload().match_id
    assert (host.phase, Match.objects.count()) == ("upcard", 2)


def test_a_deal_that_the_friend_makes_first_stands(dealer, meanwhile):
    dealer.stack(KNOCK, GIN)
    host, guest = seat_friends()
    host.play(OUT)
    meanwhile(dealing, "new_deal", lambda: guest.reload().press("Next hand"))
    assert host.press("Next hand").refusal is None
    assert sorted(host.hand) == sorted(map(str, GIN[10:20]))


def test_a_match_won_in_another_tab_is_not_abandoned_by_new_game(me, dealer, meanwhile):
    dealer.stack(GIN)
    won = me.new_game(target=50).tab()
    meanwhile(limits, "spend_start", lambda: won.play(OUT))
    assert me.press("New game").press("New game").phase == "upcard"
    assert Match.objects.get(pk=won.match_id).status == "finished"


def test_an_overtaken_hint_does_not_mark_the_hand(me, meanwhile):
    other = me.new_game().tab()
    meanwhile(display, "hint", lambda: other.play("take"))
    assert me.press("Hint").refusal
    assert not Deal.objects.get().hinted


def test_an_overtaken_join_does_not_rename_the_visitor(me, meanwhile):
    guest = Browser().open("/data/").press("Save", name="Ann").open(me.invite().invitation)
    meanwhile(friends_services, "join", lambda: me.press("#cancel"))
    assert guest.press("Join", name="Bea").status == 410
    assert Visitor.objects.filter(name="Ann").exists()


@threads
@pytest.mark.parametrize("move", ["discard KC", "knock KC"])
def test_a_move_that_fails_half_way_leaves_nothing_behind(me, dealer, monkeypatch, move):
    dealer.stack(KNOCK)
    me.new_game().play("take")
    # The match is written first, and then the database refuses a deal with no moves.
    monkeypatch.setattr(conversions, "moves_text", lambda state: None)
    with pytest.raises(IntegrityError):
        me.tap(move)
    assert Match.objects.get().version == 1


def erase_everyone():
    erasure.erase(list(Visitor.objects.values_list("pk", flat=True)))


@pytest.mark.parametrize("tap", ["pick KC", "hint", "order KC", "sort rank", "knock KC"])
def test_a_tap_on_a_match_that_has_just_been_erased_is_not_found(me, dealer, meanwhile, tap):
    dealer.stack(KNOCK)
    me.new_game().play("take")
    meanwhile(table, "_make", erase_everyone)
    assert me.tap(tap).status == 404


@threads
@pytest.mark.parametrize(
    ("owner", "name", "url", "data"),
    [
        (
            friends_services,
            "invite",
            "/tap/",
            {"tap": "invite", "level": "easy", "rules": "simple"},
        ),
        (practice, "practise", "/m/{}/hands/1/practice/", {"from": "swap"}),
        (appraisals, "luck", "/statistics/appraise/", {}),
        (people, "rename", "/data/", {"name": "Ann"}),
        (statistics, "reset_statistics", "/statistics/reset/", {}),
    ],
)
def test_a_write_overtaken_by_erasing_brings_nothing_back(
    me, dealer, meanwhile, owner, name, url, data
):
    dealer.stack(KNOCK)
    me.new_game().play(OUT)
    meanwhile(owner, name, erase_everyone)
    assert me.post(url.format(me.match_id), data).status_code in (302, 409)
    assert Seat.objects.count() == Visitor.objects.count() == 0
