"""Choosing rules in any form, and reading house rules from their own form or an address."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from engine.house import OFFERED, YES_OR_NO, house_rules, out_of_range
from engine.rules import PRESETS, TARGETS, Rules
from play.house import queries
from play.house.wording import CHOICES
from play.site.forms import one_of
from play.site.refusals import MalformedError

THOUSANDS = re.compile(r"(?<=\d)[,.\s](?=\d{3}\s*$)")
YES_NO = {"yes": True, "no": False}

BAD_RULES = gettext_lazy("Choose rules from those shown.")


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
    typed = {field: posted.get(field, "") for field in ("rules", *OFFERED) if "_boxes" not in field}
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


class RulesForm(forms.Form):
    """What house/chooser.html posts. Its cleaned data are `Preferences`."""

    rules = forms.CharField()
    target = one_of(TARGETS, coerce=int, required=False, empty_value=None)
    big_gin = forms.BooleanField(required=False)
    hollywood = forms.BooleanField(required=False)
    own: Rules | None = None

    def clean_rules(self) -> str:
        chosen: str = self.cleaned_data["rules"]
        self.own = queries.values(chosen)
        if self.own is None and chosen not in PRESETS:
            raise forms.ValidationError("Neither a preset nor kept house rules.")
        return chosen

    def chosen_rules(self) -> Rules:
        """House rules are taken whole: the other fields are for a preset."""
        if self.own:
            return self.own
        chosen = self.cleaned_data
        preset = Rules.preset(chosen["rules"], target=chosen["target"], big_gin=chosen["big_gin"])
        return replace(preset, hollywood=chosen["hollywood"])


def valid_rules(data: Mapping[str, Any]) -> Rules:
    form = RulesForm(data)
    if not form.is_valid():
        raise MalformedError(BAD_RULES)
    return form.chosen_rules()
