"""A visitor's settings, and their last choice of game. Only what they have changed is stored."""

from typing import NamedTuple

PACES = ("relaxed", "normal", "instant")
FELTS = ("green", "blue", "wine", "slate")
BACKS = ("red", "navy", "forest", "black")
SORTS = ("melds", "suit", "rank")
SHOW_TAKEN = ("never", "gentle", "always")
GENTLE_LEVELS = ("easy", "casual")


class Preferences(NamedTuple):
    pace: str = "normal"
    sound: bool = True
    four_colour: bool = False
    tracker: bool = False
    show_taken: str = "gentle"
    """When the cards that the other player took stay in view. `gentle` means GENTLE_LEVELS."""
    warnings: bool = False
    """The coach holds a costly move back, at any table that has hints."""
    button_only: bool = False
    """Only the Discard button throws a card."""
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
    """Bigger cards and text."""
    language: str = ""
    """Until one is chosen, the browser's."""

    def shows_taken(self, level: str) -> bool:
        """`level` is the other player's, and empty for a person."""
        if self.show_taken == "gentle":
            return level in GENTLE_LEVELS
        return self.show_taken == "always"
