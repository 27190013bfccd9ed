"""Choosing rules in any form, and reading house rules from their own form or an address."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from engine.house import OFFERED, YES_OR_NO, house_rules
from engine.rules import PRESETS, TARGETS, ConflictError, Rules
from engine.typed_numbers import BadNumber
from play.house import queries
from play.house import wording as words
from play.site.forms import LenientForm, TypedNumberField, one_of
from play.site.refusals import MalformedError

BAD_RULES = gettext_lazy("Choose rules from those shown.")


def _rule_field(name: str) -> forms.Field:
    offered, refusal = OFFERED[name], words.refusal(name)
    if offered == YES_OR_NO:
        return one_of(("yes", "no"), refusal, coerce=lambda typed: typed == "yes")
    if not isinstance(offered, range):
        return one_of(offered, refusal)
    messages = dict.fromkeys(("required", *BadNumber), refusal)
    # Someone who rubs out a bonus means that there is none.
    blank = 0 if name.endswith(("_bonus", "_boxes")) else None
    return TypedNumberField(offered, empty_value=blank, error_messages=messages)


class RulesAddressForm(forms.Form):
    """Rules as `as_query` writes them. A value that is left out is the preset's."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        if "rules" in data:
            self.fields["rules"] = one_of(PRESETS, words.refusal("rules"))
        self.fields |= {name: _rule_field(name) for name in OFFERED if name in data}

    def clean(self) -> None:
        try:
            self.rules()
        except ConflictError as conflict:
            # The rarer rule takes the blame, and what is left of the form can be played.
            self.add_error("eleven_card_deal", words.conflict(*conflict.fields))

    def changes(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name in OFFERED}

    def rules(self) -> Rules:
        """From the values that could be read."""
        return house_rules(self.cleaned_data.get("rules", Rules().name), self.changes())

    def faults(self) -> dict[str, str]:
        return {name: str(errors[0]) for name, errors in self.errors.items()}


class HouseRulesForm(RulesAddressForm):
    """What house/form.html posts."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        switched_off = {name: "no" for name in OFFERED if OFFERED[name] == YES_OR_NO}
        super().__init__(switched_off | {"rules": ""} | dict(data.items()))
        self.fields["shutout"] = one_of(words.CHOICES["shutout"], words.refusal("shutout"))
        # A value that the page was hiding stays the preset's, so that nobody is refused for it.
        limit_varies = self["upcard_sets_limit"].data == "yes"
        hidden = {
            "knock_limit": limit_varies,
            "ace_limit": not limit_varies,
            "big_gin_bonus": self["big_gin"].data != "yes",
            "shutout_bonus": self["shutout"].data != "bonus",
            "shutout_doubles": True,
            "wall_redeals": self.data.get("next_dealer") != "alternate",
        }
        self.fields = {name: it for name, it in self.fields.items() if not hidden.get(name)}

    def changes(self) -> dict[str, Any]:
        """The page's one choice for a shutout sets two values."""
        changes, shutout = super().changes(), self.cleaned_data.get("shutout")
        if shutout in ("points", "total"):
            changes["shutout_doubles"] = shutout
        if shutout != "bonus" and "game_bonus" in changes:
            changes["shutout_bonus"] = changes["game_bonus"]
        return changes


class ActionForm(LenientForm):
    """Which button was pressed. Any other saves."""

    do = one_of(("delete", "choose", "check"))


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
