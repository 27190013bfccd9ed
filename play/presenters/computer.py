"""What a table against the computer adds."""

from itertools import pairwise

from engine.players import LEVELS
from play.presenters.felt import Button
from play.presenters.parts import Table
from play.presenters.table import add_verdict
from play.storage.sitting import Sitting
from play.wording import felt as words
from play.wording import players


def dress(shown: Table, sitting: Sitting) -> None:
    shown.against_computer = True
    if shown.bar and sitting.at_the_end:
        add_verdict(shown, sitting)
        shown.bar = shown.bar._replace(offers_new_game=False)
        shown.buttons = _next_steps(sitting)


def _next_steps(sitting: Sitting) -> tuple[Button, ...]:
    """After a win, the next level up comes first."""
    setup = Button("setup", "setup", words.button("setup"))
    again = Button("again", "again", words.button("again"))
    harder = dict(pairwise(LEVELS)).get(sitting.other.level)
    if harder is None or sitting.match.winner != sitting.seat.index:
        return setup, again._replace(look="main", focus=True)
    label = words.step_up(players.level(harder))
    step_up = Button("step-up", f"again {harder}", label, look="main", focus=True)
    return again, step_up, setup._replace(look="plain")
