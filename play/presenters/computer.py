"""What a table against the computer adds."""

from play.presenters.felt import Button
from play.presenters.parts import Table
from play.presenters.table import add_verdict
from play.storage.sitting import Sitting
from play.wording import felt as words


def dress(shown: Table, sitting: Sitting) -> None:
    shown.against_computer = True
    if shown.bar and sitting.at_the_end:
        add_verdict(shown, sitting)
        shown.bar = shown.bar._replace(offers_new_game=False)
        shown.buttons = (
            Button("setup", "setup", words.button("setup")),
            Button("again", "again", words.button("again"), look="main", focus=True),
        )
