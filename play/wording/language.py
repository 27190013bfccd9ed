"""The language of the moment, and words that are remembered: a tap says dozens of things."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import partial, update_wrapper
from typing import Any, Generic, ParamSpec, TypeVar

from django.conf import settings
from django.utils.translation import activate, deactivate_all, get_language, get_language_info

from play.storage.caching import KB, MB, sized_cache

P = ParamSpec("P")
T = TypeVar("T")
_spoken = ContextVar[str | None]("language", default="")
"""A copy of Django's active language, which is slow to ask for. Only this module may change it."""


def current() -> str:
    return _spoken.get() or get_language() or settings.LANGUAGE_CODE


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    """A language for the length of a block. With None, nothing is translated."""
    before = _spoken.get() or get_language()
    switch_to(code)
    try:
        yield
    finally:
        switch_to(before)


def switch_to(code: str | None) -> None:
    """For the rest of the `speaking` block that this is called in."""
    if code == _spoken.get():
        return
    if code:
        activate(code)
    else:
        deactivate_all()
    _spoken.set(code)


def on_offer() -> list[tuple[str, str]]:
    """Each language's code, and its name for itself."""
    codes = dict(settings.LANGUAGES)
    return [(code, get_language_info(code)["name_local"].capitalize()) for code in codes]


def in_english() -> AbstractContextManager[None]:
    """For what programs read, such as a record."""
    return speaking(None)


class Remembered(Generic[P, T]):
    def __init__(self, function: Callable[P, T], size: int) -> None:
        @sized_cache(MB // 2 + size * KB // 2)
        def in_a_language(language: str, *args: Any, **kwargs: Any) -> T:
            return function(*args, **kwargs)

        self._in_a_language = in_a_language
        update_wrapper(self, function)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T:
        return self._in_a_language(current(), *args, **kwargs)  # type: ignore[arg-type]

    def for_a_loop(self) -> Callable[P, T]:
        """Fixed in the language of the moment, which takes longer to ask for than the words."""
        return partial(self._in_a_language, current())


def per_language(size: int) -> Callable[[Callable[P, T]], Remembered[P, T]]:
    """Cache a function whose result holds words: each language has its own.

    There is room for `size` short results, or for fewer long ones.
    """
    return lambda function: Remembered(function, size)
