"""The production server."""

import logging
import signal
import sys
from contextlib import suppress
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser

from ginsite.database import close_after_workers
from ginsite.server import listener
from ginsite.server.preparation import prepare
from ginsite.server.reloading import serve_and_reload
from ginsite.server.workers import run

MOST_WORKERS = 64
logger = logging.getLogger("ginsite")


class Command(BaseCommand):
    help = "Migrate, collect the static files, and serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default 127.0.0.1)"
        )
        parser.add_argument(
            "--port", type=int, default=8000, help="0 takes any free port (default 8000)"
        )
        parser.add_argument(
            "--workers", type=int, default=2, help="processes: one a core is best (default 2)"
        )
        parser.add_argument(
            "--reload",
            action="store_true",
            help="restart when code, a template or a static file changes",
        )

    def handle(
        self, *args: Any, host: str, port: int, workers: int, reload: bool, **options: Any
    ) -> None:
        if not 0 <= port <= 65535:
            sys.exit(f"--port must be from 0 to 65535, not {port}.")
        if not 1 <= workers <= MOST_WORKERS:
            sys.exit(f"--workers must be from 1 to {MOST_WORKERS}, not {workers}.")
        try:
            # First, so that a second server started by mistake migrates nothing under the first.
            held = listener.reserve(host, port)
        except listener.CannotListenError as error:
            sys.exit(str(error))
        host, port, *_ = held.getsockname()
        if reload:
            held.close()
            serve_and_reload(host, port, workers)
            return
        listener.allow_many_connections()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with held, suppress(KeyboardInterrupt):
            prepare()
            logger.info("The data folder is %s", settings.DATA_DIR)
            if sys.platform != "linux":
                held.close()  # Only there do Granian's sockets ask to share their port.
            Thread(target=_announce, args=(host, port), daemon=True).start()
            run(host, port, workers)
            close_after_workers()
        logger.info("Stopped.")


def _announce(host: str, port: int) -> None:
    listener.wait_until_open(host, port)
    for line in listener.directions(host, port, settings.PUBLIC_ORIGIN):
        logger.info(line)
