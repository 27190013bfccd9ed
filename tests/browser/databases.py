"""A server of its own on each database, for the tests that must hold on both."""

import os
import sqlite3
from contextlib import ExitStack, closing, contextmanager

import psycopg
import pytest

from tests.support import postgres
from tests.support.servers import Server

BOTH = pytest.mark.parametrize("database", ["sqlite", "postgres"])


@contextmanager
def server_on(database, folder, static_from, **settings):
    with ExitStack() as stack:
        if database == "postgres":
            if postgres.programs() is None:
                (pytest.fail if os.environ.get("CI") else pytest.skip)(postgres.MISSING)
            settings["DATABASE_URL"] = stack.enter_context(postgres.Cluster()).new_database()
        yield stack.enter_context(Server(folder, static_from=static_from, **settings))


def execute(server, *statements):
    url = server.env.get("DATABASE_URL")
    opened = psycopg.connect(url) if url else sqlite3.connect(server.data_dir / "gin.sqlite3")
    with closing(opened) as connection:
        for statement in statements:
            connection.execute(statement)
        connection.commit()
