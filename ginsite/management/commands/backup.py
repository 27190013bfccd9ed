"""A copy of the database and the key, taken while people play."""

import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.db import connection

from ginsite import pg_dump
from ginsite.database import insist_on_a_site, key_reads_sessions


class Command(BaseCommand):
    help = "Copy the database and the secret key into a new folder, and check the copy."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path, help="new or empty; only its owner can open it")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        insist_on_a_site("back up")
        readable = key_reads_sessions()
        if readable and not any(readable):
            sys.exit(
                "This secret key cannot read the stored sessions, so the backup would be of no "
                "use. Run this with the server's own GIN_SECRET_KEY and GIN_DATA_DIR."
            )
        folder = folder.expanduser().resolve()
        try:
            size = _back_up(folder)
        except OSError as error:
            sys.exit(f"Cannot back up to {folder}: {error.strerror}.")
        except sqlite3.Error as error:
            sys.exit(f"Cannot back up to {folder}: {error}.")
        self.stdout.write(f"Backed up and checked: {folder} ({size / 1e6:.1f} MB)")


def _back_up(folder: Path) -> int:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if any(folder.iterdir()):
        sys.exit(f"{folder} is not empty. A backup needs a new or empty folder.")
    folder.chmod(0o700)
    # Nothing takes its real name until it is checked, so a broken copy cannot pass for a backup.
    with tempfile.TemporaryDirectory(prefix="unfinished-", dir=folder) as name:
        draft = Path(name)
        (draft / "secret-key").write_text(settings.SECRET_KEY)
        if settings.SECRET_KEY_FALLBACKS:
            (draft / "old-secret-keys").write_text(" ".join(settings.SECRET_KEY_FALLBACKS))
        if connection.vendor == "sqlite":
            _copy_sqlite(draft / "gin.sqlite3")
        else:
            pg_dump.dump(draft / "gin.dump")
        for path in list(draft.iterdir()):
            path.chmod(0o600)
            with path.open("rb+") as file:
                os.fsync(file)
            path.rename(folder / path.name)
    return sum(path.stat().st_size for path in folder.iterdir())


def _copy_sqlite(path: Path) -> None:
    # SQLite's backup call starts again at every write, and so never ends on a busy site.
    connection.ensure_connection()
    connection.connection.execute("VACUUM INTO ?", [str(path)])
    with closing(sqlite3.connect(path)) as copy:
        (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        sys.exit(f"The copy is damaged, so no backup was made: {' '.join(verdict.split())}")
