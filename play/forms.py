"""What visitors type and choose."""

import unicodedata
from collections.abc import Iterable

from django import forms

from engine.players import LEVELS
from engine.rules import PRESETS, TARGETS, Rules
from play.models import NAME_LENGTH
from play.preferences import PACES

# Persian, Indic and Mongolian spelling, and many emoji, need these.
JOINERS = "\u200c\u200d\u180e"


def _choices(values: Iterable[object]) -> list[tuple[str, str]]:
    return [(str(value), str(value)) for value in values]


class SetupForm(forms.Form):
    level = forms.ChoiceField(choices=_choices(LEVELS))
    rules = forms.ChoiceField(choices=_choices(PRESETS))
    target = forms.TypedChoiceField(
        choices=_choices(TARGETS), coerce=int, required=False, empty_value=None
    )
    big_gin = forms.BooleanField(required=False)

    def chosen_rules(self) -> Rules:
        chosen = self.cleaned_data
        return Rules.preset(chosen["rules"], target=chosen["target"], big_gin=chosen["big_gin"])


class SettingsForm(forms.Form):
    pace = forms.ChoiceField(choices=_choices(PACES))
    sound = forms.BooleanField(required=False)
    four_colour = forms.BooleanField(required=False)
    tracker = forms.BooleanField(required=False)


def clean_name(typed: str) -> str:
    # Other invisible marks can disguise text. They come along with a paste, and nobody could see
    # them to delete them, so they are dropped rather than refused.
    visible = "".join(c for c in typed if c in JOINERS or unicodedata.category(c) != "Cf")
    name = " ".join(unicodedata.normalize("NFC", visible).split())
    if len(name) > NAME_LENGTH:
        raise forms.ValidationError(f"A name can have up to {NAME_LENGTH} characters.")
    if any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise forms.ValidationError("A name cannot hold control characters.")
    return name if name.strip(JOINERS + " ") else ""
