"""A visitor's settings, and their last choice of game. Only what they have changed is stored."""

from typing import NamedTuple

PACES = ("relaxed", "normal", "instant")
SORTS = ("melds", "suit", "rank")


class Preferences(NamedTuple):
    pace: str = "normal"
    sound: bool = True
    four_colour: bool = False
    tracker: bool = False
    sort: str = "melds"
    level: str = "normal"
    rules: str = "standard"
    target: int | None = None
    big_gin: bool = False
