"""Reads the analysis board's form."""

from dataclasses import replace
from typing import Any, cast

from django import forms

from engine.habits import KNOWN, STRANGER, Habits
from engine.house import OFFERED, house_rules
from engine.partial_position import FULL_STOCK, Completed, PartialPosition, PartialPositionError
from engine.players import LEVELS
from engine.rules import PRESETS, WALL, ConflictError, Rules
from play.analysis import wording as words
from play.analysis.presenters.addresses import CARD_LISTS, DEALERS, OWN_FIELD
from play.site.forms import TypedNumberField, small_number
from play.table.forms import CardListsForm, CardsField

TARGETS = cast("range", OFFERED["target"])


class ListsForm(CardListsForm):
    """The board's lists of cards, however many each holds. The picker has them read by this."""

    hand = CardsField()
    they_threw = CardsField()
    they_took = CardsField()
    i_threw = CardsField()
    i_took = CardsField()
    upcard = CardsField()


class PositionForm(ListsForm):
    hand = CardsField(repeats=False)
    upcard = CardsField(most=1)
    dealer = forms.ChoiceField(choices=[(it, it) for it in DEALERS], required=False)
    stock = TypedNumberField(range(WALL, FULL_STOCK + 1), required=False)
    both_passed = forms.BooleanField(required=False)
    my_score = TypedNumberField(range(TARGETS[-1]), required=False)
    their_score = TypedNumberField(range(TARGETS[-1]), required=False)
    rules = forms.ChoiceField(choices=[(it, it) for it in PRESETS], required=False)
    target = TypedNumberField(TARGETS, required=False)
    big_gin = forms.BooleanField(required=False)
    eleven_card_deal = forms.BooleanField(required=False)
    fiftieth_card = forms.BooleanField(required=False)
    house = forms.CharField(required=False)
    deciding = forms.BooleanField(required=False)
    against = forms.CharField(required=False)

    completed: Completed | None = None

    def clean_against(self) -> Habits:
        """As `addresses` writes it: a level, or the counts of a person's habits."""
        text = self.cleaned_data["against"]
        if text in LEVELS:
            return KNOWN[text]
        try:
            return Habits.from_json([float(count) for count in text.split(",") if text])
        except ValueError:
            raise forms.ValidationError(words.unknown_opponent()) from None

    def opponent(self) -> Habits:
        habits: Habits = self.cleaned_data.get("against", STRANGER)
        return habits

    def clean_house(self) -> dict[str, Any]:
        """As `addresses` writes it: `gin_bonus:20,hollywood:true`."""
        pairs = [it.partition(":") for it in self.cleaned_data["house"].split(",") if it]
        changes = {name: _rule_value(text) for name, _, text in pairs}
        try:
            house_rules(self.cleaned_data.get("rules") or "standard", changes)
        except ValueError:
            raise forms.ValidationError(words.unknown_house_rules()) from None
        return changes

    def clean(self) -> None:
        try:
            self.chosen_rules()
        except ConflictError:
            self.add_error("eleven_card_deal", words.needs_an_upcard())
        if not self.errors:
            try:
                completed = self.position().complete()
            except PartialPositionError as error:
                raise forms.ValidationError(words.impossible(error)) from None
            view = replace(completed.view, opponent=self.opponent())
            self.completed = completed._replace(view=view)

    def chosen_rules(self) -> Rules:
        """From the fields that could be read."""
        chosen = self.cleaned_data
        own = {name: chosen[name] for name in OWN_FIELD if chosen.get(name)}
        return house_rules(chosen.get("rules") or "standard", chosen.get("house", {}) | own)

    def typed(self) -> dict[str, str]:
        """The fields that are not blank, as they came."""
        return {name: self.data[name] for name in self.fields if self.data.get(name)}

    def position(self) -> PartialPosition:
        chosen, rules = self.cleaned_data, self.chosen_rules()
        return PartialPosition(
            rules=rules,
            **{name: chosen[name] for name in CARD_LISTS},
            upcard=next(iter(chosen["upcard"]), None),
            dealer=DEALERS.get(chosen["dealer"]),
            stock=chosen["stock"],
            both_passed=chosen["both_passed"],
            score=(chosen["my_score"] or 0, chosen["their_score"] or 0),
            deciding=chosen["deciding"],
        )


def _rule_value(text: str) -> object:
    number = small_number(text)
    return {"true": True, "false": False}.get(text, text) if number is None else number
