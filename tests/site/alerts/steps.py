import json

from django.conf import settings

from tests.support.push import Mailbox


def subscribe(browser, service=None):
    """Turn alerts on. Without a stand-in service they can be queued, but must not be sent."""
    key = browser.post("/alerts/key/").json()["key"]
    box = service.mailbox(key) if service else Mailbox(settings.PUSH_ORIGINS[0], key)
    reply = browser.post("/alerts/", {"subscription": json.dumps(box.subscription)})
    assert reply.status_code == 302
    return box
