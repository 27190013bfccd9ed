"""A checked dump of the PostgreSQL database that Django is connected to."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from django.db import connection

DEBIAN_PROGRAMS = "/usr/lib/postgresql/{}/bin"
"""Debian installs each version here, and may put another on the PATH."""


def dump(path: Path) -> None:
    # The driver is an extra, which a site on SQLite lacks.
    from psycopg.conninfo import make_conninfo
    from psycopg.pq import Conninfo

    connection.ensure_connection()
    version = connection.connection.info.server_version // 10_000
    pg_dump, pg_restore = program("pg_dump", version), program("pg_restore", version)
    # Django's arguments for `dbshell` leave out a host or a port that is in the URL's query.
    known = {option.keyword.decode() for option in Conninfo.get_defaults()}
    given = {
        key: value for key, value in connection.get_connection_params().items() if key in known
    }
    # Other users can read a command's arguments, but not its environment.
    secrets = {"PGPASSWORD": str(given.pop("password"))} if "password" in given else {}
    database = f"--dbname={make_conninfo(**given)}"
    _run(pg_dump, "--format=custom", "--no-password", f"--file={path}", database, **secrets)
    _run(pg_restore, f"--file={os.devnull}", str(path))


def program(name: str, version: int) -> str:
    """It must be of the server's version: that server cannot load what a newer one dumps."""
    folders = [DEBIAN_PROGRAMS.format(version), *os.get_exec_path()]
    advice = f"(Debian: apt-get install postgresql-client-{version})"
    if not (found := shutil.which(name, path=os.pathsep.join(folders))):
        sys.exit(f"{name} was not found {advice}.")
    said = _run(found, "--version").strip()
    if re.findall(r"\d+", said)[:1] != [str(version)]:
        sys.exit(
            f"No backup was made. The database is PostgreSQL {version}, and needs {name} "
            f"{version} {advice}, but {found} is {said}."
        )
    return found


def _run(*command: str, **secrets: str) -> str:
    done = subprocess.run(command, env=os.environ | secrets, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"No backup was made. {' '.join(done.stderr.split())}")
    return done.stdout
