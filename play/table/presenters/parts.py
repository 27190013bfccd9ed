"""What the table's templates are handed. Each kind of match adds its own touches to a `Table`."""

from dataclasses import dataclass
from typing import NamedTuple

from play.site.wording import site
from play.table.presenters.felt import Button, Felt
from play.table.presenters.hollywood import GameScore
from play.table.presenters.pad import Pad
from play.table.presenters.seal import Seal
from play.table.presenters.showdown import Showdown
from play.table.presenters.tracker import Tracker
from play.table.wording import players
from play.table.wording.short_names import for_the_bar


class Clock(NamedTuple):
    whose: str
    """`mine`, `theirs`, `showdown` until the next hand, or `waiting` for both players to come."""
    seconds: int

    @property
    def reading(self) -> str:
        return f"{self.seconds // 60}:{self.seconds % 60:02}"


class RunningClock(NamedTuple):
    """What a page says of a clock at another table."""

    clock: Clock | None = None
    match_id: str = ""
    ask_every: int = 0
    """In seconds. With 0, the page asks only when its player comes back to it."""


class Phrases(NamedTuple):
    """The set phrases of a table between two people."""

    phrases: tuple[tuple[str, str], ...]
    sent: str
    heard: str
    heard_at: int
    muted: bool
    blocked: bool | None = None
    """Whether I have asked never to meet them again; None at a table where that means nothing."""


class Bar(NamedTuple):
    them: str
    detail: str
    mine: str
    theirs: str
    opens_pad: bool
    offers_new_game: bool = True
    label: str = ""
    """What stands in place of the score, at a table that keeps none."""
    drawer: str = ""
    """The name of what the label opens, if that is no score pad."""
    leave: str = ""
    """Where Leave goes, at a table that offers it in place of New game."""
    target: int = 0
    emblem: str = "person"
    level: str = ""
    """In words, if the other player is the computer."""
    games: tuple[GameScore, ...] = ()
    """Hollywood's three scores, which stand in place of the one."""
    me: str = ""
    """A name in place of "You"."""
    clock: Clock | None = None
    connected: bool | None = None
    """Whether the other player has the table open, if they are a person."""
    away: str = ""
    """In words, with the time since when, if they do not."""

    @property
    def names(self) -> tuple[str, ...]:
        return for_the_bar(self.me, self.them) if self.me else (players.you(), self.them)


class Missed(NamedTuple):
    """The note for a player who has come back."""

    heading: str
    news: tuple[str, ...]
    moves: tuple[str, ...]


class Link(NamedTuple):
    label: str
    href: str


class Piece(NamedTuple):
    """A template of one kind's own, and the value that it knows as `it`."""

    template: str
    data: object


class Ending(NamedTuple):
    headline: str
    detail: str
    won: bool = False
    rematch_note: str = ""
    second_won: bool = False
    """On a pad that two people share, the winner may be in either column."""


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
    links: tuple[Link, ...] = ()
    """Under the showdown's arithmetic."""
    remark: str = ""
    """Above the buttons of a showdown or an ending."""
    moves: tuple[str, ...] = ()
    their_move: str = ""
    takes: frozenset[str] = frozenset()
    """Those of the moves that are the other player's takes, which stand out."""
    goal: str = ""
    """What the game is about, until a newcomer's first move of a match."""
    news: tuple[str, ...] = ()
    """What has just happened, which is read aloud before the message."""
    announcement: str = ""
    announced_on_arrival: bool = False
    """For a table that opens in the middle of a hand. Others speak only after a tap."""
    events: str = ""
    cue: str = ""
    record: str = ""
    stylesheet: str = ""
    """A static file that only this kind of table needs."""
    own_felt: Piece | None = None
    """In place of the felt or the result."""
    own_pad: Piece | None = None
    """In place of the score pad."""
    round: str = ""
    """Tells one deal from the next, at a table where their numbers do not."""
    has_report: bool = True
    turn: str = ""
    """Sent back with every tap, at a table whose cards are shown for one turn only."""
    enter_tap: str = ""
    """What Enter does in a field of the table."""
    against_computer: bool = False
    live: bool = False
    may_resign: bool = False
    with_clock: bool = False
    """Of an invitation."""
    awaits_both: bool = False
    """The page must say when its player is looking."""
    clock_to_come: bool = False
    wait: Clock | None = None
    """Until the match is called off."""
    may_call_off: bool = False
    """Resigning would be no loss, as the other player has not come."""
    phrases: Phrases | None = None
    missed: Missed | None = None
    muted: bool = False
    news_count: int = 0

    def say(self, message: str, tone: str = "hint") -> None:
        """Put the kind's own message in place of the usual one, and have it read aloud."""
        if self.play is None:
            self.remark = message
        else:
            self.play = self.play._replace(message=message, tone=tone)
        self.announcement = site.aloud(*self.news, message)

    def as_dict(self) -> dict[str, object]:
        """For the template, which looks up a key faster than an attribute."""
        # The ending has a screen of its own wherever a score was kept.
        has_finale = bool(self.ending and self.pad and not self.pad.practice)
        return vars(self) | {"has_finale": has_finale, "data": self._data()}

    def _data(self) -> dict[str, object]:
        """What the browser's scripts read from #table, besides the phase."""
        return {
            "seal": self.deal and self.deal.seal,
            "round": self.round or (self.deal and f"{self.match_id}/{self.deal.number}"),
            "events": self.events,
            "cue": self.cue,
            "say-on-arrival": self.announced_on_arrival,
            "live": self.live,
            "awaits-both": self.awaits_both,
            "news": self.news_count,
            "practice": self.pad and self.pad.practice,
            "home": self.against_computer,
        }
