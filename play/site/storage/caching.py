"""A cache that is bounded by the bytes that it holds, since one entry can be a pad of 300 hands."""

from collections.abc import Callable
from functools import lru_cache, wraps
from sys import getsizeof
from threading import Lock
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")
KB, MB = 2**10, 2**20
BOOKKEEPING = 150
"""The bytes that `lru_cache` itself spends on an entry."""


def footprint(*values: object) -> int:
    """The bytes of some values, through tuples and lists. What is there twice counts twice."""
    total, unread = 0, list(values)
    for value in unread:
        if isinstance(value, tuple | list):
            unread += value
        elif value is None or isinstance(value, int):
            continue  # Cards, seats and small numbers are shared by all.
        total += getsizeof(value)
    return total


def sized_cache(
    most_bytes: int, weigh: Callable[..., int] = footprint
) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `lru_cache`. `weigh` is given a new result and then its arguments.

    A full cache is emptied, and soon fills with what is in use. That keeps a hit as cheap as
    `lru_cache` makes it, and a tap has hundreds.
    """

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        held, counting = 0, Lock()

        @lru_cache(maxsize=None, typed=True)
        @wraps(function)
        def cached(*args: Any, **kwargs: Any) -> T:
            nonlocal held
            result = function(*args, **kwargs)
            size = BOOKKEEPING + weigh(result, *args, *kwargs.values())
            with counting:
                held += size
                if held > most_bytes:
                    cached.cache_clear()
                    held = size
            return result

        return cast(Callable[P, T], cached)

    return decorate
