"""A position as the fields of the analysis board's form, which are also its address."""

import json
from urllib.parse import urlencode

from django.urls import reverse

from engine.card import Card
from engine.house import differences
from engine.sketch import Sketch
from engine.view import View

CARD_LISTS = ("hand", "they_threw", "they_took", "i_threw", "i_took")
DEALERS = {"me": True, "them": False}
OWN_FIELD = ("target", "big_gin")
"""The rules that the form sets one by one. The others travel together, as `house`."""


def analysis_address(view: View) -> str:
    """Where the board shows this decision. It is made from a view, so it holds no hidden card."""
    return f"{reverse('analysis')}?{urlencode(fields_of(Sketch.of(view)), safe=':,')}"


def fields_of(sketch: Sketch) -> dict[str, str]:
    """Those that are not blank."""
    changed = differences(sketch.rules)
    house = {name: value for name, value in changed.items() if name not in OWN_FIELD}
    fields = {
        **{name: _typed(*getattr(sketch, name)) for name in CARD_LISTS},
        "upcard": sketch.upcard and _typed(sketch.upcard),
        "dealer": next((word for word, me in DEALERS.items() if me is sketch.dealer), ""),
        "stock": sketch.stock,
        "both_passed": sketch.both_passed,
        "my_score": sketch.score[0],
        "their_score": sketch.score[1],
        "rules": sketch.rules.name,
        **{name: changed.get(name) for name in OWN_FIELD},
        "house": ",".join(f"{name}:{_plain(value)}" for name, value in house.items()),
        "deciding": sketch.deciding,
    }
    return {name: "on" if value is True else str(value) for name, value in fields.items() if value}


def _typed(*cards: Card) -> str:
    return " ".join(str(card).replace("T", "10") for card in cards)


def _plain(value: object) -> str:
    return json.dumps(value).strip('"')
