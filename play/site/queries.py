"""Finding a device, and reading any list a page at a time."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.core.paginator import Paginator

from play.models import Device

PAGE_SIZE = 25
T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    newer: int | None = None
    older: int | None = None
    """The numbers of the pages on either side, where there are any."""


def paged(rows: Any, number: str | None) -> Page[Any]:
    """One page of an ordered queryset. A number that is no page's gives the nearest."""
    page = Paginator(rows, PAGE_SIZE).get_page(number)
    newer = page.previous_page_number() if page.has_previous() else None
    return Page(list(page), newer, page.next_page_number() if page.has_next() else None)


def find_device(device_id: str) -> Device | None:
    return Device.objects.select_related("visitor").filter(pk=device_id).first()
