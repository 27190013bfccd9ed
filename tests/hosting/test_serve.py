"""Starting, stopping, and what the server does before Django sees a request."""

import gzip
import os
import re
import signal
import socket
import subprocess
import sys
import time
from functools import partial
from types import SimpleNamespace

import brotli
import psutil
import pytest

from ginsite import cli
from ginsite.server.listener import directions
from tests.support.client import HTMX, PATIENCE
from tests.support.servers import MANAGE, environment


def failure(folder, *arguments, **settings):
    """What `serve` says when it gives up."""
    done = subprocess.run(
        [*MANAGE, "serve", "--port", "0", *arguments],
        env=environment(folder, **settings),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def workers_of(server):
    """Those of its children that hold the listening socket."""
    return [
        child
        for child in psutil.Process(server.process.pid).children()
        if is_running(child) and any(each.status == "LISTEN" for each in child.net_connections())
    ]


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_taken_port_is_named_before_any_data_is_touched(server, tmp_path):
    said = failure(tmp_path, "--port", str(server.port))
    assert said == f"Port {server.port} is already in use. Choose another with --port."
    assert not (tmp_path / "gin.sqlite3").exists()


@pytest.mark.parametrize(
    ("option", "value"), [("--workers", "0"), ("--port", "70000"), ("--host", "no..name")]
)
def test_a_bad_option_is_named(tmp_path, option, value):
    assert failure(tmp_path, option, value).startswith(option)


def test_a_wrong_setting_is_named(tmp_path):
    said = failure(tmp_path, GIN_PUBLIC_URL="gin.example.org")
    assert said.startswith("A setting is wrong: GIN_PUBLIC_URL must look like")


def test_an_unreachable_database_is_named_without_its_password(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgres://gin:opensesame@127.0.0.1:{deaf.getsockname()[1]}/gin"
        said = failure(tmp_path, DATABASE_URL=url)
    assert said.startswith("Cannot use the database (see DATABASE_URL)")
    assert "opensesame" not in said


def test_a_damaged_database_is_named(tmp_path):
    (tmp_path / "gin.sqlite3").write_text("These are not the rows you are looking for." * 100)
    assert failure(tmp_path).startswith("Cannot use the database (see GIN_DATA_DIR)")


def test_the_log_says_where_to_play_once_that_is_true_and_ctrl_c_is_clean(server):
    command = [*MANAGE, "serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=server.env, start_new_session=True, **pipes) as process:
        try:
            said = next(line for line in process.stdout if "Gin Rummy is at" in line)
            port = int(re.search(r"http://127.0.0.1:(\d+)/", said)[1])
            socket.create_connection(("127.0.0.1", port)).close()
            os.killpg(process.pid, signal.SIGINT)
            _, errors = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
    assert (process.returncode, errors) == (0, "")


def test_a_server_open_to_the_network_gives_its_address_for_phones(monkeypatch):
    addresses = {"lo": "127.0.0.1", "wifi": "192.168.1.20", "unplugged": "10.0.0.7"}
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in addresses}
    interfaces = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in addresses.items()
    }
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: interfaces)
    here, phone = directions("0.0.0.0", 8000, "")
    assert "http://127.0.0.1:8000/" in here
    assert "http://192.168.1.20:8000/" in phone
    assert directions("127.0.0.1", 8000, "") == [here]


async def test_a_phone_plays_over_plain_http_by_any_name(server, browser):
    phone = browser(server, {"Host": "laptop.local:8000", "Origin": "http://laptop.local:8000"})
    await phone.start()
    assert "Secure" not in phone.table.headers["set-cookie"]
    await phone.tap()


@pytest.fixture
def on_hang_up():
    """Sets what the servers inherit, whether or not the tests themselves run under `nohup`."""
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    yield partial(signal.signal, signal.SIGHUP)
    signal.signal(signal.SIGHUP, before)


async def test_under_nohup_a_hang_up_changes_nothing(server, another, browser, on_hang_up):
    on_hang_up(signal.SIG_IGN)
    own = another(server)
    player, (worker,) = await browser(own).start(), workers_of(own)
    for process in (own.process, worker):
        process.send_signal(signal.SIGHUP)
    with pytest.raises(subprocess.TimeoutExpired):
        own.process.wait(2)
    await player.tap()
    assert workers_of(own) == [worker]


def test_windows_is_told_what_to_use(monkeypatch):
    monkeypatch.setattr(cli, "sys", SimpleNamespace(platform="win32", exit=sys.exit))
    with pytest.raises(SystemExit, match="use WSL or Docker"):
        cli.main()


@pytest.mark.usefixtures("on_hang_up")
@pytest.mark.parametrize(("workers", "stop"), [(1, signal.SIGHUP), (2, signal.SIGTERM)])
async def test_a_stop_is_clean_with_streams_open(server, another, browser, workers, stop):
    static = {path: path.stat().st_ctime_ns for path in (server.data_dir / "static").rglob("*")}
    own = another(server, workers=workers)
    assert {path: path.stat().st_ctime_ns for path in static} == static, "they had not changed"
    host = await browser(own).start("invite")
    streams = [await host.listen() for _ in range(4)]
    for stream in streams:
        await stream.reach(host.table.version)
    children = workers_of(own)

    own.process.send_signal(stop)

    for stream in streams:
        # News that the host has come may still be on its way.
        while (heard := await stream.event()) is not None:
            assert heard == host.table.version
    assert own.process.wait(PATIENCE) == 0
    assert not any(map(is_running, children))
    assert all(" INFO " in line for line in own.log.read_text().splitlines())


def test_a_dead_worker_is_replaced_and_none_outlives_a_killed_server(server, another):
    own = another(server, workers=2)
    wait_until(lambda: len(workers_of(own)) == 2)
    for _ in range(2):
        victims = workers_of(own)
        for victim in victims:
            victim.kill()
        wait_until(lambda dead=victims: not any(map(is_running, dead)))
        wait_until(lambda: len(workers_of(own)) == 2)
    children = psutil.Process(own.process.pid).children()

    own.process.kill()

    wait_until(lambda: not any(map(is_running, children)))
    assert "Traceback" not in own.log.read_text()


async def test_static_files_are_hashed_compressed_and_cached(server, browser):
    player = browser(server)
    path = (await player.visit()).find(r'src="(/static/table/table\.[0-9a-f]{12}\.js)"')
    plain = await player.request(path, headers={"Accept-Encoding": "identity"})
    assert "immutable" in plain.headers["cache-control"]
    assert plain.find(r'"\./(taps\.[0-9a-f]{12}\.js)"'), "a module's imports are hashed too"
    for name, codec in (("gzip", gzip), ("br", brotli)):
        packed = await player.request(path, headers={"Accept-Encoding": name})
        assert packed.headers["content-encoding"] == name
        assert codec.decompress(packed.body) == plain.body


async def test_stalled_requests_block_nobody_and_change_nothing(server, browser):
    player = await browser(server).start()
    tap = player.table.next_tap()
    unfinished = player.message("/tap/", player.form(tap) | {"padding": "xx"}, HTMX)[:-1]
    stalled = [await player.connect() for _ in range(10)]
    for connection in stalled:
        connection.writer.write(unfinished)
    assert (await player.request("/healthz")).status == 200
    for connection in stalled:
        connection.writer.write_eof()
        await connection.reader.read()
        connection.close()
    await player.tap(tap)


async def test_cookies_that_a_proxy_sends_as_separate_headers_are_all_read(server, browser):
    player = await browser(server).start()
    match, session = player.table.match, player.cookies.pop("gin_session")
    assert (await player.request("/", headers={"cookie": f"gin_session={session}"})).match == match
    player.cookies["gin_session"] = session
    assert (await player.request("/", headers={"cookie": "other=1"})).match == match


@pytest.mark.parametrize("path", ["/caf%C3%A9/", "/%FF/?%FF=%00", "/static/%E2%99%A0.css"])
async def test_a_path_beyond_ascii_is_a_plain_404(server, browser, path):
    assert (await browser(server).request(path)).status == 404


async def test_an_odd_charset_is_ignored(server, browser):
    odd = {"Content-Type": "text/plain; charset=hex"}
    assert (await browser(server).request("/?a=1", headers=odd)).status == 200


@pytest.mark.parametrize(("padding", "status", "moves"), [(0, 200, 1), (9000, 413, 0)])
async def test_a_tap_may_come_in_chunks(server, browser, padding, status, moves):
    player = await browser(server).start()
    version, form = player.table.version, player.form(player.table.next_tap())
    whole = player.message("/tap/", form | {"padding": "x" * padding}, HTMX)
    head, _, body = whole.partition(b"\r\n\r\n")
    head = head.replace(b"Content-Length: %d" % len(body), b"Transfer-Encoding: chunked")
    chunks = [b"%x\r\n%s\r\n" % (len(piece), piece) for piece in (body[:20], body[20:], b"")]
    connection = await player.connect()
    connection.writer.write(head + b"\r\n\r\n" + b"".join(chunks))
    assert (await connection.head({}))[0] == status
    connection.close()
    assert (await player.refresh()).version == version + moves


async def test_debug_is_off(server, browser):
    assert "There is nothing here" in (await browser(server).request("/missing/")).text
