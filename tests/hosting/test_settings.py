import os
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured

from ginsite import environment as read
from tests.support.servers import MANAGE, Server, environment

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
    assert b"no issues (0 silenced)" in said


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
    assert "max-age=31536000" in host.table.headers["strict-transport-security"]
    plain = await host.request("/faq/", headers={"X-Forwarded-Proto": "http"})
    assert (plain.status, plain.headers["location"]) == (301, f"{PUBLIC}/faq/")
    assert (await host.request("/", headers={"Host": "other.example.org"})).status == 400
    foreign = {"Origin": "https://other.example.org"}
    assert (await host.request("/tap/", host.form("cancel"), foreign)).status == 403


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
