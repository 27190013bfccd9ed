"""Starting a pad, naming its players, and saying which line a form is for."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from engine.rules import Rules
from engine.seating import Seating
from play.house.forms import BAD_RULES, RulesForm
from play.scorepad.presenters.entry import Typed
from play.scorepad.wording import players
from play.site.forms import LenientForm, NameField, SmallNumberField, StrictForm, one_of
from play.site.refusals import MalformedError
from play.table.refusals import SAME_NAMES

NAMES = ("first", "second", "third", "fourth")
DEALERS = {
    Seating.TWO: "dealer",
    Seating.THREE: "dealer_of_three",
    Seating.PARTNERS: "dealing_side",
}

SAME_NAMES_OF_MORE = gettext_lazy("Give each player a different name.")
NO_HOLLYWOOD = gettext_lazy(
    "Three cannot play Hollywood. Under Rules, switch it off or choose other rules."
)


def sent(form: forms.Form) -> dict[str, Any]:
    """What was sent for a form's fields, right or wrong, to draw them again."""
    return {it.html_name: it.data for it in form if it.data not in (None, False)}


class LineForm(LenientForm):
    hand = SmallNumberField()
    """The number of the line to add."""
    line = SmallNumberField()
    """The id of the line to correct or remove."""
    do = forms.CharField()
    undo = forms.CharField()
    cards = forms.IntegerField(min_value=0, max_value=1)
    """Which of the partners' two hands is to be settled with its cards."""


class SeatingForm(LenientForm):
    """Each seating has its own choice of dealer, and the styles show the one that applies."""

    seating = one_of(Seating, coerce=Seating)
    dealer = one_of((0, 1), coerce=int)
    dealer_of_three = one_of((0, 1, 2), coerce=int)
    dealing_side = one_of((0, 2), coerce=int)

    def chosen(self) -> Seating:
        return Seating(self.values()["seating"] or Seating.TWO)

    def first_dealer(self, seating: Seating) -> int:
        return int(self.values()[DEALERS[seating]] or 0)


class NamesForm(StrictForm):
    first = NameField()
    second = NameField()
    third = NameField()
    fourth = NameField()

    def __init__(self, data: Typed, seating: Seating = Seating.PARTNERS) -> None:
        super().__init__(data)
        for name in NAMES[len(seating.players) :]:
            del self.fields[name]

    def clean(self) -> None:
        if not self.errors:
            called = players.called([self.cleaned_data[name] for name in self.fields])
            if len({name.casefold() for name in called}) < len(called):
                raise forms.ValidationError(SAME_NAMES if len(called) == 2 else SAME_NAMES_OF_MORE)

    def names(self) -> tuple[str, ...]:
        values = self.values()
        return tuple(values[name] for name in self.fields)


def players_typed(data: Typed) -> dict[str, Any]:
    return sent(NamesForm(data)) | sent(SeatingForm(data))


def players_kept(names: tuple[str, ...], first_dealer: int = 0) -> dict[str, str]:
    """The same fields, filled in from a pad."""
    field = DEALERS[Seating.of(len(names))]
    return dict(zip(NAMES, names, strict=False)) | {field: str(first_dealer)}


def rules_for(seating: Seating, data: Typed) -> Rules:
    """Where the target was left to be the usual one, partners have their own."""
    form = RulesForm(data)
    if not form.is_valid():
        raise MalformedError(BAD_RULES)
    rules = form.chosen_rules()
    if not seating.allows(rules):
        raise MalformedError(NO_HOLLYWOOD)
    if form.own or form.cleaned_data["target"]:
        return rules
    return replace(rules, target=seating.usual_target(rules))
