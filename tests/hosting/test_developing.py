"""The commands that a Django programmer tries first."""

import asyncio
import select
import shutil
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from tests.support.client import PATIENCE
from tests.support.servers import MANAGE, ROOT, Server, environment, free_port

START_ASGI = """
import asyncio
from ginsite.asgi import application

async def start_and_stop():
    events, replies = asyncio.Queue(), asyncio.Queue()
    for event in ("startup", "shutdown"):
        events.put_nowait({"type": f"lifespan.{event}"})
    await application({"type": "lifespan"}, events.get, replies.put)
    print(replies.get_nowait()["type"], replies.get_nowait()["type"])

asyncio.run(start_and_stop())
"""


@pytest.fixture
def checkout(tmp_path):
    """A copy to edit."""
    copy = tmp_path / "checkout"
    for name in ("engine", "ginsite", "play", "static", "templates"):
        shutil.copytree(ROOT / name, copy / name)
    shutil.copy(ROOT / "manage.py", copy)
    return copy


def append(path, text):
    path.write_text(path.read_text() + text)


def test_makemessages_adds_a_new_sentence_and_drops_no_translation(checkout, tmp_path):
    catalogue = checkout / "play/locale/de/LC_MESSAGES/django.po"
    before = catalogue.read_text().splitlines()
    (checkout / "templates/new.html").write_text('{% translate "Shuffle twice" %}')

    command = [sys.executable, "manage.py", "makemessages", "-l", "de"]
    subprocess.run(command, cwd=checkout, env=environment(tmp_path / "data"), check=True)

    after = set(catalogue.read_text().splitlines())
    assert 'msgid "Shuffle twice"' in after
    assert [line for line in before if line.startswith("msg") and line not in after] == []


async def test_reload_follows_python_templates_styles_and_scripts(
    server, checkout, tmp_path, browser
):
    command = (sys.executable, checkout / "manage.py")
    own = Server(tmp_path / "data", command=command, static_from=server)
    own.command.append("--reload")

    async def shown(text, asset=None):
        async with asyncio.timeout(2 * PATIENCE):
            while True:
                with suppress(ConnectionError, EOFError):
                    reply = await browser(own).request("/")
                    if asset:
                        reply = await browser(own).request(reply.find(asset))
                    if text in f"{reply.headers} {reply.text}":
                        return
                await asyncio.sleep(0.5)

    with own:
        settings = checkout / "ginsite/settings.py"
        sound = settings.read_text()
        append(settings, "half a line (")
        async with asyncio.timeout(PATIENCE):
            while "SyntaxError" not in own.log.read_text():
                await asyncio.sleep(0.2)
        settings.write_text(f"{sound}SECURE_REFERRER_POLICY = 'no-referrer'\n")
        await shown("no-referrer")
        base = checkout / "templates/site/base.html"
        base.write_text(base.read_text().replace("</head>", "<!--edited--></head>"))
        await shown("<!--edited-->")
        append(checkout / "static/site/base.css", ".edited{top:0}")
        append(checkout / "static/table/table.js", "window.edited=1;")
        await shown(".edited", r'href="(/static/site/every-page\.[^"]+)"')
        await shown("window.edited", r'src="(/static/table/table\.[^"]+)"')
        children = psutil.Process(own.process.pid).children(recursive=True)
    assert own.process.returncode == 0
    assert not any(child.is_running() for child in children)


def test_runserver_says_what_it_lacks(server):
    command = [*MANAGE, "runserver", "--noreload", f"127.0.0.1:{free_port()}"]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=server.env, **pipes) as process:
        try:
            assert select.select([process.stderr], [], [], PATIENCE)[0]
            assert "no live updates and no clocks" in process.stderr.readline()
        finally:
            process.kill()


def test_another_asgi_server_is_told_what_it_lacks(server):
    command = [sys.executable, "-c", START_ASGI]
    said = subprocess.check_output(command, cwd=ROOT, env=server.env, text=True)
    assert "No clock runs" in said
    assert said.endswith("lifespan.startup.complete lifespan.shutdown.complete\n")
    assert "No clock runs" not in server.log.read_text()


def test_pytest_runs_without_xdist(tmp_path):
    command = [sys.executable, "-m", "pytest", "-p", "no:xdist", "tests/test_lock.py"]
    subprocess.run(command, cwd=ROOT, env=environment(tmp_path), check=True)
