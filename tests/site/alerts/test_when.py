"""What gives an alert, what it says, and when there is none."""

import pytest

from play.models import Alert, Seat
from play.table.services import presence
from tests.site.alerts.steps import subscribe
from tests.site.browser import Browser
from tests.site.deals import OUT
from tests.site.devices import add_device

YOUR_TURN = "Your turn with Ann"


def hold_stream(index):
    presence.renew_seats(set(Seat.objects.filter(index=index).values_list("match", "visitor")))


def test_one_alert_for_a_turn_opens_the_table_and_names_no_card(friends, send):
    ann, bob, box = friends
    ann.play("take")
    send()
    assert box.calls == 0
    ann.play("discard KC")
    assert box.calls == 0, "the tap called the service"
    send()
    send()
    (push,) = box.pushes
    assert push.payload == {
        "title": "Gin Rummy",
        "body": YOUR_TURN,
        "lang": "en",
        "tag": push.headers["Topic"],
        "url": f"/m/{bob.match_id}/",
        "waiting": 1,
    }
    assert not Alert.objects.exists()


def test_a_newer_alert_replaces_an_older_here_and_at_the_service(friends, send):
    ann, bob, box = friends
    ann.play("pass")
    send()
    bob.reload().play("pass")
    ann.reload().play("draw, discard 9H").tap("resign now").press("Rematch")
    send()
    assert box.said == [YOUR_TURN, "Ann would like a rematch."]
    assert len({push.headers["Topic"] for push in box.pushes}) == 1
    assert [push.payload["waiting"] for push in box.pushes] == [1, 1]


def test_none_while_the_table_is_in_sight_and_one_if_the_turn_is_left_unplayed(friends, send, wait):
    ann, _, box = friends
    ann.play("pass")
    for _ in range(3):
        hold_stream(1)
        send(seconds=4)
    assert box.calls == 0
    send()
    assert box.said == [YOUR_TURN]


def test_a_tab_that_is_out_of_sight_holds_no_alert_back(friends, send, wait):
    ann, bob, box = friends
    wait(seconds=11)
    ann.play("pass")
    bob.get(f"/m/{bob.match_id}/?since=0", htmx=True)
    send(seconds=1)
    assert box.said == [YOUR_TURN]


def test_none_for_a_turn_played_on_another_device_or_an_offer_withdrawn(friends, send):
    ann, bob, box = friends
    ann.play("pass")
    add_device(bob).open(f"/m/{bob.match_id}/").play("pass")
    ann.reload().play("draw")
    send()
    ann.tap("resign now").press("Rematch").press("Withdraw")
    send()
    assert (box.calls, Alert.objects.count()) == (0, 0)


@pytest.mark.parametrize("seen", [False, True])
def test_a_showdown_is_told_unless_it_has_been_seen(friends, send, wait, seen):
    ann, bob, box = friends
    ann.play(OUT)
    wait(seconds=1)
    if seen:
        bob.reload()
    send()
    assert box.said == ([] if seen else ["Ann has ended the hand. See the showdown."])
    ann.press("Next hand")
    send()
    assert box.said[-1] == YOUR_TURN


def test_a_host_is_told_of_the_joining_and_of_the_rematch(service, send):
    host = Browser().invite()
    box = subscribe(host, service)
    guest = Browser().open(host.invitation).press("Join", name="Bob")
    send()
    host.reload().tap("resign now").press("Rematch")
    guest.reload().press("Rematch")
    send()
    assert box.said == ["Bob has joined, and the cards are dealt.", "Bob has accepted the rematch."]
    assert box.pushes[1].payload["url"] == f"/m/{guest.match_id}/"


@pytest.mark.parametrize("days", [3, 14])
def test_one_warning_a_day_before_the_match_can_be_closed(friends, send, days):
    ann, bob, box = friends
    ann.tap(f"wait {days}")
    bob.reload().tap(f"wait {days}")
    ann.play("pass")
    send()
    send(days=days - 1, minutes=-1)
    assert box.said == [YOUR_TURN]
    send(minutes=2)
    send(hours=5)
    assert box.said[1:] == ["Ann is still waiting for you, and can close the match within a day."]
    assert "close" not in ann.reload()
    send(hours=19)
    assert ("close" in ann.reload(), len(box.said)) == (True, 2)


def test_each_device_is_told_in_its_language_until_one_is_chosen(friends, service, send):
    ann, bob, box = friends
    phone = add_device(bob)
    phone.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    other_box = subscribe(phone, service)
    ann.play("pass")
    send()
    bob.reload().post("/language/", {"language": "es"})
    bob.tap("pass")
    ann.reload().play("draw, discard 9H")
    send()
    assert box.said == [YOUR_TURN, "Tu turno con Ann"]
    assert [push.payload["lang"] for push in other_box.pushes] == ["de", "es"]
    assert other_box.said[0] != YOUR_TURN


def test_an_unsent_alert_holds_no_name_and_is_dropped_once_the_friend_is_erased(friends, send):
    ann, bob, box = friends
    ann.play("pass")
    (unsent,) = bob.get("/data/download/").json()["alerts"][0]["unsent"]
    assert unsent.keys() == {"made_at", "reason", "path"}
    ann.post("/data/erase/")
    send()
    assert (box.calls, Alert.objects.count()) == (0, 0)


def test_an_alert_of_a_feature_that_was_taken_away_is_dropped(friends, send):
    ann, _, box = friends
    ann.play("pass")
    Alert.objects.update(topic="league abc")
    send()
    assert (box.calls, Alert.objects.count()) == (0, 0)


def test_the_badge_counts_the_tables_that_wait(friends, send):
    ann, bob, box = friends
    other = Browser().invite()
    bob.tab().open(other.invitation).press("Join")
    bob.tab().new_game()
    assert bob.get("/alerts/waiting/").json()["waiting"] == 0
    other.reload().play("pass")
    ann.play("pass")
    send()
    assert [push.payload["waiting"] for push in box.pushes] == [2, 2]
    bob.reload().play("pass")
    assert bob.get("/alerts/waiting/").json()["waiting"] == 1
