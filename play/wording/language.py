"""The language of the moment, and words that are remembered: a tap says dozens of things."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.conf import settings
from django.utils.translation import get_language, get_language_info, override

P = ParamSpec("P")
T = TypeVar("T")


def current() -> str:
    return get_language() or settings.LANGUAGE_CODE


def on_offer() -> list[tuple[str, str]]:
    """Each language's code, and its name for itself."""
    codes = dict(settings.LANGUAGES)
    return [(code, get_language_info(code)["name_local"].capitalize()) for code in codes]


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
