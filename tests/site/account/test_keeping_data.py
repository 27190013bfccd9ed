"""How long a visitor's data lasts, and how it is downloaded, erased and pruned."""

from io import StringIO

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from engine.card import text
from play.models import Device, Match, RateLimitHit, Seat, Visitor
from play.site.services import erasure
from play.site.storage.sessions import SessionStore
from tests.site.browser import Browser, seat_friends
from tests.site.deals import KNOCK, OUT
from tests.site.rows import games, row_counts


def prune():
    call_command("prune", stdout=StringIO())


@pytest.mark.parametrize("page", ["/", "/faq/"])
def test_a_match_is_kept_for_400_days_after_the_last_visit(me, wait, page):
    match_id = me.new_game().match_id
    for _ in range(2):
        wait(400)
        prune()
        assert me.get(page).cookies["gin_session"]["max-age"] >= 400 * 24 * 60 * 60
        assert "gin_session" not in me.get(page).cookies
    assert me.open().match_id == match_id
    wait(402)
    assert me.open().match_id == ""


def test_prune_removes_only_what_nobody_can_reach(wait):
    host, guest = seat_friends(guest_name="Ann")
    guest.new_game()
    seat_friends()
    Browser().invite()
    wait(300)
    host.reload()
    wait(300)
    prune()
    assert list(Match.objects.values_list("pk", flat=True)) == [host.match_id]
    assert Visitor.objects.count() == Session.objects.count() == 1
    assert len(host.reload().hand) == 10
    before = games()
    prune()
    assert games() == before


def test_prune_sweeps_a_match_that_has_no_owner(me):
    kept, lost = me.new_game().match_id, Browser().new_game().match_id
    Seat.objects.filter(match=lost).update(visitor=None)
    prune()
    assert Match.objects.get().pk == kept


def test_erasing_goes_in_slices_and_takes_what_is_made_between_them(me, monkeypatch):
    monkeypatch.setattr(erasure, "ROWS_A_SLICE", 4)
    for _ in range(5):
        me.new_game()
    left, one_slice = [], erasure.one_slice

    def watched():
        left.append(Match.objects.count())
        if len(left) == 2:
            me.tab().invite()
        return one_slice()

    monkeypatch.setattr(erasure, "one_slice", watched)
    me.post("/data/erase/")
    assert left == [5, 3, 2, 1, 1, 0]
    assert not Visitor.objects.exists()


def second_device(browser):
    visitor, session = Visitor.objects.get(), SessionStore()
    session["visitor"] = visitor.pk
    session.create()
    visitor.devices.create(session_key=session.session_key)
    other = Browser()
    other.client.cookies["gin_session"] = session.session_key
    return other


def test_a_visitor_lasts_while_any_device_comes_back_and_settings_are_the_persons(me, wait):
    match_id = me.new_game().match_id
    me.post("/settings/", {"pace": "instant"})
    laptop = second_device(me)
    for _ in range(2):
        wait(300)
        laptop.open()
        prune()
    assert (laptop.open().match_id, laptop.all("html")[0]["data-pace"]) == (match_id, "instant")
    assert (me.open().match_id, Device.objects.count()) == ("", 1)


def test_erasing_ends_the_session_of_every_device(me):
    laptop = second_device(me.new_game())
    me.open("/data/erase/").press("Erase")
    assert (laptop.open().match_id, Session.objects.count()) == ("", 0)


def test_the_download_reads_every_table_that_holds_something_of_a_visitor(me, dealer):
    dealer.stack(KNOCK)
    me.new_game().play(OUT)
    with CaptureQueriesContext(connection) as made:
        me.get("/data/download/")
    read = " ".join(query["sql"] for query in made)
    tables = {link.related_model._meta.db_table for link in Visitor._meta.related_objects}
    assert "play_seat" in tables
    assert [table for table in tables if f'"{table}"' not in read] == []


def test_the_download_holds_my_finished_hands_and_nobody_elses(me, dealer, script):
    dealer.stack(KNOCK)
    me.new_game().play(OUT).press("Next hand")
    Browser().new_game()
    (match,) = me.get("/data/download/").json()["matches"]
    (hand,) = match["hands"]
    assert (hand["deck"], hand["moves"]) == (text(KNOCK), ["take", "knock KC"])
    assert Browser().get("/data/download/").json()["matches"] == []
    assert len(me.invite().get("/data/download/").json()["matches"]) == 2


def test_erasing_asks_first_and_leaves_nothing_but_the_count_of_starts_and_the_queues_lock(
    me, dealer
):
    dealer.stack(KNOCK)
    me.new_game().play(OUT).open(f"/m/{me.match_id}/hands/1/").press("Swap seats")
    me.post("/statistics/appraise/")
    link = me.invite().invitation
    me.open("/data/erase/")
    assert Match.objects.count() == 3
    me.press("Erase")
    assert {model for model, count in row_counts().items() if count} == {
        "RateLimitHit",
        "JobHeartbeat",
    }
    assert set(RateLimitHit.objects.values_list("limit", flat=True)) == {"TOO_MANY_STARTS_NEARBY"}
    assert Browser().get(link).status_code == 404
    assert me.new_game().phase == "upcard"


def test_erasing_leaves_the_friend_their_match_without_my_name(dealer):
    dealer.stack(KNOCK)
    host, guest = seat_friends(host_name="Zelda")
    host.play(OUT).open("/data/erase/").press("Erase")
    assert guest.reload().showdown == ("knock", 61, "them")
    assert guest.press("Next hand").press("#close").phase == "over"
    assert guest.tap("rematch").refusal
    assert "Zelda" not in guest.html + guest.get("/data/download/").text
    assert guest.get(f"/m/{guest.match_id}/hands/1/").status_code == 200
    guest.open("/data/erase/").press("Erase")
    assert not Match.objects.exists()
