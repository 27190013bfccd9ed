import asyncio
import stat
import subprocess

import pytest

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
