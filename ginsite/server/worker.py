"""One process that answers requests until it is told to stop."""

import gc
import socket
from collections.abc import Callable
from types import FrameType

import uvicorn
from django.conf import settings

GRACE_SECONDS = 5
"""For requests in flight at a stop."""


class Worker(uvicorn.Server):
    def __init__(self, workers: int, dismissed: Callable[[], bool]) -> None:
        # Not before now: loading the site reads the collected static files.
        from ginsite import asgi

        config = uvicorn.Config(
            asgi.application,
            workers=workers,
            log_config=None,
            access_log=False,
            server_header=False,
            lifespan="off",
            ws="none",
            proxy_headers=bool(settings.TRUSTED_PROXIES),
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            # Longer than a proxy keeps an idle connection, so that it is the proxy that closes it.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=GRACE_SECONDS,
        )
        super().__init__(config)
        self.streams, self.dismissed = asgi.streams, dismissed
        # What is loaded by now lasts, and a collection that walks it all would delay a tap.
        gc.freeze()

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or self.dismissed()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Unlike uvicorn's own, this does not raise the signal again: a stop is no failure."""
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.streams.close()
        await super().shutdown(sockets)
