"""Keeps several workers running on one socket.

Each worker watches a pipe that only the supervisor holds open. So the same thing stops them,
whether the supervisor was asked to stop or was killed.
"""

import logging
import multiprocessing
import signal
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from ginsite.server.worker import GRACE_SECONDS, Worker

WATCH_SECONDS = 0.2
logger = logging.getLogger("ginsite")


def supervise(listener: socket.socket, count: int) -> None:
    # A signal is only noted: an exception could leave a worker half started.
    stops: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, frame: stops.append(received))
    lifeline, held = multiprocessing.Pipe(duplex=False)
    workers: list[BaseProcess] = []
    with listener, held:
        while not stops:
            for dead in [worker for worker in workers if not worker.is_alive()]:
                logger.error("Worker %s ended with code %s: replacing it.", dead.pid, dead.exitcode)
                workers.remove(dead)
            while len(workers) < count:
                workers.append(_start(listener, count, lifeline))
            time.sleep(WATCH_SECONDS)
    deadline = time.monotonic() + 2 * GRACE_SECONDS
    for worker in workers:
        worker.join(max(deadline - time.monotonic(), 0))
        worker.kill()


def _start(listener: socket.socket, count: int, lifeline: Connection) -> BaseProcess:
    worker = multiprocessing.get_context("spawn").Process(
        target=_work, args=(listener, count, lifeline)
    )
    with _interrupts_held():
        worker.start()
    return worker


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits this. Otherwise Ctrl+C while it is importing would show a traceback."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting later, it would lift the mask.
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})


def _work(listener: socket.socket, count: int, lifeline: Connection) -> None:
    def dismissed() -> bool:
        try:
            return lifeline.poll()
        except BrokenPipeError:  # How Windows reports a closed pipe.
            return True

    Worker(count, dismissed).run([listener])
