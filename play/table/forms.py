"""What is posted to a table, and the fields for players' names and for cards."""

from typing import Any

from django import forms
from django.utils.translation import get_language

from engine.card import Card, CardError, cards, cards_as_listed
from play.site.forms import LenientForm, NameField, SmallNumberField, StrictForm, TokenField
from play.site.wording import cards as words
from play.table.refusals import SAME_NAMES
from play.table.wording import third_person

LONGEST_LIST = 300
"""Characters. The longest hand has 40 throws by each player."""


class TapForm(LenientForm):
    tap = forms.CharField(strip=False)
    id = forms.RegexField(r"\A[0-9A-Za-z]{1,24}\Z")
    match = forms.Field()
    version = forms.CharField()


class ThrowForm(LenientForm):
    quick = forms.BooleanField(required=False)
    """The card was thrown by a second tap, hard on the heels of the one that picked it."""


class OrderForm(LenientForm):
    row = SmallNumberField()
    """How many cards stand in the upper row."""


class PollForm(LenientForm):
    """What a table that asks for news has seen."""

    since = forms.CharField()
    news = forms.CharField()


class LookingForm(LenientForm):
    looking = forms.BooleanField(required=False)


class ElsewhereForm(LenientForm):
    at = TokenField()
    """The match whose table is on the screen, if any."""


class TwoNamesForm(StrictForm):
    first = NameField()
    second = NameField()

    def clean(self) -> None:
        if not self.errors:
            called = third_person.names((self.cleaned_data["first"], self.cleaned_data["second"]))
            if called[0].casefold() == called[1].casefold():
                raise forms.ValidationError(SAME_NAMES)

    def names(self) -> tuple[str, str]:
        values = self.values()
        return values["first"], values["second"]


class CardsField(forms.Field):
    """Cards by their English names and letters, or by those of the page's language."""

    def __init__(self, *, repeats: bool = True, most: int = LONGEST_LIST) -> None:
        super().__init__(required=False)
        self.read, self.most = cards_as_listed if repeats else cards, most
        self.beside = ""

    def to_python(self, value: str | None) -> tuple[Card, ...]:
        typed = value or ""
        if len(typed) > LONGEST_LIST:
            raise forms.ValidationError(words.too_many_cards())
        language = (get_language() or "en").partition("-")[0]
        try:
            found = self.read(typed, language, beside=self.beside)
        except CardError as error:
            raise forms.ValidationError(words.misread(error)) from None
        if len(found) > self.most:
            raise forms.ValidationError(words.too_many_cards())
        return found


class CardListsForm(forms.Form):
    """Reads its `CardsField`s as one writer's: beside `8H`, a Spanish page's `7C` is a club."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        lists = {name: it for name, it in self.fields.items() if isinstance(it, CardsField)}
        typed = {name: (self[name].data or "")[:LONGEST_LIST] for name in lists}
        for name, field in lists.items():
            field.beside = ", ".join(text for other, text in typed.items() if other != name)
