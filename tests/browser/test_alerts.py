"""Turn alerts, from the press that asks for them to the notification that opens the table."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.databases import BOTH, server_on
from tests.browser.friends import invite, join
from tests.browser.player import PHONE, Player
from tests.browser.staging import DRAW, Visitor
from tests.support.push import PushService

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile Safari/604.1"
# The site's own worker gets the push, and then a press on the notification that it showed.
OPEN_ALERT = """async (payload) => {
  const did = {};
  const fire = (event) =>
    new Promise((waitUntil) => dispatchEvent(Object.assign(event, { waitUntil })));
  registration.showNotification = async (title, options) => (did.shown = { title, ...options });
  navigator.setAppBadge = async (count) => (did.badge = count);
  clients.openWindow = async (url) => (did.opened = url);
  await fire(new PushEvent("push", { data: payload }));
  const notification = { ...did.shown, close() {} };
  await fire(Object.assign(new ExtendableEvent("notificationclick"), { notification }));
  return did;
}"""


class Phone:
    """A browser whose pages come and go."""

    def __init__(self, arrive, server, service):
        self.player = arrive(
            stranger=True, at=server, service_workers="allow", reduced_motion="reduce"
        )
        self.context, self.service, self.visits = self.player.context, service, [self.player]
        self.context.expose_function("newMailbox", self._subscribe)
        self.context.add_init_script(path=Path(__file__).with_name("push.js"))
        self.read = 0

    def _subscribe(self, site_key):
        self.box = self.service.mailbox(site_key)
        return self.box.subscription

    def accept_the_offer(self):
        expect(self.player("#offer-alerts")).to_be_visible()
        self.player.settle()
        self.player.poke("#offer-alerts")
        expect(self.player("#connection")).to_have_text("Alerts are on for this device.")
        expect(self.player("#offer-alerts")).to_have_count(0)

    def close(self):
        self.player.page.close()

    def return_by_an_alert(self, saying):
        page = self.context.new_page()
        self.player = Player(None, self.player.server, None, PHONE, True, page=page)
        self.visits.append(self.player)
        self.player.until(lambda: len(self.box.pushes) > self.read)
        (push,), self.read = self.box.pushes[self.read :], self.read + 1
        did = self.context.service_workers[-1].evaluate(OPEN_ALERT, json.dumps(push.payload))
        assert (did["shown"]["body"], did["badge"]) == (saying, 1)
        self.player.open(did["opened"])
        return self.player


@pytest.mark.slow
@BOTH
def test_a_hand_in_which_both_close_the_page_after_every_turn(arrive, server, tmp_path, database):
    with (
        PushService() as service,
        server_on(database, tmp_path, server, GIN_PUSH_ORIGINS=service.origin) as site,
    ):
        ann, bob = Phone(arrive, site, service), Phone(arrive, site, service)
        link = invite(ann.player)
        ann.accept_the_offer()
        ann.close()
        join(bob.player, link)
        bob.accept_the_offer()
        bob.close()

        turns = [
            (ann, "Bob has joined, and the cards are dealt.", "The match began", ["#pass"]),
            (bob, "Your turn with Ann", "Ann passed", ["#pass"]),
            (ann, "Your turn with Bob", "Bob passed", ["#stock", "#card-KS", "#discard"]),
            (bob, "Your turn with Ann", "and threw K", ["#stock", "#card-KH", "#discard"]),
            (ann, "Your turn with Bob", "and threw K", ["#stock", "#card-7D", "#knock"]),
        ]
        for phone, alert, missed, taps in turns:
            player = phone.return_by_an_alert(alert)
            expect(player("#missed")).to_contain_text(missed)
            player.tap("#missed")
            expect(player("#so-far")).to_contain_text("dealt, turning up 8")
            player.press("Escape")
            if player.tap(*taps) == "waiting":
                player.page.wait_for_function("() => window.badge === 0", polling=50)
            phone.close()

        player = bob.return_by_an_alert("Ann has ended the hand. See the showdown.")
        expect(player("#showdown")).to_contain_text("Ann knocked with 8")
        assert (ann.box.calls, bob.box.calls) == (3, 3)
        assert [fault for each in ann.visits + bob.visits for fault in each.faults()] == []
        bob.close()


def test_a_turn_is_shared_by_the_phones_own_sheet(phone):
    phone.page.add_init_script("navigator.share = async (what) => (window.shared = what)")
    match = phone.sit(DRAW, friend=Visitor(phone.server), name="Bob")
    phone.tap("#stock", "#card-KS", "#discard", "#share-turn")
    url = f"{phone.server.url}/m/{match.id}/"
    assert phone.page.evaluate("shared") == {"text": "It’s your turn", "url": url}


@pytest.mark.parametrize(
    ("obstacle", "options", "said"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", {}, "https"),
        ("delete window.PushManager", {}, "cannot receive"),
        ("delete window.PushManager", {"user_agent": IPHONE}, "Add it, with my games"),
        ("Object.defineProperty(Notification, 'permission', { value: 'denied' })", {}, "blocked"),
    ],
    ids=["plain HTTP", "old browser", "iPhone tab", "blocked"],
)
def test_where_alerts_cannot_work_the_switch_leads_to_what_would(arrive, obstacle, options, said):
    player = arrive(**options)
    player.page.add_init_script(obstacle)
    player.open()
    player.poke("#open-menu", "#alerts")
    expect(player("[data-when]:visible")).to_contain_text(said)
