"""Why a request changed nothing, in one plain sentence."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import IntegrityError, transaction


class RefusedError(Exception):
    status = 409


class MalformedError(RefusedError):
    status = 400

    def __init__(self, sentence: str = "That was not a move, so nothing has changed.") -> None:
        super().__init__(sentence)


class StaleError(RefusedError):
    def __init__(self) -> None:
        super().__init__("The table had already moved on, so that tap changed nothing.")


class TooManyError(RefusedError):
    status = 429


@contextmanager
def unless_overtaken() -> Iterator[None]:
    """A transaction that is refused as stale if another request has just dealt, or erased."""
    try:
        with transaction.atomic():
            yield
    except IntegrityError:
        raise StaleError from None
