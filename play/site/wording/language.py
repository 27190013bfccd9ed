"""The languages on offer, and a cache for words: a tap says dozens of things."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from django.conf import settings
from django.utils.translation import get_language, get_language_info

from play.site.storage.caching import KB, MB, sized_cache

P = ParamSpec("P")
T = TypeVar("T")


def on_offer() -> list[tuple[str, str]]:
    """Each language's code, and its name for itself."""
    codes = dict(settings.LANGUAGES)
    return [(code, get_language_info(code)["name_local"].capitalize()) for code in codes]


def per_language(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Cache a function whose result holds words: each language has its own.

    There is room for `size` short results, or for fewer long ones.
    """

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @sized_cache(MB // 2 + size * KB // 2)
        def cached(language: str | None, *args: Any, **kwargs: Any) -> T:
            return function(*args, **kwargs)

        @wraps(function)
        def in_active_language(*args: P.args, **kwargs: P.kwargs) -> T:
            return cached(get_language(), *args, **kwargs)

        return in_active_language

    return decorate
