"""Everything inside #table, for one seat."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from engine.card import cards
from engine.moves import Action
from engine.seal import proof, seal
from engine.view import View
from play import stats, stored
from play.models import Match
from play.preferences import Preferences
from play.presenters import words
from play.presenters.aids import Tracker, tracker
from play.presenters.pad import Pad, pad, verdict
from play.presenters.play import Button, Play, play
from play.presenters.showdown import Showdown, showdown
from play.sitting import Sitting, find

EVENTS_SHOWN = 4
"""The latest moves, which the browser plays out."""


class Bar(NamedTuple):
    them: str
    detail: str
    mine: str
    theirs: str
    practice: str
    offers_new_game: bool
    opens_pad: bool


class Deal(NamedTuple):
    match_id: str
    number: int
    seal: str
    proof: str
    """Empty until the round is over."""


class Ending(NamedTuple):
    headline: str
    detail: str
    won: bool
    rematch_note: str


@dataclass
class Table:
    phase: str = "start"
    title: str = "Gin Rummy: play free against the computer or a friend"
    match_id: str = ""
    version: str = ""
    bar: Bar | None = None
    pad: Pad | None = None
    deal: Deal | None = None
    play: Play | None = None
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


def table(sitting: Sitting, preferences: Preferences) -> Table:
    match, round_, them = sitting.match, sitting.round, words.opponent(sitting.other)
    invited = match.status == Match.Status.INVITED
    shown = Table(
        phase="waiting",
        title="Waiting for a friend · Gin Rummy",
        match_id=match.pk,
        version=str(match.version),
        practice_of=match.practice_of,
        against_computer=not (sitting.with_friend or match.practice_of),
        live=invited or sitting.other.visitor_id is not None,
        may_resign=sitting.with_friend and match.status == Match.Status.PLAYING,
    )
    if invited:
        return shown
    at_the_end = sitting.at_the_end
    shown.pad = pad(sitting, None if round_ is None or at_the_end else round_.number)
    level = sitting.other.level.title()
    shown.bar = Bar(
        them=them,
        detail=f"{level} · {shown.pad.rules}" if level else shown.pad.rules,
        mine=shown.pad.sums[0].mine,
        theirs=shown.pad.sums[0].theirs,
        practice=_practice(sitting),
        offers_new_game=not (match.practice_of or (at_the_end and shown.against_computer)),
        opens_pad=not at_the_end,
    )
    if sitting.with_friend:
        won, lost = stats.running_record(sitting.seat, sitting.other)
        shown.record = f"Matches: you {won}, {them} {lost}" if won or lost else ""
    if round_ is not None and (round_.finished_at or not at_the_end):
        _add_round(shown, sitting, them, preferences)
    if at_the_end:
        _add_ending(shown, sitting, them)
    return shown


def _real_hand(practice: Sitting) -> Sitting:
    return find(practice.seat.visitor_id, practice.match.practice_of)


def _practice(sitting: Sitting) -> str:
    if not sitting.match.practice_of:
        return ""
    swapped = _real_hand(sitting).seat.index != sitting.seat.index
    return "Practice with their cards" if swapped else "Practice, not scored"


def _against_the_real_hand(practice: Sitting) -> Ending:
    def went(sitting: Sitting) -> str:
        winner, points, _ = sitting.match.pad[practice.dealt.number - 1]
        if winner is None:
            return "scored nothing"
        return f"{'won' if winner == practice.seat.index else 'lost'} {points}"

    now, then = went(practice), went(_real_hand(practice))
    detail = f"This time these cards {now}; in the real hand they {then}. No score has changed."
    return Ending("Practice over", detail, won=False, rematch_note="")


def deal(sitting: Sitting) -> Deal:
    round_ = sitting.dealt
    if not round_.salt:
        return Deal(round_.match_id, round_.number, "", "")
    revealed = proof(round_.salt, cards(round_.deck)) if round_.finished_at else ""
    return Deal(round_.match_id, round_.number, _seal(round_.salt, round_.deck), revealed)


@lru_cache(maxsize=2048)
def _seal(salt: str, deck: str) -> str:
    return seal(salt, cards(deck))


def _add_round(shown: Table, sitting: Sitting, them: str, preferences: Preferences) -> None:
    view, round_ = sitting.view, sitting.dealt
    turns = words.turns(view.events, view.seat, them)
    dealt = f"{words.YOU if view.dealer == view.seat else them} dealt"
    shown.deal, shown.events = deal(sitting), _events(view)
    shown.moves = (f"{dealt}, turning up {view.upcard.label}", *(told for _, told in turns))
    shown.their_move = next((told for seat, told in reversed(turns) if seat != view.seat), dealt)
    latest = ". ".join(shown.moves[-1 if view.throwing else -2 :])
    if round_.finished_at is None:
        shown.play = play(sitting, them, preferences.sort)
        shown.buttons = shown.play.buttons
        shown.tracker = tracker(view) if preferences.tracker else None
        shown.phase = view.phase.value if view.my_turn else "waiting"
        shown.title = f"{'Your turn' if view.my_turn else f'Waiting for {them}'} · Gin Rummy"
        shown.cue = "turn" if view.my_turn and sitting.with_friend and not view.throwing else ""
        if not sitting.marks:
            shown.announcement = f"{latest}. {shown.play.message}"
        else:
            count = shown.play.deadwood.preview
            shown.announcement = f"Leaves {count}. " * (count is not None) + shown.play.message
        return
    result = stored.result_of(round_)
    limit = view.limit if view.rules.upcard_sets_limit else None
    shown.showdown = showdown(result, round_.ender == view.seat, them, limit)
    shown.phase, shown.title = "showdown", f"{shown.showdown.headline} · Gin Rummy"
    shown.announcement = f"{shown.showdown.headline.rstrip('!')}. {shown.showdown.arithmetic}."
    shown.cue = "knock" if shown.showdown.outcome == "undercut" else shown.showdown.outcome
    followed = not sitting.match.ended or round_.number < len(sitting.match.pad)
    label = "Next hand" if followed else "Continue"
    shown.buttons = (Button("next", f"next {round_.number}", label, look="main", focus=True),)


def _add_ending(shown: Table, sitting: Sitting, them: str) -> None:
    shown.phase = "over"
    if sitting.match.practice_of:
        shown.buttons, shown.ending = (), _against_the_real_hand(sitting)
        return
    won, note = sitting.match.winner == sitting.seat.index, ""
    if not sitting.with_friend:
        shown.buttons = (
            Button("setup", "setup", "Change level"),
            Button("again", "again", "New game", look="main", focus=True),
        )
    elif sitting.other.visitor_id is None:
        shown.buttons = ()
    else:
        asked = sitting.seat.wants_rematch
        note = f"{them} would like a rematch." if sitting.other.wants_rematch else ""
        note = f"Waiting for {them} to accept the rematch…" if asked else note
        shown.buttons = (Button("rematch", "rematch", "Rematch", not asked, "main", not asked),)
    shown.ending = Ending(*verdict(sitting), won, note)
    shown.title = f"{note or shown.ending.headline} · Gin Rummy"
    shown.announcement += f" {shown.ending.headline} {shown.ending.detail} {note}"
    shown.cue = "" if sitting.match.winner is None else "win" if won else "loss"


def _events(view: View) -> str:
    """The latest moves as "place who action card", with only the cards that the view names."""
    first = max(len(view.events) - EVENTS_SHOWN, 0)
    return ",".join(
        f"{place} {'you' if seat == view.seat else 'them'} {action} "
        f"{card if card and action is not Action.PASS else ''}".rstrip()
        for place, (seat, action, card) in enumerate(view.events[first:], first + 1)
    )
