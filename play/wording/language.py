"""Remembering words. A tap says dozens of things, and looking each up again would show."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.utils.translation import get_language, override

P = ParamSpec("P")
T = TypeVar("T")


def in_english() -> AbstractContextManager[None]:
    """For what programs read, such as a record."""
    return override(None)


def per_language(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `lru_cache`, for a function whose result holds words: each language has its own."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize=size, typed=True)
        def remembered(language: str, *args: Any, **kwargs: Any) -> T:
            return function(*args, **kwargs)

        @wraps(function)
        def in_this_language(*args: P.args, **kwargs: P.kwargs) -> T:
            return remembered(get_language(), *args, **kwargs)  # type: ignore[arg-type]

        return in_this_language

    return decorate
