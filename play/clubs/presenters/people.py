"""What a club's members are called, and its roster."""

from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from play.clubs import wording as words
from play.models import Member
from play.table.wording import third_person


class MemberRow(NamedTuple):
    id: str
    name: str
    mine: bool
    organiser: bool
    has_device: bool
    here: bool = False


def plain_names(members: Mapping[str, Member]) -> dict[str, str]:
    """By id. Those who erased their data are told apart by a number."""
    numbers = count(1)
    return {pk: each.name or words.former_member(next(numbers)) for pk, each in members.items()}


def names(members: Mapping[str, Member]) -> dict[str, str]:
    """Fit to stand in a sentence."""
    return {pk: third_person.name(name, 0) for pk, name in plain_names(members).items()}


def roster(
    members: Mapping[str, Member], me: Member | None = None, status: str = Member.Status.CURRENT
) -> list[MemberRow]:
    listed = sorted(members.values(), key=lambda each: each.name.casefold())
    return [
        MemberRow(each.pk, each.name, each == me, each.organiser, each.visitor_id is not None)
        for each in listed
        if each.status == status
    ]
