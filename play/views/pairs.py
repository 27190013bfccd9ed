"""Reads the form in which two people at one table give their names and their rules."""

from collections.abc import Mapping
from typing import Any

from engine.rules import Rules
from play.services.refusals import MalformedError, Why
from play.views.forms import RulesForm, clean_name
from play.wording import onlookers


def names_in(posted: Mapping[str, Any]) -> tuple[str, str]:
    names = clean_name(posted.get("first", "")), clean_name(posted.get("second", ""))
    if len({name.casefold() for name in onlookers.names(names)}) == 1:
        raise MalformedError(Why.SAME_NAMES)
    return names


def rules_in(posted: Mapping[str, Any]) -> Rules:
    form = RulesForm(posted)
    if not form.is_valid():
        raise MalformedError(Why.BAD_RULES)
    return form.chosen_rules()
