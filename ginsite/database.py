"""What the host's commands ask about the database before they trust it."""

import sys
from pathlib import Path

from django.contrib.sessions.models import Session
from django.core import signing
from django.db import connection
from django.utils import timezone

from play.models import Match
from play.storage.sessions import SessionStore

SESSIONS_TRIED = 20


def insist_on_a_site(purpose: str) -> None:
    """A command run without the server's settings finds an empty database, and must say so."""
    name = connection.settings_dict["NAME"]
    # Connecting would make the file.
    missing = connection.vendor == "sqlite" and not Path(name).exists()
    if missing or Match._meta.db_table not in connection.introspection.table_names():
        sys.exit(
            f"There is nothing to {purpose}: no site has run on {name}. "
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
