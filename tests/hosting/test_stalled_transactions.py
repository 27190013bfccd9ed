"""On PostgreSQL, a lock that is never let go stops only those who need it."""

import asyncio
import subprocess

import psycopg
import pytest

from ginsite.server.preparation import MIGRATION_LOCK
from tests.support.client import PATIENCE
from tests.support.servers import MANAGE

SHOW_TIMEOUTS = """
import ginsite.asgi
from django.db import connection
with connection.cursor() as cursor:
    for name in ("lock_timeout", "idle_in_transaction_session_timeout"):
        print(cursor.execute(f"SHOW {name}").fetchone()[0])
"""


@pytest.fixture
def server(postgres_pair):
    return postgres_pair[0]


@pytest.fixture
def stalled(server):
    with psycopg.connect(server.env["DATABASE_URL"]) as database:
        yield database
        database.rollback()


async def test_locked_matches_stop_nobody_elses_taps(server, stalled, browser):
    *stuck, other = [await browser(server).start() for _ in range(3)]
    ids = [each.table.match for each in stuck]
    stalled.execute("SELECT FROM play_match WHERE id = ANY(%s) FOR UPDATE", [ids])
    waiting = [asyncio.create_task(each.send(each.table.next_tap())) for each in stuck]
    await asyncio.sleep(0.5)

    await other.tap()

    assert [(await each).status for each in waiting] == [503, 503]
    assert (await other.request("/healthz")).status == 200
    stalled.rollback()
    for each in stuck:
        await each.tap()


@pytest.mark.parametrize(
    "statement",
    [
        "LOCK TABLE play_match",
        "LOCK TABLE play_deal IN SHARE MODE",
        "UPDATE play_match SET news = news",
    ],
)
async def test_the_health_check_fails_while_every_tap_would(server, stalled, browser, statement):
    player = await browser(server).start()
    stalled.execute(statement)
    async with asyncio.timeout(PATIENCE):
        while (reply := await player.request("/healthz")).status == 200:
            await asyncio.sleep(0.2)
    assert (reply.status, "locked" in reply.text) == (503, True)
    stalled.rollback()
    assert (await player.request("/healthz")).status == 200
    await player.tap()


@pytest.mark.parametrize(
    ("options", "shown"), [("", ["2s", "10s"]), ("-c lock_timeout=7s", ["7s", "10s"])]
)
def test_a_worker_has_time_outs_unless_the_host_has_set_them(server, options, shown):
    command = [*MANAGE, "shell", "--no-imports", "-v0", "-c", SHOW_TIMEOUTS]
    said = subprocess.check_output(command, env=server.env | {"PGOPTIONS": options}, text=True)
    assert said.split() == shown


async def test_a_server_waits_however_long_another_takes_to_migrate(server, stalled, another):
    stalled.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
    starting = asyncio.create_task(asyncio.to_thread(another, server))
    waited = "SELECT FROM pg_locks WHERE waitstart < clock_timestamp() - interval '3 seconds'"
    while not (stalled.execute(waited).rowcount or starting.done()):
        await asyncio.sleep(0.2)
    assert not starting.done()
    stalled.rollback()
    await starting


def test_pruning_by_hand_works(server):
    assert subprocess.check_output([*MANAGE, "prune"], env=server.env).startswith(b"Removed 0")
