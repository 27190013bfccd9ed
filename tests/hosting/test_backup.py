import asyncio
import stat
import subprocess
from urllib.parse import urlsplit

import pytest

from ginsite import pg_dump
from tests.support.servers import MANAGE, Server, environment


def back_up(folder, env):
    return subprocess.run([*MANAGE, "backup", folder], env=env, capture_output=True, text=True)


async def test_a_backup_taken_during_play_restores_the_match(pair, tmp_path, browser, request):
    server, folder = pair[0], tmp_path / "it's a backup"
    resting, busy = await browser(server).start(), await browser(server).start()
    before = await resting.play_until("discard")

    copying = asyncio.create_task(asyncio.to_thread(back_up, folder, server.env))
    while not copying.done():
        await busy.tap()
        await asyncio.sleep(0.05)

    assert (copying.result().returncode, copying.result().stderr) == (0, "")
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (folder, *folder.iterdir())]
    assert modes == [0o700, 0o600, 0o600]
    settings = {}
    if "DATABASE_URL" in server.env:
        url = settings["DATABASE_URL"] = request.getfixturevalue("cluster").new_database()
        restore = ["pg_restore", "--no-owner", "--single-transaction", f"--dbname={url}"]
        subprocess.run([*restore, folder / "gin.dump"], check=True)
    with Server(folder, static_from=server, **settings) as resting.server:
        after = await resting.visit()
        assert (after.match, after.version, after.hand) == (
            before.match,
            before.version,
            before.hand,
        )
        await resting.tap()


@pytest.mark.parametrize(
    ("fault", "said"),
    [("no site", "nothing to back up"), ("key", "cannot read"), ("folder", "is not empty")],
)
async def test_a_backup_of_no_use_is_refused(server, tmp_path, browser, fault, said):
    await browser(server).start()
    env = {
        "no site": environment(tmp_path / "data"),
        "key": server.env | {"GIN_SECRET_KEY": "a different key, " * 4},
        "folder": server.env,
    }[fault]
    (tmp_path / "earlier").write_text("kept")

    done = back_up(tmp_path if fault == "folder" else tmp_path / "backup", env)

    assert done.returncode == 1
    assert said in done.stderr
    assert not list(tmp_path.rglob("*.sqlite3"))
    assert (tmp_path / "earlier").read_text() == "kept"


async def test_a_host_and_a_port_in_the_urls_query_are_the_ones_dumped(
    postgres_pair, cluster, tmp_path, browser
):
    server = postgres_pair[0]
    player = await browser(server).start()
    name = urlsplit(server.env["DATABASE_URL"]).path
    query = f"host=127.0.0.1&port={cluster.port}&user=gin&password={cluster.password}"
    # Without the query's host, pg_dump would look for a server in this empty folder.
    settings = {"DATABASE_URL": f"postgres://{name}?{query}", "PGHOST": str(tmp_path)}

    done = back_up(tmp_path / "backup", server.env | settings)

    assert (done.returncode, done.stderr) == (0, "")
    rows = subprocess.check_output(["pg_restore", "--file=-", tmp_path / "backup/gin.dump"])
    assert player.table.match.encode() in rows


@pytest.mark.parametrize("server_version", [97, 99])
def test_a_pg_dump_of_another_version_is_refused(monkeypatch, tmp_path, server_version):
    (found := tmp_path / "pg_dump").write_text("#!/bin/sh\necho 'pg_dump (PostgreSQL) 98.2'")
    found.chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert pg_dump.program("pg_dump", 98) == str(found)
    with pytest.raises(SystemExit, match=f"needs pg_dump {server_version}"):
        pg_dump.program("pg_dump", server_version)
