"""A throwaway PostgreSQL on loopback, which a test may stop and start.

python -m tests.support.postgres COMMAND...   runs a command with DATABASE_URL set to one.
"""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg

from tests.support.servers import free_port

MISSING = "PostgreSQL's server programs are not installed (Debian: apt-get install postgresql)."


def programs():
    """The folder that holds `initdb`, or None. Debian keeps it off the PATH."""
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.parent for path in debian), key=lambda p: float(p.parent.name), default=None)


class Cluster:
    def __init__(self, *, durable=False):
        """Only a benchmark needs commits to wait for the disk."""
        self.port, self.password = free_port(), secrets.token_hex(8)
        self.options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync={'on' if durable else 'off'}"
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None

    def url(self, database="postgres"):
        return f"postgres://gin:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"gin_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    @property
    def pid(self):
        return int((self.folder / "data/postmaster.pid").read_text().split()[0])

    def start(self):
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", self.options)

    def stop(self):
        if (self.folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", "fast")

    def _run(self, program, *arguments):
        command = [programs() / program, *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL
        )

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="gin-postgres-"))
        (self.folder / "password").write_text(self.password)
        if self.user:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, self.user)
        access = ("--username=gin", "--pwfile=password", "--auth=scram-sha-256")
        self._run("initdb", "data", "--no-sync", "--encoding=UTF8", "--locale=C", *access)
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)


if __name__ == "__main__":
    if programs() is None:
        sys.exit(MISSING)
    with Cluster() as cluster:
        environment = {**os.environ, "DATABASE_URL": cluster.new_database()}
        sys.exit(subprocess.run(sys.argv[1:], env=environment).returncode)
