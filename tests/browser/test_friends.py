"""Two people at one table."""

import re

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


def test_friends_on_two_servers_play_a_match_through_a_reload_and_a_restart(second_server, arrive):
    host, guest = arrive(DESKTOP), arrive(stranger=True, at=second_server, reduced_motion="reduce")
    guest.excuse_network_failures()
    host.open()
    host.poke("#options summary", "#target-50")
    host.tap("#invite-friend")
    guest.page.goto(host("#invite").input_value().replace(host.server.url, ""))
    guest("[name=name]").fill("<b>Zoë</b>")
    guest.poke("button:text-is('Join')")
    guest.page.wait_for_url("**/m/*/")
    expect(host("#bar")).to_contain_text("<b>Zoë</b>")

    match, players, moves, restarted = host.match, (host, guest), 0, False
    while match.status == "playing":
        if match.state.over:
            for player in players:
                player.sees_phase("showdown")
                player.tap("#next")
            continue
        mover = players[match.state.turn]
        catch_up(mover, match)
        mover.make(sensible_move(match))
        moves += 1
        if moves == 2:
            host.reload()
        if moves >= 3 and not restarted and match.state.turn == 0 and not match.state.over:
            restarted = True
            second_server.kill()
            catch_up(host, match)
            host.make(sensible_move(match))
            second_server.start()
    assert restarted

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
