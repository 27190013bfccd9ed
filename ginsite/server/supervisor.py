"""Keeps several workers running on one socket.

Each worker watches a pipe that only the supervisor holds open. So the same thing stops them,
whether the supervisor was asked to stop or was killed.
"""

import logging
import multiprocessing
import signal
import socket
import time
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from ginsite.server.worker import GRACE_SECONDS, Worker

WATCH_SECONDS = 0.5
logger = logging.getLogger("ginsite")


def supervise(listener: socket.socket, count: int) -> None:
    """Run until a signal's handler raises."""
    lifeline, held = multiprocessing.Pipe(duplex=False)
    workers: list[BaseProcess] = []
    try:
        while True:
            for dead in [worker for worker in workers if not worker.is_alive()]:
                logger.error("Worker %s ended with code %s: replacing it.", dead.pid, dead.exitcode)
                workers.remove(dead)
            while len(workers) < count:
                workers.append(_start(listener, count, lifeline))
            time.sleep(WATCH_SECONDS)
    finally:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)
        listener.close()
        held.close()
        deadline = time.monotonic() + 2 * GRACE_SECONDS
        for worker in workers:
            worker.join(max(deadline - time.monotonic(), 0))
            worker.kill()


def _start(listener: socket.socket, count: int, lifeline: Connection) -> BaseProcess:
    worker = multiprocessing.get_context("spawn").Process(
        target=_work, args=(listener, count, lifeline)
    )
    # Ctrl+C reaches the whole group, and a worker that is still importing would show a traceback.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        worker.start()
    finally:
        signal.signal(signal.SIGINT, handler)
    return worker


def _work(listener: socket.socket, count: int, lifeline: Connection) -> None:
    def dismissed() -> bool:
        try:
            return lifeline.poll()
        except BrokenPipeError:  # How Windows reports a closed pipe.
            return True

    Worker(count, dismissed).run([listener])
