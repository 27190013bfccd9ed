"""What visitors type and choose."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from django import forms

from engine.players import LEVELS
from engine.rules import PRESETS, TARGETS, Rules
from play.models import NAME_LENGTH
from play.models.preferences import BACKS, FELTS, PACES
from play.queries import house
from play.services.refusals import MalformedError, Why

# Persian, Indic and Mongolian spelling, and many emoji, need these.
JOINERS = "\u200c\u200d\u180e"


def _choices(values: Iterable[object]) -> list[tuple[str, str]]:
    return [(str(value), str(value)) for value in values]


class RulesForm(forms.Form):
    """What house/chooser.html posts. Its cleaned data are `Preferences`."""

    rules = forms.CharField()
    target = forms.TypedChoiceField(
        choices=_choices(TARGETS), coerce=int, required=False, empty_value=None
    )
    big_gin = forms.BooleanField(required=False)
    hollywood = forms.BooleanField(required=False)
    own: Rules | None = None

    def clean_rules(self) -> str:
        chosen: str = self.cleaned_data["rules"]
        self.own = house.values(chosen)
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
        raise MalformedError(Why.BAD_RULES)
    return form.chosen_rules()


class SetupForm(RulesForm):
    level = forms.ChoiceField(choices=_choices(LEVELS))


def valid_setup(data: Mapping[str, Any]) -> SetupForm:
    form = SetupForm(data)
    if not form.is_valid():
        raise MalformedError(Why.BAD_SETUP)
    return form


def small_number(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 5 else None


class SettingsForm(forms.Form):
    pace = forms.ChoiceField(choices=_choices(PACES))
    sound = forms.BooleanField(required=False)
    four_colour = forms.BooleanField(required=False)
    tracker = forms.BooleanField(required=False)
    large_faces = forms.BooleanField(required=False)
    felt = forms.TypedChoiceField(choices=_choices(FELTS), required=False, empty_value=FELTS[0])
    card_back = forms.TypedChoiceField(
        choices=_choices(BACKS), required=False, empty_value=BACKS[0]
    )

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        for field in self.fields.values():
            field.show_hidden_initial = True

    def changes(self) -> dict[str, Any]:
        """What differs from the values that the page began with, which another tab may have
        changed since. A post that does not give those values sets every one."""
        names = self.changed_data if self.add_initial_prefix("pace") in self.data else self.fields
        return {name: self.cleaned_data[name] for name in names}


def clean_name(typed: str) -> str:
    # Other invisible marks can disguise text. They come along with a paste, and nobody could see
    # them to delete them, so they are dropped rather than refused.
    visible = "".join(c for c in typed if c in JOINERS or unicodedata.category(c) != "Cf")
    name = " ".join(unicodedata.normalize("NFC", visible).split())
    if len(name) > NAME_LENGTH:
        raise MalformedError(Why.NAME_TOO_LONG, most=NAME_LENGTH)
    if any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise MalformedError(Why.NAME_HAS_CONTROLS)
    return name if name.strip(JOINERS + " ") else ""
