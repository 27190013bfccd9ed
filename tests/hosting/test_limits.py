"""Nobody can spoil the site for the rest, and the host can see when something is wrong."""

import asyncio
import re
import sqlite3
from contextlib import closing, contextmanager, suppress
from urllib.parse import urlsplit

import psutil
import pytest

from tests.support.client import HTMX, PATIENCE
from tests.support.servers import Server


@pytest.fixture(scope="module")
def watched(tmp_path_factory, sqlite_pair):
    settings = {"DJANGO_SETTINGS_MODULE": "tests.hosting.impatient", "GIN_ACCESS_LOG": "1"}
    folder = tmp_path_factory.mktemp("watched")
    with Server(folder, static_from=sqlite_pair[0], **settings) as server:
        yield server


@contextmanager
def write_lock(server):
    with closing(sqlite3.connect(server.data_dir / "gin.sqlite3")) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


async def sent(player, message):
    connection = await player.connect()
    connection.writer.write(message)
    return connection


async def status_of(connection):
    with closing(connection):
        return (await asyncio.wait_for(connection.head({}), PATIENCE))[0]


@pytest.mark.parametrize(
    "headers", [{"X-Long": "x" * 70_000}, {f"X-{number}": "x" for number in range(101)}]
)
async def test_huge_or_countless_headers_are_refused(server, browser, headers):
    player = browser(server)
    # Hanging up on what is still unread can take the refusal with it.
    with suppress(ConnectionResetError):
        assert await status_of(await sent(player, player.message("/", None, headers))) == 431


@pytest.mark.parametrize(("size", "status"), [(31, 200), (33, 431), (40, 431)])
@pytest.mark.parametrize("in_address", [False, True])
async def test_the_limit_on_headers_is_the_stated_one(server, browser, size, status, in_address):
    player, filling = browser(server), "x" * size * 1024
    path, headers = (f"/faq/?{filling}", {}) if in_address else ("/faq/", {"X-Long": filling})
    assert await status_of(await sent(player, player.message(path, None, headers))) == status


@pytest.mark.parametrize("length", [8 * 1024 + 1, 10**9])
async def test_a_request_that_is_too_large_is_refused_unread(server, browser, length):
    player = await browser(server).start()
    version, form = player.table.version, player.form(player.table.next_tap())
    reply = await player.request("/tap/", form, {"Content-Length": length})
    assert (reply.status, "The limit is 8 KB" in reply.text) == (413, True)
    assert (await player.refresh()).version == version


async def test_a_length_may_have_any_number_of_leading_zeros(server, browser):
    player = await browser(server).start()
    message = player.message("/tap/", player.form(player.table.next_tap()), HTMX)
    padded = message.replace(b"Content-Length: ", b"Content-Length: " + b"0" * 5000)
    assert await status_of(await sent(player, padded)) == 200


async def test_a_body_in_broken_chunks_is_no_fault_of_ours(server, browser):
    player = browser(server)
    head = player.message("/tap/", None, {"Transfer-Encoding": "chunked"})
    assert await status_of(await sent(player, b"POST" + head[3:] + b"zz\r\n")) == 408


async def test_silent_and_half_sent_requests_are_dropped_but_not_a_quiet_stream(watched, browser):
    host = await browser(watched).start("invite")
    stream = await host.listen()
    whole = host.message("/tap/", host.form("cancel"), HTMX)
    silent, half_head, half_body = [await sent(host, whole[:end]) for end in (0, 40, -1)]

    assert await status_of(half_body) == 408
    for connection in (silent, half_head):
        with closing(connection):
            assert await asyncio.wait_for(connection.reader.read(), 10) == b""
    await host.tap("cancel")
    await stream.reach(host.table.version)


async def test_a_write_lock_holds_up_nothing_that_only_reads(server, browser):
    players = [await browser(server).start() for _ in range(3)]
    stylesheet = (await players[0].visit()).find(r'href="(/static/site/[^"]+)"')
    reader = await browser(server).start()
    paths = ("/faq/", stylesheet, "/healthz", "/", f"/m/{reader.table.match}/")
    with closing(sqlite3.connect(server.data_dir / "gin.sqlite3")) as database, database:
        # The day's first visit, and a look at another table, would each like to write.
        database.execute("UPDATE play_device SET last_visit = '2020-01-01 00:00:00'")
        database.execute("UPDATE play_visitor SET \"table\" = ''")
    with write_lock(server):
        stuck = [
            await sent(each, each.message(path, each.form(each.table.next_tap()), HTMX))
            for each in players
            for path in ("/tap/", "/statistics/reset/")
        ]
        for path in paths:
            assert (await asyncio.wait_for(reader.request(path), 4)).status == 200
    assert [await status_of(each) for each in stuck] == [200, 302] * 3


async def test_overload_is_refused_and_taps_that_nobody_waits_for_are_dropped(server, browser):
    player = await browser(server).start()
    version, fast = player.table.version, player.message("/settings/", {"pace": "instant"}, HTMX)
    logged = len(server.log.read_text())
    with write_lock(server):
        first = await sent(player, player.message("/data/", {"name": "Ada"}))
        await player.refresh()
        tap = player.message("/tap/", player.form(player.table.next_tap()), HTMX)
        queued = [await sent(player, tap) for _ in range(110)]
        replies = [asyncio.create_task(each.head({})) for each in queued]
        status, headers = await next(asyncio.as_completed(replies, timeout=4))
        assert (status, headers["retry-after"]) == (503, "2")
        for reply, connection in zip(replies, queued, strict=True):
            reply.cancel()
            connection.close()
        await player.refresh()
    assert await status_of(first) == 302
    assert await status_of(await sent(player, fast)) == 204
    assert (await player.refresh()).version == version
    assert " ERROR " not in server.log.read_text()[logged:]


async def test_one_visitors_slow_pages_leave_a_thread_for_everyone_else(server, browser):
    greedy, other = await browser(server).start(), await browser(server).start()
    with write_lock(server):
        paths = ["/statistics/reset/", "/data/erase/"] * 2
        stuck = [await sent(greedy, greedy.message(path, {})) for path in paths]
        assert (await asyncio.wait_for(other.request("/statistics/"), 4)).status == 200
    for connection in stuck:
        connection.close()


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can limit another process's files")
async def test_the_health_check_fails_while_nothing_can_be_saved(watched, browser):
    player = await browser(watched).start()
    (worker,) = psutil.Process(watched.process.pid).children()
    usual = worker.rlimit(psutil.RLIMIT_FSIZE)
    worker.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    try:
        assert (await player.send(player.table.next_tap())).status == 503
        async with asyncio.timeout(5):
            while (reply := await player.request("/healthz")).status == 200:
                await asyncio.sleep(0.1)
    finally:
        worker.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert (reply.status, "disk" in reply.text) == (503, True)
    assert (await player.request("/healthz")).status == 200
    await player.tap()


async def test_the_health_check_fails_once_the_write_lock_has_stalled(server, browser):
    monitor = browser(server)
    with write_lock(server):
        async with asyncio.timeout(PATIENCE):
            while (reply := await monitor.request("/healthz")).status == 200:
                await asyncio.sleep(0.2)
    assert (reply.status, "locked" in reply.text) == (503, True)
    assert (await monitor.request("/healthz")).status == 200


async def test_the_log_has_routes_and_timings_and_no_secret(watched, browser):
    host = await browser(watched).start("invite")
    link = urlsplit(host.table.find(r'id="invite"[^>]* value="([^"]+)"')).path
    stranger = browser(watched)
    await host.listen()
    assert (await stranger.request(f"{link}?key=opensesame")).status == 200
    for path, form, status in [
        (link, {}, 403),
        (f"{link}mistyped", None, 404),
        (f"/m/{host.table.match}/", None, 404),
    ]:
        assert (await stranger.request(path, form)).status == status

    log = watched.log.read_text()
    assert re.search(r"GET /join/<token:token>/ 200 \d+\.\d ms", log)
    assert "GET /m/<token>/events 200" in log
    for secret in (link.split("/")[2], host.table.match, "opensesame", *host.cookies.values()):
        assert secret not in log


async def test_the_access_log_is_off_unless_asked_for(server, browser):
    await browser(server).visit()
    assert "ginsite.access" not in server.log.read_text()
