"""A position as the fields of the analysis board's form, which are also its address."""

import json
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import get_language

from engine.card import Card
from engine.habits import KNOWN, STRANGER, Habits
from engine.house import differences
from engine.partial_position import PartialPosition
from engine.view import View

CARD_LISTS = ("hand", "they_threw", "they_took", "i_threw", "i_took")
DEALERS = {"me": True, "them": False}
SWITCHES = ("big_gin", "eleven_card_deal", "fiftieth_card")
OWN_FIELD = ("target", *SWITCHES)
"""The rules that the form sets one by one. The others travel together, as `house`."""


def analysis_address(view: View) -> str:
    """Where the board shows this decision. It is made from a view, so it holds no hidden card."""
    fields = fields_of(PartialPosition.of(view))
    if view.opponent != STRANGER:
        fields["against"] = against(view.opponent)
    return f"{reverse('analysis')}?{urlencode(fields, safe=':,')}"


def against(opponent: Habits) -> str:
    """The level that has these habits, or else their counts."""
    level = next((name for name, habits in KNOWN.items() if habits == opponent), None)
    return level or ",".join(f"{count:g}" for count in opponent.to_json())


def level_for(opponent: Habits) -> str:
    """The computer that plays on from the board. Expert stands in for a person."""
    return against(opponent) if opponent.known else "expert"


def fields_of(position: PartialPosition) -> dict[str, str]:
    """Those that are not blank."""
    changed = differences(position.rules)
    house = {name: value for name, value in changed.items() if name not in OWN_FIELD}
    fields = {
        **written_lists(position),
        "dealer": next((word for word, me in DEALERS.items() if me is position.dealer), ""),
        "stock": position.stock,
        "both_passed": position.both_passed,
        "my_score": position.score[0],
        "their_score": position.score[1],
        "rules": position.rules.name,
        **{name: changed.get(name) for name in OWN_FIELD},
        "house": ",".join(f"{name}:{_plain(value)}" for name, value in house.items()),
        "deciding": position.deciding,
    }
    return {name: "on" if value is True else str(value) for name, value in fields.items() if value}


def written_lists(position: PartialPosition) -> dict[str, str]:
    """The cards, in a form that reads the same on a page of any language."""
    lists = {name: getattr(position, name) for name in CARD_LISTS}
    lists["upcard"] = (position.upcard,) if position.upcard else ()
    # C is a heart in Spanish and French, unless an H or an S shows that the letters are English.
    clear = any(str(card)[-1] in "HS" for cards in lists.values() for card in cards)
    return {
        name: " ".join(_lettered(card) if clear else card.label for card in cards)
        for name, cards in lists.items()
    }


def written(card: Card) -> str:
    """With an English suit letter only on an English page."""
    return _lettered(card) if get_language() == "en" else card.label


def _lettered(card: Card) -> str:
    return str(card).replace("T", "10")


def _plain(value: object) -> str:
    return json.dumps(value).strip('"')
