"""What the devices page posts, and what another browser types to get in."""

from collections.abc import Mapping
from typing import Any

from django import forms

from play.site.forms import FlagField, LenientForm, TokenField, one_of


class DevicesForm(LenientForm):
    make = one_of(("link", "key"))
    replacing = forms.CharField()
    """The newest key's id as the page knew it, or blank if it knew of none."""
    sure = FlagField()

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.fields["sign-out"] = TokenField()  # With its hyphen, it cannot be a class attribute.


class SecretForm(LenientForm):
    code = forms.CharField()
    key = forms.CharField()
    agreed = forms.CharField()
    """Whose games the question was about: another tab may have played since it was asked."""
