"""What is on the disk, and what no longer is, without the host lifting a finger."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import psycopg

from tests.support.client import PATIENCE
from tests.support.servers import Server

IMPATIENT = {"DJANGO_SETTINGS_MODULE": "tests.hosting.impatient"}
NAME = "Zebulon Quixote"


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.1)


def on_disk(server, text):
    return any(text.encode() in path.read_bytes() for path in server.data_dir.glob("gin.sqlite3*"))


async def come_and_be_erased(player):
    await player.visit()
    await player.request("/data/", {"name": NAME})
    await player.start("invite")
    assert on_disk(player.server, NAME)
    assert (await player.request("/data/erase/", {})).status == 302


async def test_after_a_stop_one_file_has_the_play_and_none_an_erased_name(
    server, tmp_path, browser
):
    with Server(tmp_path, workers=2, static_from=server) as own:
        player = await browser(own).start()
        await player.tap()
        await come_and_be_erased(browser(own))

    assert not on_disk(own, NAME)
    with closing(sqlite3.connect(shutil.copy(tmp_path / "gin.sqlite3", tmp_path / "copy"))) as copy:
        stored = copy.execute("SELECT id, version FROM play_match").fetchall()
    assert stored == [(player.table.match, player.table.version)]


def test_a_stop_clears_stray_copies_of_deleted_rows(server, tmp_path):
    with Server(tmp_path, static_from=server) as own:
        with closing(sqlite3.connect(tmp_path / "gin.sqlite3")) as database:
            database.executescript(
                "PRAGMA secure_delete=OFF;"
                f"INSERT INTO django_session VALUES ('key', '{NAME * 9000}', '2000-01-01');"
                "DELETE FROM django_session; PRAGMA wal_checkpoint(TRUNCATE)"
            )
        assert on_disk(own, NAME)
    assert not on_disk(own, NAME)


async def test_an_erased_name_leaves_the_disk_of_a_running_server(server, tmp_path, browser):
    with Server(tmp_path, static_from=server, **IMPATIENT) as own:
        await come_and_be_erased(browser(own))
        await until(lambda: not on_disk(own, NAME))


async def test_one_of_several_servers_prunes_by_itself(postgres_pair, cluster, another, browser):
    url = cluster.new_database()
    servers = [another(each, DATABASE_URL=url, **IMPATIENT) for each in postgres_pair]

    def logs():
        return "".join(each.log.read_text() for each in servers)

    await until(lambda: "Pruned 0 visitors" in logs())
    await browser(servers[0]).start()
    with psycopg.connect(url) as database:
        database.execute("UPDATE play_visitor SET last_visit = now() - interval '402 days'")
        database.execute(
            "UPDATE play_jobheartbeat SET at = at - interval '1 day' WHERE job = 'prune'"
        )
    await until(lambda: "Pruned 1 visitors and 1 matches" in logs())
    await asyncio.sleep(2)
    assert logs().count("Pruned") == 2
