"""What `serve` does before it takes requests. Several servers may be doing it at once."""

import hashlib
import logging
from pathlib import Path

from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.db import connection

from ginsite.database import database_name, holds_a_site, key_reads_sessions

MIGRATION_LOCK = int.from_bytes(b"ginsite")
logger = logging.getLogger("ginsite")


def prepare() -> None:
    # The system lets go of either lock when its holder dies.
    with (settings.DATA_DIR / "start.lock").open("w") as turn:
        locks.lock(turn, locks.LOCK_EX)
        try:
            _migrate()
            _warn_of_a_foreign_key()
        finally:
            connection.close()
        _collect_static_files()
    if settings.PUBLIC_ORIGIN.startswith("https") and not settings.TRUSTED_PROXIES:
        logger.warning(
            "GIN_TRUSTED_PROXIES is not set, so all visitors will count as the proxy's address "
            "and share one limit on new matches."
        )
    if settings.DEBUG:
        logger.warning("GIN_DEBUG is on: error pages show hidden cards and settings to anyone.")


def _migrate() -> None:
    if connection.vendor == "postgresql":
        # Servers on other machines cannot see the file lock. This one lasts until we disconnect.
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
    new = not holds_a_site()
    call_command("migrate", verbosity=0, interactive=False)
    if new:
        logger.info(
            "Made a new, empty database: %s. If this site has had players, stop it and check "
            "GIN_DATA_DIR and DATABASE_URL.",
            database_name(),
        )


def _warn_of_a_foreign_key() -> None:
    if not all(key_reads_sessions()):
        logger.warning(
            "This server's secret key cannot read the stored sessions, so their players would "
            "lose their matches. Servers that share a database need the same GIN_SECRET_KEY; "
            "after a change of key, put the old one in GIN_OLD_SECRET_KEYS."
        )


def _collect_static_files() -> None:
    """Only when they have changed: compressing is slow, and another server may be sending them."""
    stamp = Path(settings.STATIC_ROOT) / ".collected"
    fingerprint = _fingerprint(settings.ASSETS / "static")
    if not stamp.exists() or stamp.read_text() != fingerprint:
        stamp.unlink(missing_ok=True)
        call_command("collectstatic", verbosity=0, interactive=False)
        stamp.write_text(fingerprint)


def _fingerprint(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(bytes(path.relative_to(folder)) + b"\0" + path.read_bytes())
    return digest.hexdigest()
