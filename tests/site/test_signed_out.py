"""A device that has lost its games is told so, and shown the way back."""

from django.contrib.sessions.models import Session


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
