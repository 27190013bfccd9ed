"""Reads the names of two people at one table."""

from collections.abc import Mapping
from typing import Any

from play.services.refusals import MalformedError, Why
from play.views.forms import clean_name
from play.wording import onlookers


def names_in(posted: Mapping[str, Any]) -> tuple[str, str]:
    names = clean_name(posted.get("first", "")), clean_name(posted.get("second", ""))
    if len({name.casefold() for name in onlookers.names(names)}) == 1:
        raise MalformedError(Why.SAME_NAMES)
    return names
