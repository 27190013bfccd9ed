"""`serve --reload`: the real server, started again whenever one of its files changes."""

import shlex
import sys
from pathlib import Path

from django.conf import settings
from watchfiles import run_process

from ginsite.server.workers import GRACE_SECONDS


def serve_and_reload(host: str, port: int, workers: int) -> None:
    """The server is a process of its own, so a syntax error only stops it until the next change."""
    options = [f"--host={host}", f"--port={port}", f"--workers={workers}"]
    code = Path(__file__).resolve().parents[2]
    run_process(
        *(code / package for package in ("engine", "ginsite", "play")),
        *(settings.ASSETS / folder for folder in ("templates", "static")),
        target=shlex.join([sys.executable, sys.argv[0], "serve", *options]),
        target_type="command",
        sigint_timeout=2 * GRACE_SECONDS,
    )
