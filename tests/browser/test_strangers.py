"""Two real browsers find each other, and play on the clock."""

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
        own_server, "UPDATE play_pulse SET at = datetime('now', '-10 minutes') WHERE job = 'clocks'"
    )
    sql(own_server, "UPDATE play_match SET deadline = datetime(deadline, '-10 minutes')")
    own_server.start()
    # Its first beat adds the outage to every deadline, and must not come after the one set below.
    beaten = "SELECT 1 FROM play_pulse WHERE job = 'clocks' AND at > datetime('now', '-5 minutes')"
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
