"""A push service that refuses, hangs or redirects, and which services are called at all."""

import json

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone
from django.utils.http import http_date

from ginsite import environment
from play.alerts.services import delivery, push
from play.models import Alert, PushKey, Subscription
from tests.site.alerts.steps import subscribe
from tests.site.devices import add_device
from tests.site.rows import row_counts
from tests.support.push import HANG, Mailbox, PushService


@pytest.fixture
def box(friends):
    """A mailbox for which an alert waits."""
    friends[0].play("pass")
    return friends[2]


@pytest.fixture
def nothing_is_called(monkeypatch):
    monkeypatch.setattr(push.requests, "post", lambda *call, **options: pytest.fail("it called"))


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_has_gone_is_deleted(box, send, status):
    box.answers = [status]
    send()
    assert (Subscription.objects.count(), Alert.objects.count()) == (0, 0)


def test_a_failure_is_tried_again_after_a_pause_and_only_so_often(box, send, caplog):
    box.answers = [500, 503, 429, 502, 500, 500]
    send()
    send(seconds=5)
    assert box.calls == 1
    for _ in range(6):
        send(hours=1)
    assert (box.calls, Alert.objects.count(), Subscription.objects.count()) == (5, 0, 1)
    assert (box.origin in caplog.text, box.path in caplog.text) == (True, False)


@pytest.mark.parametrize("as_a_date", [False, True])
def test_retry_after_is_obeyed(box, send, as_a_date):
    later = http_date(timezone.now().timestamp() + 600) if as_a_date else "600"
    box.answers = [(429, {"Retry-After": later})]
    send()
    send(minutes=9)
    assert box.calls == 1
    send(minutes=2)
    assert len(box.pushes) == 1


def test_a_stale_alert_is_dropped_and_a_fresh_one_lives_only_until_then(friends, box, send):
    send(hours=23)
    assert 3500 < int(box.pushes[0].headers["TTL"]) <= 3600
    friends[1].reload().play("pass")
    friends[0].reload().play("draw, discard 9H")
    send(hours=25)
    assert (box.calls, Alert.objects.count()) == (1, 0)


def test_a_service_that_hangs_holds_up_no_other_alert(friends, box, service, send, monkeypatch):
    monkeypatch.setattr(push, "TIMEOUT_SECONDS", 0.5)
    other_box = subscribe(add_device(friends[1]), service)
    friends[1].reload().play("pass")
    friends[0].reload().play("draw, discard 9H")
    box.answers = [HANG]
    send()
    assert (box.said, other_box.said) == ([], ["Your turn with Ann"])
    send()
    assert len(box.pushes) == 1


def test_a_redirect_is_not_followed(box, send):
    with PushService() as elsewhere:
        target = elsewhere.mailbox(box.site_key)
        box.answers = [(307, {"Location": target.subscription["endpoint"]})]
        send()
        send(hours=1)
    assert (box.calls, target.calls, Alert.objects.count()) == (1, 0, 0)


def test_the_stand_in_refuses_another_keys_signature_and_that_is_not_tried_again(box, send):
    PushKey.objects.all().delete()
    send()
    assert (box.calls, box.pushes, Alert.objects.count()) == (1, [], 0)


def test_the_key_outlives_a_change_of_the_secret_key(box, send, settings):
    settings.SECRET_KEY = "another" * 10
    send()
    assert len(box.pushes) == 1


@pytest.mark.parametrize(
    ("contact", "public", "claimed"),
    [
        ("host@example.org", "https://gin.example.org", "mailto:host@example.org"),
        ("https://example.org/help", "https://gin.example.org:8443", "https://gin.example.org"),
        ("https://example.org/help", "", "https://example.org"),
        ("root@pi", "http://pi", "https://localhost"),
    ],
)
def test_the_signature_names_a_contact(box, send, settings, contact, public, claimed):
    settings.CONTACT, settings.PUBLIC_ORIGIN = contact, public
    send()
    assert box.pushes[0].claims["sub"] == claimed


def test_an_alert_taken_by_a_server_that_died_is_sent_by_another(box, send, wait):
    wait(seconds=11)
    assert len(delivery._take()) == 1
    send(seconds=1)
    assert box.calls == 0
    send(seconds=30)
    assert len(box.pushes) == 1


def test_an_alert_queued_while_the_last_is_being_sent_is_not_lost(friends, box, send, meanwhile):
    meanwhile(delivery, "_settle", lambda: friends[0].tap("resign now").press("Rematch"))
    send()
    assert box.said == ["Your turn with Ann", "Ann would like a rematch."]


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://push.example/a?b=c", True),
        ("https://eu.web.many.example/a", True),
        ("https://many.example/a", False),
        ("https://notmany.example/a", False),
        ("https://sub.push.example/a", False),
        ("http://push.example/a", False),
        ("https://push.example:8443/a", False),
        ("https://push.example.other.invalid/a", False),
        ("https://push.example@other.invalid/a", False),
        ("https://other.invalid\\@push.example/a", False),
        ("https://other.invalid#.many.example/a", False),
        ("https://other.invalid/.many.example/", False),
        ("https://push.example/a\r\nHost: other.invalid", False),
        ("https://*.many.example/a", False),
        ("//push.example/a", False),
        ("", False),
    ],
)
def test_only_the_hosts_origins_are_taken(me, settings, nothing_is_called, endpoint, allowed):
    settings.PUSH_ORIGINS = ["https://push.example", "https://*.many.example"]
    given = Mailbox("", "").subscription | {"endpoint": endpoint}
    before, reply = row_counts(), me.post("/alerts/", {"subscription": json.dumps(given)})
    assert reply.status_code == (302 if allowed else 400)
    assert allowed or ("may call" in reply.text and row_counts() == before)


def test_a_service_that_the_host_has_since_removed_is_not_called(
    box, send, settings, nothing_is_called
):
    settings.PUSH_ORIGINS = ["https://push.invalid"]
    send()
    assert not Alert.objects.exists()


def test_the_setting_is_read_or_refused(monkeypatch, settings):
    monkeypatch.delenv("GIN_PUSH_ORIGINS", raising=False)
    settings.PUSH_ORIGINS = environment.push_origins()
    hosts = ["fcm.googleapis.com", "updates.push.services.mozilla.com", "web.push.apple.com"]
    assert all(push.may_call(f"https://{it}/a") for it in [*hosts, "db5p.notify.windows.com"])
    assert not push.may_call("https://storage.googleapis.com/a")
    read = {"": [], " https://*.Example.org:443/ ,": ["https://*.example.org"]}
    for text, origins in read.items():
        monkeypatch.setenv("GIN_PUSH_ORIGINS", text)
        assert environment.push_origins() == origins
    for text in ("example.org", "https://*", "https://example.org/push"):
        monkeypatch.setenv("GIN_PUSH_ORIGINS", text)
        with pytest.raises(ImproperlyConfigured, match="GIN_PUSH_ORIGINS"):
            environment.push_origins()
