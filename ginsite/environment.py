"""Reads the host's settings from the environment, and says plainly which one is wrong."""

import ipaddress
import os
import re
import secrets
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

env = environ.Env()
KEY_LENGTH = 50
BROWSERS_PUSH_SERVICES = (
    "https://fcm.googleapis.com",
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)
SQLITE_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # Or macOS leaves a commit in the drive's cache.
    "secure_delete=ON",  # Or what was erased stays in the file until its space is used again.
)


def switch(name: str, default: str = "0") -> bool:
    value = env.str(name, "").lower() or default
    if value not in ("0", "1", "false", "true", "no", "yes", "off", "on"):
        raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}.")
    return value in ("1", "true", "yes", "on")


def limit(name: str, default: int) -> int:
    value = env.str(name, "") or str(default)
    if not value.isdecimal() or int(value) < 1:
        raise ImproperlyConfigured(f"{name} must be a whole number above 0, not {value!r}.")
    return int(value)


def data_dir() -> Path:
    folder = Path(env.str("GIN_DATA_DIR", "") or user_data_path("ginsite", appauthor=False))
    try:
        folder = folder.expanduser().resolve()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"GIN_DATA_DIR: cannot use {folder}: {error.strerror}."
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    """The given key, or one that is made once and kept: a new key would empty every session."""
    source, key = "GIN_SECRET_KEY", env.ENVIRON.get("GIN_SECRET_KEY", "")
    if not key:
        path = folder / "secret-key"
        try:
            if not path.exists():
                _create_once(path, secrets.token_urlsafe(KEY_LENGTH))
            source, key = str(path), path.read_text().strip()
        except OSError as error:
            raise ImproperlyConfigured(
                f"GIN_DATA_DIR: cannot keep {path}: {error.strerror}."
            ) from None
    if len(key) < KEY_LENGTH:
        raise ImproperlyConfigured(f"{source} must hold {KEY_LENGTH} or more characters.")
    return str(key)


def _create_once(path: Path, text: str) -> None:
    """Servers that start together must agree, so the file appears whole or not at all."""
    handle, draft = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(handle, "w") as file:
            file.write(text)
            file.flush()
            os.fsync(handle)
        os.link(draft, path)
    except FileExistsError:
        pass
    finally:
        Path(draft).unlink()


def database(folder: Path) -> dict[str, Any]:
    lasting = {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
    if not (url := env.str("DATABASE_URL", "")):
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "gin.sqlite3",
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": "; ".join(f"PRAGMA {each}" for each in SQLITE_PRAGMAS),
            },
            **lasting,
        }
    try:
        if urlsplit(url).scheme not in ("postgres", "postgresql"):
            raise ValueError(url)
        config: dict[str, Any] = env.db_url_config(url)
    except ValueError:
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host/name, or be unset."
        ) from None
    if find_spec("psycopg") is None:
        raise ImproperlyConfigured('DATABASE_URL needs a driver: pip install ".[postgres]"')
    # A database that vanishes without closing its connections must not hold a thread for long.
    patience = {"connect_timeout": 3, "keepalives_idle": 10, "tcp_user_timeout": 10_000}
    # Planning a tap's join costs PostgreSQL more than running it, so have the plan kept.
    prepared = {"server_side_binding": True, "prepare_threshold": 5}
    options = {**patience, **prepared, **config.get("OPTIONS", {})}
    return {**config, **lasting, "OPTIONS": options}


def public_url() -> SplitResult | None:
    if not (text := env.str("GIN_PUBLIC_URL", "")):
        return None
    try:
        url: SplitResult = urlsplit(text.lower().rstrip("/"))
        extras = url.path or url.query or url.fragment or url.username
        if url.scheme not in ("http", "https") or not url.hostname or url.port == 0 or extras:
            raise ValueError(text)
    except ValueError:
        raise ImproperlyConfigured(
            f"GIN_PUBLIC_URL must look like https://gin.example.org, with no path, not {text!r}."
        ) from None
    # Browsers leave the usual port out of the origin that they send.
    return url._replace(netloc=url.netloc.removesuffix(":443" if url.scheme == "https" else ":80"))


def contact() -> str:
    """An email address or a web page at which players can reach the host."""
    text: str = env.str("GIN_CONTACT", "").strip().removeprefix("mailto:")
    if text and not re.fullmatch(r"https?://\S+|[^\s@:/]+@[^\s@:/]+", text):
        raise ImproperlyConfigured(
            f"GIN_CONTACT must be an email address or begin with https://, not {text!r}."
        )
    return text


def push_origins() -> list[str]:
    """Unlike the other settings, an empty one is not the default: it turns alerts off."""
    text = env.ENVIRON.get("GIN_PUSH_ORIGINS", ",".join(BROWSERS_PUSH_SERVICES))
    origins = [each.strip().lower().rstrip("/") for each in text.split(",") if each.strip()]
    for origin in origins:
        if not re.fullmatch(r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?", origin):
            raise ImproperlyConfigured(
                f"GIN_PUSH_ORIGINS: each must look like https://*.example.org, not {origin!r}."
            )
    return [each.removesuffix(":443" if each.startswith("https") else ":80") for each in origins]


def trusted_proxies() -> list[str]:
    proxies = [each.strip() for each in env.list("GIN_TRUSTED_PROXIES", default=[])]
    try:
        networks = [ipaddress.ip_network(each) for each in proxies]
    except ValueError as error:
        raise ImproperlyConfigured(f"GIN_TRUSTED_PROXIES: {error}.") from None
    # With `--host ::`, a proxy at 127.0.0.1 is seen as ::ffff:127.0.0.1.
    ipv4 = [each for each in networks if each.version == 4]
    return [
        *map(str, networks),
        *(f"::ffff:{it.network_address}/{96 + it.prefixlen}" for it in ipv4),
    ]
