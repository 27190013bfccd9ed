"""Marks on a view that tell the server how to run it: see ginsite/server/dispatch.py."""

from collections.abc import Callable
from typing import TypeVar

from django.conf import settings

V = TypeVar("V", bound=Callable[..., object])


def slow(view: V) -> V:
    """Mark a view that can run the coach, or add up a whole history."""
    view.pool = "slow"  # type: ignore[attr-defined]
    return view


def bulk(view: V) -> V:
    """Mark a view that goes through every row that a visitor has, which can take seconds."""
    view.pool = "bulk"  # type: ignore[attr-defined]
    return view


def same_for_all(view: V) -> V:
    """Mark a view that a crowd asks at once. It gets no cookie, and its reply serves them all."""
    view.same_for_all = True  # type: ignore[attr-defined]
    return view


def takes_a_file(view: V) -> V:
    """Mark a view whose requests may be far larger than the others'."""
    view.body_limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE  # type: ignore[attr-defined]
    return view


def body_limit(view: object) -> int:
    return getattr(view, "body_limit", settings.BODY_BYTES)
