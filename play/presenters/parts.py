"""What the table's templates are handed. Each kind of match adds its own touches to a `Table`."""

from dataclasses import dataclass
from typing import NamedTuple

from play.presenters.aids import Tracker
from play.presenters.felt import Button, Felt
from play.presenters.pad import Pad
from play.presenters.seal import Seal
from play.presenters.showdown import Showdown


class Bar(NamedTuple):
    them: str
    detail: str
    mine: str
    theirs: str
    opens_pad: bool
    offers_new_game: bool = True
    practice: str = ""
    """What stands in place of the score, at a table that keeps none."""


class Ending(NamedTuple):
    headline: str
    detail: str
    won: bool = False
    rematch_note: str = ""


@dataclass
class Table:
    title: str
    phase: str = "start"
    match_id: str = ""
    version: str = ""
    bar: Bar | None = None
    pad: Pad | None = None
    deal: Seal | None = None
    play: Felt | None = None
    showdown: Showdown | None = None
    ending: Ending | None = None
    tracker: Tracker | None = None
    buttons: tuple[Button, ...] = ()
    moves: tuple[str, ...] = ()
    their_move: str = ""
    announcement: str = ""
    events: str = ""
    cue: str = ""
    record: str = ""
    practice_of: str = ""
    against_computer: bool = False
    live: bool = False
    may_resign: bool = False

    @property
    def data(self) -> dict[str, object]:
        """What the browser's scripts read from #table, besides the phase."""
        return {
            "seal": self.deal and self.deal.seal,
            "round": self.deal and f"{self.match_id}/{self.deal.number}",
            "events": self.events,
            "cue": self.cue,
            "live": self.live,
            "home": self.against_computer,
        }
