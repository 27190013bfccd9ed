"""Two people at one table."""

import re
from itertools import pairwise

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, Gate, sensible_move
from tests.browser.staging import DISCARD, DRAW, Visitor
from tests.support.servers import Server


@pytest.fixture
def second_server(server):
    with Server(server.data_dir) as running:
        yield running


def catch_up(player, match):
    expect(player("#version")).to_have_value(str(match.version))
    return player.settle()


def test_a_friend_joins_by_the_link_and_both_are_dealt_in(arrive):
    host, guest = arrive(DESKTOP), arrive(stranger=True, reduced_motion="reduce")
    host.open()
    host.tap("#invite-friend")
    guest.page.goto(host("#invite").input_value())
    guest("[name=name]").fill("<b>Zoë</b>")
    guest.poke("button:text-is('Join')")
    guest.page.wait_for_url("**/m/*/")
    expect(host("#table")).to_contain_text("<b>Zoë</b>")
    match = host.match
    for _ in range(2):
        mover = (host, guest)[match.state.turn]
        catch_up(mover, match)
        mover.make(sensible_move(match))
    assert len(match.state.moves) == 2


def test_friends_on_two_servers_end_a_match_through_a_reload_and_a_restart(second_server, arrive):
    players = host, guest = arrive(DESKTOP), arrive(at=second_server)
    guest.excuse_network_failures()
    match = host.sit(DRAW, friend=guest.visitor, pad=[(0, 99, "gin")])
    guest.open(f"/m/{match.id}/")
    host.tap("#stock", "#card-4D", "#discard")
    host.reload()
    guest.sees_phase("draw")
    second_server.kill()
    guest.poke("#stock")
    expect(guest("#connection")).to_contain_text("not answering")
    second_server.start()
    guest.sees_phase("discard")
    guest.tap("#card-6C", "#discard")
    host.sees_phase("draw")
    host.tap("#pile", "#card-KS", "#knock")

    for seat, player in enumerate(players):
        player.sees_phase("over")
        assert player(".ending.won").count() == (match.pad[-1][0] == seat)
    host.tap("#rematch")
    expect(guest(".ending")).to_contain_text("would like a rematch")
    guest.tap("#rematch")
    expect(host("#match")).to_have_value(guest.match.id)
    assert guest.match.id != match.id
    expect(host(".record")).to_contain_text("Matches")


@pytest.mark.parametrize("hidden", [False, True], ids=["in sight", "hidden"])
def test_the_title_and_a_sound_say_your_turn(phone, server, hidden):
    phone.page.clock.install()
    friend = Visitor(server)
    match = phone.sit(DISCARD, friend=friend, name="Ada")
    phone.tap("#card-KS", "#discard")
    expect(phone.page).to_have_title(re.compile("Waiting for Ada"))
    assert phone.heard() == ["card"]
    phone.hide_tab(hidden)
    friend.tap(match, "draw", "discard QS")
    if hidden:
        phone.page.clock.fast_forward(6000)
    expect(phone.page).to_have_title(re.compile("Your turn"))
    assert len([note for note in phone.heard() if note != "card"]) == 2


def test_news_of_my_own_move_does_not_show_it_twice(phone, server):
    phone.page.add_init_script(
        """window.told = [];
        window.EventSource = class extends EventSource {
          constructor(url) {
            super(url);
            this.addEventListener("message", (event) => told.push(event.data));
          }
        };
        window.swaps = 0;
        addEventListener("DOMContentLoaded", () => new MutationObserver(() => swaps++)
          .observe(document.getElementById("announcer"), { childList: true }));"""
    )
    match = phone.sit(DRAW, friend=Visitor(server))
    gate = Gate(phone)
    phone.poke("#stock")
    held = gate.next()
    reply = held.fetch()
    phone.until(lambda: str(match.version) in phone.page.evaluate("told"))
    held.fulfill(response=reply)
    gate.open()
    phone.tap("#card-KS")
    assert phone.page.evaluate("swaps") == 2


def test_a_friends_move_does_not_close_my_question(desktop, server):
    friend = Visitor(server)
    match = desktop.sit(DISCARD, friend=friend)
    desktop.tap("#card-KS", "#discard", "#resign")
    with desktop.page.expect_event("requestfinished", lambda request: "since" in request.url):
        friend.tap(match, "draw", "discard QS")
    assert desktop.tap("#stay") == "draw"


def test_the_link_is_copied_with_or_without_the_clipboard_interface(arrive):
    host = arrive(DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    host.open()
    host.tap("#invite-friend")
    host.page.evaluate("void (window.board = navigator.clipboard)")
    for prepare in ("0", "Object.defineProperty(navigator, 'clipboard', { value: undefined })"):
        host.page.evaluate(f"async () => {{ await board.writeText(''); {prepare}; }}")
        host.poke("#copy")
        host.until(lambda: host.page.evaluate("board.readText()") == host("#invite").input_value())
        expect(host("#copy")).to_have_text("Copied")
    expect(host("#share")).to_be_hidden()


def test_the_link_goes_to_the_share_sheet_and_into_the_qr_code(phone):
    phone.page.add_init_script(
        "navigator.share = (data) => { window.shared = data; return Promise.reject(new Error()); }"
    )
    phone.open()
    phone.tap("#invite-friend", "#share")
    link = phone("#invite").input_value()
    assert phone.page.evaluate("shared.url") == link
    inked = """path => {
      const size = path.ownerSVGElement.viewBox.baseVal.width, places = [...Array(size).keys()];
      return places.map(y => places.map(x => +path.isPointInStroke(new DOMPoint(x + .5, y + .5))));
    }"""
    drawn = phone(".qr path").evaluate(inked)
    codes = [segno.make_qr(link, error=level, boost_error=False) for level in "LMQH"]
    borders = [(code, (len(drawn) - len(code.matrix)) // 2) for code in codes]
    assert drawn in [[list(r) for r in code.matrix_iter(border=b)] for code, b in borders if b > 0]


def test_the_hosts_name_is_kept_without_pressing_save(phone):
    phone.open()
    phone.tap("#invite-friend")
    phone("#name").fill("Ada")
    phone.poke("#invite")
    expect(phone("#invitation bdi")).to_have_text("Ada")


def test_without_javascript_a_link_fetches_the_friends_move(arrive, server):
    player, friend = arrive(java_script_enabled=False, reduced_motion="reduce"), Visitor(server)
    match = player.sit(DISCARD, friend=friend)
    assert player.tap("#card-KS", "#discard") == "waiting"
    friend.tap(match, "draw", "discard KH")
    assert player.tap("#look-again") == "draw"
    expect(player("#look-again")).to_have_count(0)


def test_a_name_that_is_being_typed_when_the_friend_joins_is_kept_whole(desktop, server):
    desktop.open()
    desktop.tap("#invite-friend", "#name")
    friend = Visitor(server)
    with desktop.in_an_instant():
        desktop.page.keyboard.type("Jose")
        with desktop.page.expect_event("requestfinished", lambda request: "since" in request.url):
            friend.post(desktop("#invite").input_value().removeprefix(server.url))
        desktop.page.keyboard.type("ph Pfd")
    expect(desktop("#hand [data-card]")).to_have_count(10)
    assert desktop.taps_sent == ["invite", "name"]
    desktop.page.goto("/data/")
    expect(desktop("[name=name]")).to_have_value("Joseph Pfd")


# Streams that do only what the test tells them to.
DUMB_STREAMS = """window.streams = [];
window.EventSource = class {
  static OPEN = 1;
  constructor(url) { streams.push(Object.assign(this, { url, at: Date.now(), readyState: 0 })); }
  close() { this.readyState = 2; }
};"""


@pytest.fixture
def waiter(phone):
    phone.page.clock.install()
    phone.page.add_init_script(DUMB_STREAMS)
    return phone


def test_a_stream_that_dies_in_silence_does_not_hide_my_turn(waiter, server):
    friend = Visitor(server)
    match = waiter.sit(DISCARD, friend=friend)
    waiter.page.evaluate("streams[0].readyState = 1")
    waiter.tap("#card-KS", "#discard")
    friend.tap(match, "draw", "discard QS")
    waiter.page.clock.pause_at(waiter.page.evaluate("Date.now() + 7000") / 1000)
    expect(waiter("#table")).to_have_attribute("data-phase", "draw")


def test_a_slow_stream_is_waited_for_and_a_failing_one_is_tried_less_and_less(waiter, server):
    waiter.sit(DRAW, friend=Visitor(server))
    waiter.page.clock.fast_forward(5000)
    assert waiter.page.evaluate("streams.map(stream => stream.readyState)") == [0]
    # As when the server lets go of the oldest of too many: each opens, speaks and is closed.
    waiter.page.evaluate(
        """setInterval(() => {
          const stream = streams.at(-1);
          if (stream.readyState) return;
          stream.onmessage({ data: document.getElementById("version").value });
          stream.onerror();
        }, 500)"""
    )
    waiter.page.clock.run_for(60_000)
    times = waiter.page.evaluate("streams.slice(1).map(stream => stream.at)")
    pauses = [later - earlier for earlier, later in pairwise(times)]
    assert 3 <= len(pauses) <= 5
    assert pauses == sorted(set(pauses))


def test_a_short_phone_has_room_to_say_that_the_friend_is_away(arrive, server):
    player = arrive((320, 454))
    player.sit(DISCARD, friend=Visitor(server))
    player.tap("#card-KS", "#discard")
    expect(player("#presence")).to_be_in_viewport(ratio=1)
    expect(player("#presence")).to_contain_text("Away")
