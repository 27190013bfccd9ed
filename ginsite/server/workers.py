"""Runs the site on Granian, which starts the workers, replaces them and reads HTTP for them."""

import asyncio
import gc
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from ctypes import c_bool
from functools import partial
from importlib import import_module
from multiprocessing import RawValue
from typing import Any

from django.conf import settings
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server import MPServer
from granian.utils.proxies import wrap_asgi_with_proxy_headers

GRACE_SECONDS = 5
"""For requests in flight at a stop."""
WATCH_SECONDS = 0.1
CONNECTIONS = 4096
"""For each worker, streams included. Any more wait to be accepted."""


def run(host: str, port: int, count: int) -> None:
    """Serve until a signal says to stop."""
    # Loaded here, it is shared by workers that are forked, and they are ready at once.
    import_module("ginsite.asgi")
    # What is loaded by now lasts, and a collection that walks it all would delay a tap.
    gc.freeze()
    stopping = RawValue(c_bool)
    load = partial(_load, os.getpid(), stopping)
    while not stopping.value:
        # Granian gives up when a worker dies twice in a few seconds, so start it afresh.
        with suppress(SystemExit):
            Server(host, port, count, stopping).serve(target_loader=load, wrap_loader=False)


class Server(MPServer):
    def __init__(self, host: str, port: int, count: int, stopping: c_bool) -> None:
        super().__init__(
            "ginsite.asgi:application",
            address=host,
            port=port,
            workers=count,
            interface=Interfaces.ASGI,
            http=HTTPModes.http1,
            http1_settings=HTTP1Settings(
                header_read_timeout=1000 * settings.SILENCE_SECONDS,
                max_buffer_size=settings.HEADER_BYTES,
            ),
            websockets=False,
            backlog=CONNECTIONS,
            backpressure=CONNECTIONS,
            respawn_failed_workers=True,
            workers_kill_timeout=GRACE_SECONDS,
            log_level=LogLevels.error,
            log_dictconfig=settings.LOGGING,
        )
        self.stopping = stopping
        if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
            # As under `nohup`. Granian puts its own handler in place as it starts.
            self.on_startup(partial(signal.signal, signal.SIGHUP, signal.SIG_IGN))

    def signal_handler_interrupt(self, *args: Any, **kwargs: Any) -> None:
        self.stopping.value = True
        super().signal_handler_interrupt(*args, **kwargs)  # type: ignore[no-untyped-call]

    # A closed terminal stops the site. Granian would take its signal as the word to reload.
    signal_handler_reload = signal_handler_interrupt


def _load(parent: int, stopping: c_bool) -> Callable[..., Any]:
    """A worker's application: the site, and a watch on the server for as long as it lives."""
    from ginsite.asgi import application
    from ginsite.server import jobs

    site: Callable[..., Any] = application
    if settings.TRUSTED_PROXIES:
        site = wrap_asgi_with_proxy_headers(application, settings.TRUSTED_PROXIES)

    async def watch() -> None:
        while not stopping.value and os.getppid() == parent:
            await asyncio.sleep(WATCH_SECONDS)
        # An open stream is a request in flight, which Granian would wait for.
        application.streams.close()
        # After `kill -9` of the server there is nobody to send either of these.
        signal.raise_signal(signal.SIGTERM)
        signal.alarm(GRACE_SECONDS)

    async def live(receive: Any, send: Any) -> None:
        await receive()
        watching = asyncio.create_task(watch())
        stop_jobs = jobs.start(application.streams)
        await send({"type": "lifespan.startup.complete"})
        await receive()
        watching.cancel()
        stop_jobs.set()
        await send({"type": "lifespan.shutdown.complete"})

    def worker(scope: Any, receive: Any, send: Any) -> Any:
        return live(receive, send) if scope["type"] == "lifespan" else site(scope, receive, send)

    return worker
