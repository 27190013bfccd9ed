"""Reading house rules: from the form that makes them, and from an address."""

import re
from collections.abc import Mapping
from typing import Any

from django import forms

from engine.house import OFFERED, YES_OR_NO, house_rules, out_of_range
from engine.rules import PRESETS, Rules
from play.wording.house_form import CHOICES

THOUSANDS = re.compile(r"(?<=\d)[,.\s](?=\d{3}\s*$)")
YES_NO = {"yes": True, "no": False}


class WrongValuesError(Exception):
    def __init__(self, fields: list[str]) -> None:
        super().__init__(*fields)
        self.fields = fields


def _value(field: str, typed: str) -> object:
    """As the type that the field has, or else None, which no field offers."""
    if OFFERED[field] == YES_OR_NO:
        return YES_NO.get(typed)
    if not isinstance(OFFERED[field], range):
        return typed
    try:
        return forms.IntegerField().clean(THOUSANDS.sub("", typed))
    except forms.ValidationError:
        return None


def rules_in(typed: Mapping[str, Any]) -> Rules:
    """What `presenters.house.query` wrote. A value that is left out is the preset's."""
    preset = typed.get("rules", Rules().name)
    changes = {field: _value(field, typed[field]) for field in OFFERED if field in typed}
    if wrong := ([] if preset in PRESETS else ["rules"]) + out_of_range(changes):
        raise WrongValuesError(wrong)
    return house_rules(preset, changes)


def rules_posted(posted: Mapping[str, Any]) -> Rules:
    """A value that the form was hiding stays the preset's, so that nobody is refused for it."""
    typed = {field: posted.get(field, "") for field in ("rules", *OFFERED)}
    typed |= {it: posted.get(it, "no") for it in OFFERED if OFFERED[it] == YES_OR_NO}
    del typed["knock_limit" if typed["upcard_sets_limit"] == "yes" else "ace_limit"]
    if typed["big_gin"] != "yes":
        del typed["big_gin_bonus"]
    shutout = posted.get("shutout", "")
    if shutout not in CHOICES["shutout"]:
        raise WrongValuesError(["shutout"])
    typed["shutout_doubles"] = "nothing" if shutout in ("same", "bonus") else shutout
    if shutout == "bonus":
        return rules_in(typed)
    del typed["shutout_bonus"]
    rules_in(typed)  # So that a wrong game bonus is named once, and not as the shutout's too.
    return rules_in(typed | {"shutout_bonus": typed["game_bonus"]})
