"""The listening socket, and the addresses at which people can reach it."""

import errno
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

import psutil

BACKLOG = 2048
OPEN_FILES = 10_240
"""The most that macOS allows. Its default of 256, or Linux's 1,024, is too few for a busy site."""


class CannotListenError(Exception):
    pass


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        # `localhost` may name both kinds, and more clients try IPv4.
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        both_kinds = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            address, family=family, backlog=BACKLOG, dualstack_ipv6=both_kinds
        )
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
    # Connections inherit this. Without it a reply's body can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    allow_many_connections()
    return listener


def allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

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
