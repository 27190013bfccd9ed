"""Signing a device out ends its streams, and disturbs nobody who is playing."""

from ginsite.server import stream
from play.models import Device, Seek
from tests.site.browser import seat_friends
from tests.site.devices import add_device, session_of
from tests.site.seekers import seek


def listening(browser, subject, watched):
    device = Device.objects.get(session_key=session_of(browser))
    listener = stream.Listener(subject, watched, device)
    listener.stamp = stream.changes([listener])[listener]
    return listener


def test_a_friend_keeps_their_lifted_card_and_their_move():
    host, guest = seat_friends()
    lifted = host.play("take")["hand"].all(having="data-leaves")[0]["id"]
    host.press(f"#{lifted}")
    laptop = add_device(guest)
    listener = listening(laptop, "m", guest.match_id)
    guest.open("/devices/").press("Sign out")
    assert stream.changes([listener]) == {listener: stream.GONE}
    assert host.tab().reload()[lifted]["aria-pressed"] == "true"
    assert host.press("#discard").refusal is None


def test_it_no_longer_holds_a_place_in_the_queue(me):
    laptop = add_device(seek(me))
    leaving, staying = (listening(it, "someone", Seek.objects.get().pk) for it in (laptop, me))
    me.open("/devices/").press("Sign out")
    told = stream.changes([leaving, staying])
    assert told[leaving] == stream.GONE != told[staying]
