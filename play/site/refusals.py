"""Why a request changed nothing. Each feature raises these, with sentences of its own."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import IntegrityError, transaction
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy


class RefusedError(Exception):
    """As text it is the sentence for the player, with the facts filled in."""

    def __init__(self, sentence: str | Promise, **facts: object) -> None:
        super().__init__(sentence)
        self.sentence, self.facts = sentence, facts

    def __str__(self) -> str:
        return str(self.sentence) % self.facts if self.facts else str(self.sentence)


class MalformedError(RefusedError):
    """What was sent would make no sense at any moment."""


class TooManyError(RefusedError):
    """A limit has been reached."""


class StaleError(RefusedError):
    """Another request got there first."""

    def __init__(self) -> None:
        super().__init__(
            gettext_lazy("The table had already moved on, so that tap changed nothing.")
        )


class MissingError(LookupError):
    """There is no such thing, or it is another visitor's. Either way the answer is a 404."""


@contextmanager
def unless_overtaken() -> Iterator[None]:
    """A transaction that is refused as stale if another request has just dealt, or erased."""
    try:
        with transaction.atomic():
            yield
    except IntegrityError:
        raise StaleError from None
