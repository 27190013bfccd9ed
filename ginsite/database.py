"""What the host's commands ask about the database before they trust it, and how they leave it."""

import sys
from pathlib import Path

from django.contrib.sessions.models import Session
from django.core import signing
from django.db import connection
from django.utils import timezone

from play.models import Match
from play.site.storage.locks import checkpoint, unless_locked
from play.site.storage.sessions import SessionStore

SESSIONS_TRIED = 20
REBUILT_UP_TO = 100_000_000
"""Bytes. Rebuilding a larger SQLite file would hold up a restart."""


def holds_a_site() -> bool:
    # Connecting would make the file.
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
        return False
    return Match._meta.db_table in connection.introspection.table_names()


def database_name() -> str:
    """Enough to tell it from another, and no password."""
    if connection.vendor == "sqlite":
        return str(connection.settings_dict["NAME"])
    connection.ensure_connection()
    info = connection.connection.info
    return f"{info.dbname} at {info.host} port {info.port}"


def insist_on_a_site(purpose: str) -> None:
    """A command run without the server's settings finds an empty database, and must say so."""
    if not holds_a_site():
        sys.exit(
            f"There is nothing to {purpose}: no site has run on {database_name()}. "
            "Use the server's own GIN_DATA_DIR and DATABASE_URL."
        )


def key_reads_sessions() -> list[bool]:
    """For each of the latest. Django takes one signed with another key for an empty one."""
    latest = Session.objects.filter(expire_date__gt=timezone.now()).order_by("-expire_date")
    return [_is_ours(session.session_data) for session in latest[:SESSIONS_TRIED]]


def _is_ours(signed: str) -> bool:
    try:
        signing.loads(signed, salt=SessionStore().key_salt)
    except signing.BadSignature:
        return False
    return True


def close_after_workers() -> None:
    """They leave without closing their connections, and so leave SQLite's `-wal` file unmerged."""
    if connection.vendor == "sqlite":
        if Path(connection.settings_dict["NAME"]).stat().st_size <= REBUILT_UP_TO:
            # Deleting overwrites a row, but not a copy that was left behind when it once moved.
            with unless_locked(), connection.cursor() as cursor:
                cursor.execute("VACUUM")
        checkpoint()
        connection.close()
