import asyncio
import inspect
import os
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from tests.support import postgres
from tests.support.client import Player
from tests.support.servers import Server

NO_ALERTS = {"GIN_PUSH_ORIGINS": ""}
"""So the shared servers leave alerts to those that a test starts beside them."""


class Browsers(list):
    def __call__(self, server, headers=None):
        self.append(Player(server, headers))
        return self[-1]


@pytest.fixture
def browser():
    """Makes players, whose connections are closed when the test ends."""
    return Browsers()


def pytest_pyfunc_call(pyfuncitem):
    """Run `async def` tests."""
    test, fixtures = pyfuncitem.obj, pyfuncitem.funcargs
    if not inspect.iscoroutinefunction(test):
        return None

    async def run():
        try:
            await test(**{name: fixtures[name] for name in inspect.signature(test).parameters})
        finally:
            for player in fixtures.get("browser", ()):
                player.close()

    asyncio.run(run())
    return True


@pytest.fixture(scope="package")
def cluster():
    if postgres.programs() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(postgres.MISSING)
    with postgres.Cluster() as running:
        yield running


@contextmanager
def started_together(servers):
    with ExitStack() as stack:
        with ThreadPoolExecutor() as threads:
            starts = [threads.submit(stack.enter_context, server) for server in servers]
        yield [start.result() for start in starts]


@pytest.fixture(scope="package")
def sqlite_pair(tmp_path_factory):
    """Two servers that started at once on one empty data folder."""
    folder = tmp_path_factory.mktemp("sqlite")
    with started_together([Server(folder, **NO_ALERTS), Server(folder, **NO_ALERTS)]) as servers:
        yield servers


@pytest.fixture(scope="package")
def postgres_pair(tmp_path_factory, cluster, sqlite_pair):
    """As on two machines: they started at once, and share only an empty database and a key."""
    shared = {"DATABASE_URL": cluster.new_database(), "GIN_SECRET_KEY": secrets.token_urlsafe(50)}
    folders = [tmp_path_factory.mktemp("postgres") for _ in range(2)]
    pair = [Server(folder, static_from=sqlite_pair[0], **shared | NO_ALERTS) for folder in folders]
    with started_together(pair) as servers:
        yield servers


@pytest.fixture(params=["sqlite", "postgres"])
def pair(request):
    return request.getfixturevalue(f"{request.param}_pair")


@pytest.fixture
def server(sqlite_pair):
    return sqlite_pair[0]


@pytest.fixture
def another():
    """Starts one more server like the given one, for a test that will stop it or change it."""
    started = []

    def start(like, *, workers=1, **settings):
        started.append(Server(like.data_dir, workers=workers, **like.env | settings))
        return started[-1].start()

    yield start
    for server in started:
        server.kill()
