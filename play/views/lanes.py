"""Which views are slow. They have threads of their own, so that taps never wait for them."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from django.urls import Resolver404, resolve

V = TypeVar("V", bound=Callable[..., object])


def slow(view: V) -> V:
    """Mark a view that can run the coach or read a whole history."""
    view.slow = True  # type: ignore[attr-defined]
    return view


@lru_cache(maxsize=1024)
def is_slow(path: str) -> bool:
    try:
        return hasattr(resolve(path).func, "slow")
    except Resolver404:
        return False
