"""The two ways to read a form, and the fields and forms that any page may need."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from django import forms
from django.conf import settings
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _

from engine.typed_numbers import BadNumber, NumberError, read_number
from play.models import NAME_LENGTH, TOKEN
from play.models.preferences import BACKS, FELTS, PACES, SHOW_TAKEN
from play.site.refusals import MalformedError

# Persian, Indic and Mongolian spelling, and many emoji, need these.
JOINERS = "\u200c\u200d\u180e"
# The flags of England, Scotland and Wales are a black flag, and a region in invisible letters.
REGIONAL_FLAG = re.compile("(\U0001f3f4[\U000e0061-\U000e007a]{5}\U000e007f)")


class StrictForm(forms.Form):
    """For what a player types or chooses."""

    def values(self) -> dict[str, Any]:
        """The cleaned data, or a refusal with the first error."""
        if not self.is_valid():
            raise MalformedError(str(next(iter(self.errors.values()))[0]))
        return self.cleaned_data


class LenientForm(forms.Form):
    """For what our own pages send by themselves. A value that cannot be read counts as left out."""

    def values(self) -> dict[str, Any]:
        blanks = {name: self.fields[name].to_python("") for name in self.errors}
        return self.cleaned_data | blanks


def one_of(values: Iterable[object], refusal: Any = "", **options: Any) -> forms.Field:
    """A choice among codes, whose labels are the template's business."""
    messages = dict.fromkeys(("required", "invalid_choice"), refusal) if refusal else None
    choices = [(str(value), str(value)) for value in values]
    return forms.TypedChoiceField(choices=choices, error_messages=messages, **options)


def small_number(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 5 else None


class SmallNumberField(forms.IntegerField):
    """A step, a page or a line, which our own pages send."""

    def __init__(self) -> None:
        super().__init__(min_value=0, max_value=9999)


class TypedNumberField(forms.Field):
    """A whole number as people type it: `18`, `18.`, `+18`, `1,000` or `10+5+3`.

    A blank cleans to `empty_value`. `error_messages` may replace the message of each `BadNumber`.
    """

    default_error_messages: ClassVar[dict[str, Any]] = {
        BadNumber.NOT_A_NUMBER: _(
            "“%(typed)s” is not a number. Give one from %(least)s to %(most)s, in digits."
        ),
        BadNumber.NOT_WHOLE: _(
            "“%(typed)s” is not a whole number. Give one from %(least)s to %(most)s."
        ),
        BadNumber.OUT_OF_RANGE: _("“%(typed)s” is not a number from %(least)s to %(most)s."),
    }

    def __init__(self, allowed: range, *, empty_value: int | None = None, **options: Any) -> None:
        super().__init__(**options)
        self.allowed, self.empty_value = allowed, empty_value

    def to_python(self, value: str | None) -> int | None:
        try:
            number = read_number(value or "", self.allowed)
        except NumberError as error:
            facts = {"typed": error.typed, "least": self.allowed[0], "most": self.allowed[-1]}
            message = self.error_messages[error.kind]
            raise forms.ValidationError(message, code=error.kind, params=facts) from None
        return self.empty_value if number is None else number


class TokenField(forms.RegexField):
    def __init__(self) -> None:
        super().__init__(rf"\A{TOKEN}\Z")


class PresenceInput(forms.HiddenInput):
    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> bool:
        return name in data


class FlagField(forms.BooleanField):
    """True if its name was sent at all, as by a button with no value."""

    widget = PresenceInput

    def __init__(self) -> None:
        super().__init__(required=False)


class NameField(forms.Field):
    """Of a player, or of something of theirs. It may be left blank."""

    def __init__(self, most: int = NAME_LENGTH) -> None:
        super().__init__(required=False)
        self.most = most

    def to_python(self, value: str | None) -> str:
        # Other invisible marks can disguise text. They come along with a paste, and nobody could
        # see them to delete them, so they are dropped rather than refused.
        visible = "".join(
            c
            for part in REGIONAL_FLAG.split(value or "")
            for c in part
            if c in JOINERS or unicodedata.category(c) != "Cf" or REGIONAL_FLAG.fullmatch(part)
        )
        name = " ".join(unicodedata.normalize("NFC", visible).split())
        if len(name) > self.most:
            too_long = _("A name can have up to %(most)s characters.")
            raise forms.ValidationError(too_long, params={"most": self.most})
        if any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
            raise forms.ValidationError(_("A name cannot hold control characters."))
        return name if name.strip(JOINERS + " ") else ""


class NameForm(StrictForm):
    name = NameField()


class BackForm(LenientForm):
    """The page of this site to return to."""

    back = forms.CharField(strip=False)

    def clean_back(self) -> str:
        path: str = self.cleaned_data["back"]
        local = path.startswith("/") and path.isprintable()
        return path if local and url_has_allowed_host_and_scheme(path, None) else ""


class PageForm(LenientForm):
    """Which page of a list. `paged` takes any text, and gives the nearest page."""

    page = forms.CharField()


class PressForm(LenientForm):
    """What tells one press of a form from the next, however often each is sent."""

    press = forms.CharField()
    """Added by a script."""
    csrfmiddlewaretoken = forms.CharField()
    """Django masks it afresh for each page, so it serves where there is no script."""


class LanguageForm(StrictForm):
    language = one_of(dict(settings.LANGUAGES), _("Choose a language from those shown."))


class SettingsForm(StrictForm):
    pace = one_of(PACES, _("Choose a pace from those shown."))
    sound = forms.BooleanField(required=False)
    four_colour = forms.BooleanField(required=False)
    tracker = forms.BooleanField(required=False)
    show_taken = one_of(
        SHOW_TAKEN,
        _("Choose when to show their cards from those shown."),
        required=False,
        empty_value="gentle",
    )
    warnings = forms.BooleanField(required=False)
    button_only = forms.BooleanField(required=False)
    large_faces = forms.BooleanField(required=False)
    felt = one_of(FELTS, _("Choose a felt from those shown."), required=False, empty_value=FELTS[0])
    card_back = one_of(
        BACKS, _("Choose card backs from those shown."), required=False, empty_value=BACKS[0]
    )

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        for field in self.fields.values():
            field.show_hidden_initial = True

    def changes(self) -> dict[str, Any]:
        """Only what the player changed on this page, since another tab may have changed the rest.

        A post that does not say how the page began sets every value.
        """
        values = self.values()
        names = self.changed_data if self.add_initial_prefix("pace") in self.data else self.fields
        return {name: values[name] for name in names}
