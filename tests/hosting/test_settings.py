import os
import re
import sqlite3
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.core.exceptions import ImproperlyConfigured
from granian.utils.proxies import wrap_asgi_with_proxy_headers

from ginsite import environment as read
from tests.support.servers import MANAGE, ROOT, Server, environment

PUBLIC = "https://gin.example.org"
PROXIED = {"Host": "gin.example.org", "Origin": PUBLIC, "X-Forwarded-Proto": "https"}
READERS = {
    "GIN_DEBUG": lambda folder: read.switch("GIN_DEBUG"),
    "GIN_STARTS_PER_ADDRESS": lambda folder: read.limit("GIN_STARTS_PER_ADDRESS", 1),
    "GIN_CONTACT": lambda folder: read.contact(),
    "GIN_DATA_DIR": lambda folder: read.data_dir(),
    "GIN_SECRET_KEY": read.secret_key,
    "DATABASE_URL": read.database,
    "GIN_PUBLIC_URL": lambda folder: read.public_url(),
    "GIN_TRUSTED_PROXIES": lambda folder: read.trusted_proxies(),
}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("GIN_DEBUG", "maybe"),
        ("GIN_STARTS_PER_ADDRESS", "0"),
        ("GIN_STARTS_PER_ADDRESS", "many"),
        ("GIN_DATA_DIR", f"{os.devnull}/gin"),
        ("GIN_CONTACT", "javascript:alert(1)"),
        ("GIN_SECRET_KEY", "short"),
        ("DATABASE_URL", "mysql://gin@localhost/gin"),
        ("DATABASE_URL", "postgres://gin@localhost:port/gin"),
        ("GIN_PUBLIC_URL", "gin.example.org"),
        ("GIN_PUBLIC_URL", "https://example.org/gin"),
        ("GIN_PUBLIC_URL", "https://example.org:port"),
        ("GIN_TRUSTED_PROXIES", "*"),
    ],
)
def test_a_wrong_setting_is_named(monkeypatch, tmp_path, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name):
        READERS[name](tmp_path)


def test_the_public_url_becomes_the_origin_that_browsers_send(monkeypatch):
    monkeypatch.setenv("GIN_PUBLIC_URL", "https://Gin.Example.org:443/")
    assert read.public_url().geturl() == PUBLIC


def test_one_private_key_is_made_however_many_ask(monkeypatch, tmp_path):
    monkeypatch.delenv("GIN_SECRET_KEY", raising=False)
    with ThreadPoolExecutor(8) as threads:
        assert len(set(threads.map(read.secret_key, [tmp_path] * 8))) == 1
    (path,) = tmp_path.iterdir()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_the_public_url_alone_makes_the_deployment_check_clean(tmp_path):
    command = [*MANAGE, "check", "--deploy", "--fail-level", "WARNING"]
    said = subprocess.check_output(command, env=environment(tmp_path, GIN_PUBLIC_URL=PUBLIC))
    assert b"no issues (1 silenced)" in said


def test_a_host_may_choose_hsts_preload(tmp_path):
    env = environment(tmp_path, GIN_PUBLIC_URL=PUBLIC, GIN_HSTS_PRELOAD="1")
    said = subprocess.check_output([*MANAGE, "diffsettings"], env=env, text=True)
    assert "SECURE_HSTS_PRELOAD = True" in said


@pytest.mark.parametrize(
    ("proxy", "believed"),
    [
        ("::ffff:127.0.0.1", True),
        ("::ffff:10.1.2.3", True),
        ("::1", True),
        ("::ffff:127.0.0.2", False),
        ("::ffff:11.0.0.1", False),
    ],
)
def test_a_proxy_is_known_by_the_address_that_an_ipv6_socket_gives_it(monkeypatch, proxy, believed):
    monkeypatch.setenv("GIN_TRUSTED_PROXIES", "127.0.0.1, 10.0.0.0/8, ::1")
    site = wrap_asgi_with_proxy_headers(lambda scope, *_: scope["client"], read.trusted_proxies())
    scope = {"type": "http", "client": (proxy, 1), "headers": [(b"x-forwarded-for", b"192.0.2.1")]}
    assert site(scope, None, None)[0] == ("192.0.2.1" if believed else proxy)


def test_sqlite_overwrites_what_is_deleted_whatever_its_build_would_do(monkeypatch, tmp_path):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    config = read.database(tmp_path)
    with closing(sqlite3.connect(config["NAME"])) as database:
        database.executescript(f"PRAGMA secure_delete=OFF; {config['OPTIONS']['init_command']}")
        assert database.execute("PRAGMA secure_delete").fetchone() == (1,)


def test_the_manuals_samples_keep_tls_on_and_the_port_private():
    manual = (ROOT / "docs/hosting.md").read_text()
    assert re.findall(r"^ProtectHome=(.*)", manual, re.MULTILINE) == ["tmpfs"]
    assert re.findall(r"docker run .*-p (\S+)", manual) == ["127.0.0.1:8000:8000"]


@pytest.fixture(scope="module")
def public(tmp_path_factory, sqlite_pair):
    settings = {"GIN_TRUSTED_PROXIES": "127.0.0.1", "GIN_STARTS_PER_ADDRESS": "1"}
    folder = tmp_path_factory.mktemp("public")
    with Server(folder, static_from=sqlite_pair[0], GIN_PUBLIC_URL=PUBLIC, **settings) as server:
        yield server


async def may_start(player, forwarded_for):
    player.headers = player.headers | {"X-Forwarded-For": forwarded_for}
    await player.visit()
    return not (await player.send("new", level="easy", rules="standard")).refused


async def test_a_public_site_insists_on_https_and_its_own_name(public, browser):
    host = await browser(public, PROXIED).start("invite")
    assert f'value="{PUBLIC}/join/' in host.table.text
    assert "Secure" in host.table.headers["set-cookie"]
    assert host.table.headers["strict-transport-security"] == "max-age=31536000; includeSubDomains"
    plain = await host.request("/faq/", headers={"X-Forwarded-Proto": "http"})
    assert (plain.status, plain.headers["location"]) == (301, f"{PUBLIC}/faq/")
    assert (await host.request("/", headers={"Host": "other.example.org"})).status == 400
    foreign = {"Origin": "https://other.example.org"}
    assert (await host.request("/tap/", host.form("cancel"), foreign)).status == 403


@pytest.mark.parametrize(
    ("headers", "form", "cause"),
    [
        ({"Host": "graffiti.example.org"}, None, "DisallowedHost"),
        ({"Host": "graffiti %s!"}, None, "DisallowedHost"),
        ({"Origin": "https://graffiti.example.org"}, {}, "Origin checking failed"),
        (
            {"Content-Type": "multipart/form-data; boundary=graffiti\xe9"},
            {},
            "MultiPartParserError",
        ),
    ],
)
async def test_a_bad_request_is_one_line_without_its_text(public, browser, headers, form, cause):
    player = browser(public, PROXIED)
    await player.visit()
    logged = len(public.log.read_text())
    assert (await player.request("/tap/", form, headers)).status in (400, 403)
    (line,) = public.log.read_text()[logged:].splitlines()
    assert re.fullmatch(rf"\S+ \S+ WARNING [\w.]+: Refused \({cause}\): /tap/", line)


async def test_a_header_with_underscores_does_not_pass_for_the_proxys(public, browser):
    lookalike = {"Host": PROXIED["Host"], "X_Forwarded_Proto": "https"}
    assert (await browser(public, lookalike).request("/faq/")).status == 301


async def test_a_trusted_proxy_tells_visitors_apart_by_the_address_it_added(public, browser):
    assert await may_start(browser(public, PROXIED), "192.0.2.1")
    assert await may_start(browser(public, PROXIED), "192.0.2.2")
    assert not await may_start(browser(public, PROXIED), "192.0.2.3, 192.0.2.2")


async def test_forwarded_addresses_are_ignored_by_default(server, tmp_path, browser):
    with Server(tmp_path, static_from=server, GIN_STARTS_PER_ADDRESS="1") as direct:
        assert await may_start(browser(direct), "192.0.2.1")
        assert not await may_start(browser(direct), "192.0.2.2")
