"""The offer, each device's setting, and the way into an iPhone's home-screen app."""

import json

import pytest

from play.models import Alert, Device, Subscription
from tests.site.alerts.steps import subscribe
from tests.site.browser import Browser, seat_friends
from tests.site.deals import KNOCK
from tests.site.devices import add_device, merge
from tests.site.made_up import english_in
from tests.support.push import Mailbox, encoded

GOOD = Mailbox("https://push.invalid", "").subscription


def test_alerts_are_offered_once_when_first_left_waiting_for_a_friend_who_is_away(dealer, wait):
    dealer.stack(KNOCK)
    host, guest = seat_friends()
    assert "away" not in host.play("pass"), "the friend is still here"
    wait(seconds=11)
    assert "offer-alerts" in host.reload()
    assert "offer-alerts" in host.reload(), "it stays for this wait"
    assert host["share-turn"]["data-url"].endswith(f"/m/{guest.match_id}/")
    guest.reload().play("pass")
    wait(seconds=11)
    assert "away" not in host.reload()
    host.play("draw, discard 9H")
    assert ("offer-alerts" in host, "share-turn" in host) == (False, True)
    subscribe(guest)
    assert "away" not in host.reload()


def test_the_setting_is_each_devices_own(me):
    other = add_device(me.new_game())
    subscribe(me)
    subscribe(me)
    assert Subscription.objects.count() == 1
    assert ["checked" in each.open("/faq/")["alerts"] for each in (me, other)] == [True, False]
    me.open("/alerts/").press("Turn alerts off")
    assert ("checked" in me["alerts"], Subscription.objects.count()) == (False, 0)


def test_a_browser_that_becomes_another_players_takes_its_address_along(me):
    for browser in (me, Browser()):
        browser.post("/alerts/", {"subscription": json.dumps(GOOD)})
    assert (Device.objects.count(), Subscription.objects.count()) == (2, 1)
    assert "checked" not in me.open("/faq/")["alerts"]


def test_a_first_visit_loads_nothing_of_alerts(me):
    assert "alerts" not in me.open().html + me.press("New game").html


def good_but(**keys):
    return json.dumps(GOOD | {"keys": GOOD["keys"] | keys})


UNREADABLE = {
    "empty": "",
    "cut short": "{",
    "a list": "[]",
    "null": "null",
    "nested deeply": "[" * 2000,
    "a huge number": "9" * 5000,
    "no keys": json.dumps({"endpoint": GOOD["endpoint"]}),
    "keys as a list": json.dumps(GOOD | {"keys": []}),
    "a number for an address": json.dumps(GOOD | {"endpoint": 7}),
    "a long address": json.dumps(GOOD | {"endpoint": GOOD["endpoint"] + "a" * 2000}),
    "a short secret": good_but(auth="short"),
    "no secret": good_but(auth=None),
    "a key off the curve": good_but(p256dh=encoded(b"\4" + bytes(64))),
}


@pytest.mark.parametrize("given", UNREADABLE.values(), ids=UNREADABLE)
def test_a_subscription_that_cannot_be_read_changes_nothing(me, given):
    box = subscribe(me)
    reply = me.post("/alerts/", {"subscription": given})
    assert (reply.status_code, "could not be read" in reply.text) == (400, True)
    assert Subscription.objects.get().endpoint == box.subscription["endpoint"]


def test_it_is_in_the_download_and_goes_with_signing_out_or_erasing(friends):
    ann, bob, box = friends
    phone = add_device(bob)
    subscribe(phone)
    ann.play("pass")
    listed = bob.get("/data/download/").json()["alerts"]
    assert [len(each["unsent"]) for each in listed] == [1, 1]
    assert box.subscription["keys"]["auth"] not in json.dumps(listed)
    leaving = Subscription.objects.last().device_id
    bob.post("/devices/", {"sign-out": leaving, "sure": ""})
    assert Subscription.objects.get().endpoint == box.subscription["endpoint"]
    bob.open("/data/erase/").press("Erase")
    assert (Subscription.objects.count(), Alert.objects.count()) == (0, 0)


@pytest.mark.parametrize("merged", [merge, add_device])
def test_it_survives_a_merge(friends, service, send, merged):
    ann, bob, box = friends
    merged(Browser().new_game(), bob)
    assert "checked" in bob.open("/faq/")["alerts"]
    ann.play("pass")
    send()
    assert len(box.pushes) == 1


def test_with_no_origins_there_are_no_alerts_but_a_turn_can_be_shared(friends, settings, wait):
    settings.PUSH_ORIGINS = []
    wait(seconds=11)
    ann = friends[0].play("pass").reload()
    assert ("share-turn" in ann, "data-alerts" in ann.html) == (True, False)
    assert (ann.get("/alerts/").status_code, Alert.objects.count()) == (404, 0)


def start_of_the_app(safari):
    safari.open("/alerts/").press("Add it")
    (link,) = [each for each in safari.all("link") if each["rel"] == "manifest"]
    manifest = Browser().get(link["href"]).json()
    assert (manifest["scope"], manifest["id"]) == ("/", "/")
    return manifest["start_url"]


def test_the_home_screen_app_opens_with_the_players_games_once_and_for_good():
    safari, _ = seat_friends()
    match_id, start = safari.match_id, start_of_the_app(safari)
    assert Browser().open(safari.path).path == "/alerts/"
    assert safari.open(start).path == "/alerts/"
    app = Browser().open(start).press("Use this device")
    assert app.match_id == app.open(start).match_id == match_id
    assert Browser().open(start).path == "/devices/add/"


def test_nothing_is_left_in_english(dealer, made_up, wait):
    host, _ = seat_friends()
    steps = host.play("pass").tab().open("/alerts/").press("Add it").path
    wait(seconds=11)
    with made_up():
        replies = [host.reload().response, host.get(steps), host.get("/alerts/")]
        replies += [host.post("/alerts/"), Browser().get("/alerts/")]
    assert [word for reply in replies for word in english_in(reply)] == []
