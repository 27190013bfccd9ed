"""What a feature can bring to the site. `PlayConfig.ready` installs those in `play.features`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from django.db.models import Model, QuerySet
from django.urls import URLPattern, URLResolver, register_converter
from django.urls.converters import IntConverter, StringConverter

from play.models import TOKEN, Device, Visitor

if TYPE_CHECKING:
    from play.site.presenters.parts import Waiting
    from play.site.views.request import Request

Context = Mapping[str, Any]
MergeStep = Callable[[QuerySet[Any], str, Visitor], object]
"""Given the rows of the visitor who goes, the field that says so, and the visitor who is kept."""
Stamp = tuple[int, int]
"""A version, and a count of the news that raises no version."""
Pairs = set[tuple[str, str | None]]


class TokenConverter(StringConverter):
    regex = TOKEN


class HandNumberConverter(IntConverter):
    regex = "[0-9]{1,4}"


register_converter(TokenConverter, "token")
register_converter(HandNumberConverter, "hand")


class Job(NamedTuple):
    """Work that every worker does by the clock. The database must decide between them."""

    run: Callable[[], object]
    seconds: float
    """Between one run and the next."""
    own_thread: bool = False
    """For work that can take long. The other jobs share a thread with the players' clocks."""
    stays_connected: bool = False
    """For a frequent job on its own thread. A rare one closes its connection after each run."""


class Stream(NamedTuple):
    """Something that a page can follow at `/NAME/ID/events`. Each function is given many ids."""

    stamps: Callable[[Collection[str]], Mapping[str, Stamp]]
    """By id, for those that still exist."""
    devices: Callable[[Collection[str]], Pairs]
    """Each id with each device that may follow it."""
    renew: Callable[[Pairs], None]
    """Told of each id and visitor that is still connected."""


class OpenStream(NamedTuple):
    """A stream that anybody who knows its id may follow, with or without a visitor."""

    stamps: Callable[[Collection[str]], Mapping[str, Stamp]]
    places: Callable[[str], int | None]
    """How many of an id's streams this worker may hold, or None if there is no such thing."""
    report: Callable[[Mapping[str, int]], None]
    """Told how many this worker holds for each id: when that changes, and now and then."""


@dataclass(frozen=True, kw_only=True)
class Feature:
    routes: Sequence[URLPattern | URLResolver] = ()
    public_pages: Sequence[str] = ()
    """The names of its routes that are in the sitemap, and have an address in each language."""
    slots: Mapping[str, str] = field(default_factory=dict)
    """Its template for each `{% slot %}` that it fills."""
    page_context: Callable[["Request", str], Context] = lambda request, table_in_view: {}
    """Added to the context of every page."""
    waiting: Callable[[Visitor, str], "Waiting | None"] = lambda visitor, table_in_view: None
    """Its line on the front door, if it has anything for them besides the match beneath it."""

    download: Callable[[Visitor], Context] = lambda visitor: {}
    """Its part of a visitor's download. Keys are only ever added."""
    merge: Mapping[tuple[type[Model], str], MergeStep] = field(default_factory=dict)
    """A step for each of its foreign keys to `Visitor`. A test fails until there is one."""
    on_device_replaced: Callable[[Device, Device], object] = lambda old, new: None
    """A browser goes on as another device. Called just before its old one is deleted."""
    before_erasure: Callable[[list[str]], object] = lambda visitor_ids: None
    """Called outside any transaction, while the visitors are still in their seats."""
    left_to_erase: Callable[[list[str]], bool] = lambda visitor_ids: False
    """Asked once they are locked: whether another tab has given `before_erasure` more to do."""
    on_leaving: Callable[[list[str]], object] = lambda visitor_ids: None
    """Called in the transaction that deletes them, by a merge or an erasure, before any lock."""
    merge_warnings: Callable[[Visitor, Visitor], Iterable[str]] = lambda kept, gone: ()
    erasure_warnings: Callable[[Visitor], Iterable[str]] = lambda visitor: ()
    """These two give sentences on what would end, for the question that comes first."""

    jobs: Sequence[Job] = ()
    streams: Mapping[str, Stream | OpenStream] = field(default_factory=dict)

    def install(self, name: str) -> None:
        _installed[name] = self


_installed: dict[str, Feature] = {}


def installed() -> Collection[Feature]:
    """In the order of `play.features`."""
    return _installed.values()


@cache
def public_pages() -> list[str]:
    return [name for feature in installed() for name in feature.public_pages]


@cache
def templates_in(slot: str) -> list[str]:
    return [feature.slots[slot] for feature in installed() if slot in feature.slots]
