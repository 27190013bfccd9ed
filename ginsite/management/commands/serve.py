"""The production server."""

import logging
import signal
import sys
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser

from ginsite.server.listener import CannotListenError, directions, listen
from ginsite.server.preparation import prepare
from ginsite.server.supervisor import supervise
from ginsite.server.worker import Worker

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

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if not 0 <= port <= 65535:
            sys.exit(f"--port must be from 0 to 65535, not {port}.")
        if not 1 <= workers <= MOST_WORKERS:
            sys.exit(f"--workers must be from 1 to {MOST_WORKERS}, not {workers}.")
        try:
            # First, so that a second server started by mistake migrates nothing under the first.
            listener = listen(host, port)
        except CannotListenError as error:
            sys.exit(str(error))
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with listener, suppress(KeyboardInterrupt):
            prepare()
            logger.info("The data folder is %s", settings.DATA_DIR)
            host, port, *_ = listener.getsockname()
            for line in directions(host, port, settings.PUBLIC_ORIGIN):
                logger.info(line)
            if workers == 1:
                Worker(1, dismissed=lambda: False).run([listener])
            else:
                supervise(listener, workers)
        logger.info("Stopped.")
