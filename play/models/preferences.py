"""A visitor's settings, and their last choice of game. Only what they have changed is stored."""

from typing import NamedTuple

PACES = ("relaxed", "normal", "instant")
FELTS = ("green", "blue", "wine", "slate")
BACKS = ("red", "navy", "forest", "black")
SORTS = ("melds", "suit", "rank")


class Preferences(NamedTuple):
    pace: str = "normal"
    sound: bool = True
    four_colour: bool = False
    tracker: bool = False
    muted: bool = False
    """Other players' set phrases are not shown."""
    sort: str = "melds"
    level: str = "normal"
    rules: str = "standard"
    """A preset, or the id of some house rules."""
    target: int | None = None
    big_gin: bool = False
    hollywood: bool = False
    felt: str = "green"
    card_back: str = "red"
    large_faces: bool = False
    language: str = ""
    """Until one is chosen, the browser's."""
