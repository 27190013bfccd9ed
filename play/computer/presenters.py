"""The front door, and what a table against the computer adds."""

from itertools import pairwise
from typing import NamedTuple

from engine.players import LEVELS
from play.house.presenters import Chooser
from play.models.preferences import Preferences
from play.site.presenters.parts import Option
from play.table.presenters.felt import Button
from play.table.presenters.parts import Table
from play.table.presenters.table import add_verdict
from play.table.storage.seated import SeatedMatch
from play.table.wording import felt as words
from play.table.wording import players


def customise_table(shown: Table, seated: SeatedMatch) -> None:
    shown.against_computer = True
    if shown.bar and seated.at_the_end:
        add_verdict(shown, seated)
        shown.bar = shown.bar._replace(offers_new_game=False)
        shown.buttons = _next_steps(seated)


def _next_steps(seated: SeatedMatch) -> tuple[Button, ...]:
    """After a win, the next level up comes first."""
    setup = Button("setup", "setup", words.button("setup"))
    again = Button("again", "again", words.button("again"))
    harder = dict(pairwise(LEVELS)).get(seated.other.level)
    if harder is None or seated.match.winner != seated.seat.index:
        return setup, again._replace(look="main", focus=True)
    label = words.step_up(players.level(harder))
    step_up = Button("step-up", f"again {harder}", label, look="main", focus=True)
    return again, step_up, setup._replace(look="plain")


class Setup(NamedTuple):
    levels: list[Option]
    chooser: Chooser
    abandons: str
    """The match against the computer that a new one would end."""


def setup(last: Preferences, chooser: Chooser, abandons: str | None) -> Setup:
    levels = [
        Option(it, players.level(it), it == last.level, players.level_summary(it)) for it in LEVELS
    ]
    return Setup(levels, chooser, abandons or "")
