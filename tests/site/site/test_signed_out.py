"""A device that has lost its games is told so, and gets them back when the site does."""

from contextlib import contextmanager

import pytest
from django.contrib.sessions.models import Session
from django.db import transaction

from play.models import Device, Match, Visitor
from tests.site.browser import Browser
from tests.site.devices import session_of


def test_the_front_door_says_so_once(me):
    me.new_game()
    Session.objects.all().delete()
    assert me.open("/")["signed-out"].all("a")[0]["href"] == "/devices/"
    assert "signed-out" not in me.open("/")


def test_an_open_table_is_told_after_its_cookie_has_gone(me):
    me.new_game()
    Session.objects.all().delete()
    assert me.tap("pass").status == 404
    assert me["bring"]["href"] == "/devices/"
    assert "signed-out" in me.open("/?lost")


def test_nobody_else_is_told(me):
    assert "signed-out" not in me.open("/")
    assert "signed-out" not in me.new_game().open("/new/?lost")
    assert "bring" not in me.open("/nowhere/")


@contextmanager
def another_database():
    """The site knows nobody for a while. What is played meanwhile is gone afterwards."""
    with transaction.atomic():
        for model in (Session, Match, Visitor):
            model.objects.all().delete()
        yield
        transaction.set_rollback(True)


def test_looking_at_the_wrong_database_leaves_the_cookie_alone(me):
    match, key = me.new_game().match_id, session_of(me)
    with another_database():
        assert "signed-out" in me.open("/")
        assert session_of(me.open("/statistics/")) == key
    assert me.open("/").match_id == match


@pytest.mark.parametrize("mishaps", [1, 12])
def test_the_games_return_with_the_database_though_their_owner_played_meanwhile(me, mishaps):
    match, key = me.new_game().match_id, session_of(me)
    for _ in range(mishaps):
        with another_database():
            assert me.new_game().play("take").match_id != match
            assert not Session.objects.filter(pk=key).exists(), "an unknown key is not adopted"
    assert len(me.client.cookies["gin_earlier"].value.split(".")) == min(mishaps, 8)
    assert (me.open("/").match_id, session_of(me)) == (match, key)


def test_what_was_played_under_a_wrong_secret_key_is_merged_once_both_keys_are_known(me, settings):
    right, first = settings.SECRET_KEY, me.invite().match_id
    settings.SECRET_KEY = "wrong" * 10
    second = me.new_game().match_id
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = right, [settings.SECRET_KEY]
    assert {match for match, _ in me.listed("/tables/")} == {first, second}
    assert (Visitor.objects.count(), Device.objects.count()) == (1, 1)
    assert not me.client.cookies["gin_earlier"].value


def test_the_games_return_with_the_right_secret_key(me, settings):
    right, match = settings.SECRET_KEY, me.new_game().match_id
    settings.SECRET_KEY = "wrong" * 10
    assert me.new_game().match_id != match
    settings.SECRET_KEY = right
    assert me.open("/").match_id == match


def test_a_key_that_is_slipped_into_the_cookie_merges_nobody(me):
    match = me.new_game().match_id
    me.client.cookies["gin_earlier"] = session_of(Browser().new_game())
    assert (me.open("/").match_id, Visitor.objects.count()) == (match, 2)


@pytest.mark.parametrize("way", ["erase", "sign out"])
def test_a_browser_that_leaves_on_purpose_stays_out(me, way):
    me.new_game()
    with another_database():
        me.new_game().open("/devices/").press("Make a recovery key")
        if way == "erase":
            me.open("/data/erase/").press("Erase")
        else:
            me.open("/devices/").press("Sign this one out").press("Sign out")
    assert me.listed("/tables/") == []
    assert not session_of(me)


def test_a_device_that_another_signs_out_stays_out_whatever_it_plays_next(me):
    old = me.new_game().match_id
    key = me.open("/devices/").press("Make a recovery key")["key"]["value"]
    Browser().open("/recover/").press("Recover", key=key).open("/devices/").press("Sign out")
    new = me.new_game().match_id
    assert [match for match, _ in me.listed("/tables/")] == [new] != [old]
