"""Removes what should no longer be stored. It can take minutes, so it has its own thread."""

import logging
import threading

from django.conf import settings
from django.db import connection

from play.services.pruning import prune_if_due
from play.storage.locks import checkpoint

logger = logging.getLogger("ginsite")


class Housekeeper(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="housekeeper", daemon=True)
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()

    def run(self) -> None:
        while not self._stopping.wait(settings.HOUSEKEEPING_SECONDS):
            try:
                if removed := prune_if_due():
                    logger.info("Pruned %d visitors and %d matches.", *removed)
                checkpoint()
            except Exception:
                logger.exception("Housekeeping failed, and will be tried again")
            finally:
                connection.close()
