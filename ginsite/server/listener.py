"""The server's port, and the addresses at which people can reach it."""

import errno
import resource
import socket
import time
from contextlib import suppress
from ipaddress import ip_address

import psutil

OPEN_FILES = 10_240
"""The most that macOS allows. Its default of 256, or Linux's 1,024, is too few for a busy site."""


class CannotListenError(Exception):
    pass


def reserve(host: str, port: int) -> socket.socket:
    """Take the port for the workers, who each listen on it for themselves.

    They would share it with another server of the same user, and neither would say a word.
    """
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        # `localhost` may name both kinds, and more clients try IPv4.
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        held = socket.socket(family)
        # Connections that linger from the last server do not count as a use of the port.
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        held.bind(address)
    except (socket.gaierror, UnicodeError):
        raise CannotListenError(f"--host {host!r} is not an address or a known name.") from None
    except OSError as error:
        reasons: dict[int | None, str] = {
            errno.EADDRINUSE: f"Port {port} is already in use. Choose another with --port.",
            errno.EACCES: f"This user may not open port {port}. Choose one above 1023 with --port.",
            errno.EADDRNOTAVAIL: f"--host {host} is not an address of this machine.",
        }
        raise CannotListenError(
            reasons.get(error.errno, f"Cannot listen on {host} port {port}: {error.strerror}.")
        ) from None
    held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 0)
    held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    return held


def wait_until_open(host: str, port: int) -> None:
    loopback = {"0.0.0.0": "127.0.0.1", "::": "::1"}
    while True:
        with suppress(OSError), socket.create_connection((loopback.get(host, host), port)):
            return
        time.sleep(0.02)


def allow_many_connections() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
    if 0 <= soft < wanted:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def directions(host: str, port: int, public_origin: str) -> list[str]:
    """What to tell the host about a socket that is bound to this address."""
    everywhere = ip_address(host).is_unspecified
    name = "127.0.0.1" if everywhere else f"[{host}]" if ":" in host else host
    if public_origin:
        return [f"Gin Rummy is at {public_origin}/ (listening on {host} port {port})"]
    others = _network_addresses() if everywhere else []
    return [
        f"Gin Rummy is at http://{name}:{port}/ (Ctrl+C stops it)",
        *(f"On a phone on the same network, open http://{each}:{port}/" for each in others),
    ]


def _network_addresses() -> list[str]:
    """Read from the interfaces, so nothing is sent and no name is looked up."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        ip_address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in running and each.family == socket.AF_INET
    ]
    return [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
