"""Reads a line of the pad: each hand from its two counts, or from its winner and points."""

from typing import Any

from django import forms
from django.utils.functional import Promise

from engine.counts import MOST_DEADWOOD, UPCARD_VALUES, CountError, possible_points
from engine.rules import Rules
from engine.typed_numbers import BadNumber
from play.scorepad.forms.pads import sent
from play.scorepad.presenters import entry
from play.scorepad.presenters.entry import BY_POINTS, OUTCOMES, PREFIXES, WALL, Typed
from play.scorepad.storage import WALL_HAND, Deal, EnteredHand, GivenPoints, Hand, Sheet
from play.scorepad.wording import entry as words
from play.scorepad.wording import players
from play.site.forms import LenientForm, StrictForm, TypedNumberField, one_of
from play.site.refusals import MalformedError
from play.table.storage.conversions import BIG_GIN


def possible(hand: EnteredHand, rules: Rules) -> EnteredHand:
    try:
        hand.score(rules)
    except CountError as error:
        raise MalformedError(words.impossible(error, hand.knocker_count)) from None
    return hand


def _number(allowed: range, asking: Promise) -> TypedNumberField:
    sentence = str(asking) % {"least": allowed[0], "most": allowed[-1]}
    messages = dict.fromkeys(("required", BadNumber.OUT_OF_RANGE), sentence)
    return TypedNumberField(allowed, error_messages=messages)


class MatchupForm(LenientForm):
    matchup = forms.CharField()
    """A place in `Seating.matchups`."""


class HandForm(StrictForm):
    """What scorepad/entry.html posts. A field that the page was hiding is not read."""

    by = forms.CharField(required=False)

    knocker = one_of((0, 1, WALL), words.NO_KNOCKER)
    upcard = one_of(UPCARD_VALUES, words.NO_UPCARD, coerce=int)
    spade = forms.BooleanField(required=False)
    count = one_of((*range(MOST_DEADWOOD + 1), BIG_GIN), words.NO_COUNT)

    winner = one_of((0, 1, WALL), words.NO_WINNER)
    outcome = one_of(OUTCOMES, words.NO_OUTCOME)
    doubled = forms.BooleanField(required=False)

    def __init__(self, data: Typed, rules: Rules, prefix: str = "") -> None:
        super().__init__(data, prefix=prefix.removesuffix("-"))
        self.fields["against"] = _number(range(MOST_DEADWOOD + 1), words.NO_DEADWOOD)
        self.fields["points"] = _number(possible_points(rules), words.NO_POINTS)
        self.rules, self.typed = rules, sent(self)
        self.by_points = self["by"].data == BY_POINTS
        self.fields = {name: self.fields[name] for name, on in self._shown().items() if on}

    def _shown(self) -> dict[str, bool]:
        if self["winner" if self.by_points else "knocker"].data == WALL:
            return {}
        spades, boxes = self.rules.spades_double, entry.pays_extra_boxes(self.rules)
        if self.by_points:
            return {"winner": True, "points": True, "outcome": boxes, "doubled": boxes and spades}
        upcard = self.rules.upcard_sets_limit
        return {"knocker": True, "upcard": upcard, "spade": spades, "count": True, "against": True}

    def hand(self) -> Hand:
        if not (values := self.values()):
            return WALL_HAND
        return _given(values) if self.by_points else possible(_counted(values), self.rules)


def _given(values: dict[str, Any]) -> GivenPoints:
    outcome, spade = values.get("outcome", ""), values.get("doubled", False)
    return GivenPoints(int(values["winner"]), values["points"], outcome, spade)


def _counted(values: dict[str, Any]) -> EnteredHand:
    big_gin = values["count"] == BIG_GIN
    return EnteredHand(
        knocker=int(values["knocker"]),
        knocker_count=0 if big_gin else int(values["count"]),
        defender_count=values["against"],
        big_gin=big_gin,
        upcard_value=values.get("upcard"),
        spade=values.get("spade", False),
    )


def typed_in(data: Typed, sheet: Sheet) -> dict[str, Any]:
    typed = sent(MatchupForm(data))
    for prefix in PREFIXES[: len(sheet.seating.columns[0])]:
        typed |= HandForm(data, sheet.rules, prefix).typed
    return typed


def deal_in(data: Typed, sheet: Sheet) -> Deal:
    """Of partners' two hands, a refusal says which it is about."""
    matchup, hands = entry.matchup_in(sheet, MatchupForm(data).values()), []
    for pair, prefix in zip(matchup, PREFIXES, strict=False):
        try:
            hands.append(HandForm(data, sheet.rules, prefix).hand())
        except MalformedError as wrong:
            if len(matchup) == 1:
                raise
            title = players.against(players.pair_of(sheet.names, pair))
            raise MalformedError(words.in_the_hand(title, str(wrong))) from None
    return Deal(tuple(hands), matchup)
