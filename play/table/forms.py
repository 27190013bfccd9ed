"""What is posted to a table, and the fields for players' names and for cards."""

from django import forms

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
    def __init__(self, *, repeats: bool = True, most: int = LONGEST_LIST) -> None:
        super().__init__(required=False)
        self.read, self.most = cards_as_listed if repeats else cards, most

    def to_python(self, value: str | None) -> tuple[Card, ...]:
        try:
            found = self.read(value or "") if len(value or "") <= LONGEST_LIST else None
        except CardError as error:
            raise forms.ValidationError(words.misread(error)) from None
        if found is None or len(found) > self.most:
            raise forms.ValidationError(words.too_many_cards())
        return found
