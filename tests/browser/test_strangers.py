"""Two real browsers find each other, and play on the clock."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, sensible_move
from tests.browser.staging import sql
from tests.support.servers import Server


@pytest.fixture
def own_server(server, tmp_path):
    """No other server shares its database, so stopping it is an outage."""
    with Server(tmp_path, static_from=server) as running:
        yield running


def leave_seconds(server, seconds):
    sql(server, f"UPDATE play_match SET deadline = datetime('now', '+{seconds} seconds') "
        "WHERE deadline IS NOT NULL")  # fmt: skip


def test_two_are_paired_and_play_through_a_reload_a_restart_and_a_time_out(own_server, arrive):
    players = [arrive(at=own_server), arrive(DESKTOP, at=own_server)]
    patient, eager = players
    for player in players:
        player.excuse_network_failures()
        player.open()
    patient.poke("#play-someone")
    expect(patient("#seek")).to_contain_text("first in line")
    patient.poke(".meanwhile a >> nth=0")
    patient.page.wait_for_url("**/new/")
    patient.tap("#new")

    eager.poke("#play-someone")
    expect(eager("#seek")).to_contain_text("Waiting for their yes")
    patient.poke("#seek-yes")
    for player in players:
        expect(player("#clock")).to_be_visible()
        expect(player("#presence")).to_have_text("Here")
    match = eager.match
    assert patient.match.id == match.id

    def move():
        mover = players[match.state.turn]
        expect(mover("#version")).to_have_value(str(match.version))
        mover.settle()
        mover.make(sensible_move(match))

    move()
    patient.reload()
    eager.tap("#say-good-luck")
    expect(patient(".bubble")).to_contain_text("Good luck")
    # The clock would have run out during the outage, had that time been charged.
    own_server.kill()
    sql(
        own_server,
        "UPDATE play_jobheartbeat SET at = datetime('now', '-10 minutes') WHERE job = 'clocks'",
    )
    sql(own_server, "UPDATE play_match SET deadline = datetime(deadline, '-10 minutes')")
    own_server.start()
    # Its first beat adds the outage to every deadline, and must not come after the one set below.
    beaten = """SELECT 1 FROM play_jobheartbeat
        WHERE job = 'clocks' AND at > datetime('now', '-5 minutes')"""
    patient.until(lambda: sql(own_server, beaten))
    while len({event.seat for event in match.state.events}) < 2:
        move()
    assert match.status == "playing"

    late, other = players[match.state.turn], players[1 - match.state.turn]
    expect(late("#version")).to_have_value(str(match.version))
    leave_seconds(own_server, 9)
    late.reload()
    expect(late("#announcer")).to_contain_text("Ten seconds")
    expect(late("#clock.low")).to_be_visible()
    leave_seconds(own_server, 0)
    expect(late("#finale")).to_contain_text("You ran out of time")
    expect(other("#finale")).to_contain_text("Your rating is")


def test_a_clock_waits_for_a_hidden_tab_and_then_shows_wherever_the_player_is(arrive):
    host, guest = arrive(), arrive(DESKTOP)
    host.open()
    host.tap("#invite-friend", "#use-clock")
    link = host("#invite").input_value()
    host.hide_tab(True)
    guest.page.goto(link)
    with guest.page.expect_response("**/looking/"):
        guest.poke("main form button")
    expect(guest("#clock-to-come")).to_be_visible()
    assert guest("#clock").count() == 0
    host.hide_tab(False)
    for player in (host, guest):
        expect(player("#clock")).to_be_visible()

    match = host.match
    mover, waiter = (host, guest) if match.state.turn == 0 else (guest, host)
    waiter.page.goto("/faq/")
    expect(waiter("#running-clock")).to_contain_text("Their time")
    mover.poke("#open-menu")
    expect(mover("#menu #running-clock")).to_contain_text("Your time")
    mover.poke("#menu [command=close]")
    expect(mover("#running-clock")).to_be_hidden()
    mover.tap("#pass")
    expect(waiter("#running-clock")).to_contain_text("Your time")
    expect(waiter("#running-clock b")).not_to_have_text(waiter("#running-clock b").inner_text())
    waiter.poke("#open-menu")
    waiter.poke("#menu #running-clock a")
    expect(waiter("#clock")).to_have_class(re.compile("mine"))

    guest.tap("#resign")
    expect(guest("#question #running-clock")).to_be_visible()
    guest.tap("#resign-now", "#rematch")
    expect(host(".ending")).to_contain_text("would like a rematch")
    guest.hide_tab(True)
    expect(host(".ending")).not_to_contain_text("would like a rematch")


def test_someone_in_the_queue_can_open_any_number_of_tabs(own_server, arrive):
    patient, eager = arrive(at=own_server), arrive(at=own_server)
    for player in (patient, eager):
        player.open()
    patient.poke("#play-someone")
    expect(patient("#seek")).to_contain_text("first in line")
    patient.page.goto("/faq/")
    tabs = [patient.context.new_page() for _ in range(7)]
    for tab in tabs:
        with tab.expect_response("**/events"):
            tab.goto("/faq/")
    tabs[-1].close()
    eager.poke("#play-someone")
    for tab in (patient.page, tabs[-2]):
        expect(tab.locator("#seek-yes")).to_be_visible()
