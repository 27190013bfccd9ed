"""Where a reader is in a review, and what its buttons post."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from play.site.forms import FlagField, LenientForm, SmallNumberField, StrictForm, small_number


class PlaceForm(LenientForm):
    step = SmallNumberField()
    hide = forms.BooleanField(required=False)


class ShareForm(LenientForm):
    withdraw = FlagField()
    page = SmallNumberField()
    """Of the list of shared hands, if it was sent from there."""


class StartField(forms.Field):
    """The step to try again from, or None to swap seats."""

    def to_python(self, value: str | None) -> int | None:
        if value != "swap" and small_number(value) is None:
            raise forms.ValidationError(_("Choose a decision to try again, or swap seats."))
        return small_number(value)


class PracticeForm(StrictForm):
    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.fields["from"] = StartField(required=False)  # A keyword, so not a class attribute.
