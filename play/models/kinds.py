"""What each kind of match allows. Shared code asks for a trait, and never for a kind."""

from typing import NamedTuple

from django.utils.functional import Promise


class Traits(NamedTuple):
    live: bool = False
    """The other seat is another visitor's, so the table follows their moves."""
    hints: bool = False
    """It offers help: hints, Undo and the coach's warnings."""
    counted: bool = False
    """It is in the statistics."""
    column: str | Promise = ""
    """Its heading there. A match against the computer goes under its level instead."""
    in_earnest: bool = False
    """Its hands are searched for the player's mistakes, which come back as puzzles."""
    listed: bool = False
    """It is in the history, with a pad and a record, and the front page returns to it."""
    rematch_later: bool = False
    """A pair's last match stays among their tables, where either can ask for another."""
    watch_link: bool = False
    """If both players agree, anybody with a link may watch."""
    last_hand: int | None = None
    """It ends with the first hand of this number or above, whatever the score."""
    disposable: bool = False
    """A visitor keeps only their latest of this kind."""
    spares: int = 0
    """How many before the latest are kept even so, for Back and for other tabs."""
    arranged: bool = False
    """Its cards were chosen, not shuffled, so it shows no seal."""
    scripted: bool = False
    """A wrong move is answered and never made, so none needs a question first."""
    rated: bool = False
    """While its clock runs, its players get no hints and no analysis anywhere."""
    called_off: bool = False
    """It has a clock, and is called off unless both players soon come to the table."""
    own_names: bool = False
    """A seat's name belongs to the match, and does not follow its visitor's."""
    aliases: bool = False
    """The names are made up, so they stay when a player is erased."""
    separate_hands: bool = False
    """Every hand is played from 0–0, as if between strangers, and no score ends the match."""
    passed_round: bool = False
    """One visitor's device goes between two named people, so neither of them is "you"."""


TRAITS: dict[str, Traits] = {}
"""By kind. Each feature adds its own as it is installed."""


def kinds_with(trait: str) -> list[str]:
    return [kind for kind, traits in TRAITS.items() if getattr(traits, trait)]
