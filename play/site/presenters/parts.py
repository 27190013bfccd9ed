"""What any page's forms and lists are drawn from."""

from datetime import datetime
from typing import NamedTuple


class Option(NamedTuple):
    value: str
    label: str
    chosen: bool
    summary: str = ""


class MatchRow(NamedTuple):
    match_id: str
    them: str
    detail: str
    score: str
    state: str
    bright: bool
    when: datetime


class Waiting(NamedTuple):
    """A line on the front door, which leads to something that waits for the visitor."""

    icon: str
    name: str
    detail: str
    href: str
