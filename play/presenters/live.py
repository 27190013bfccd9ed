"""What any table between two people adds: the clock, presence, phrases and the rematch."""

from datetime import timedelta

from django.utils import timezone

from play.models import Match, Seat
from play.presenters.felt import Button
from play.presenters.parts import Clock, Company, RunningClock, Table
from play.presenters.table import add_verdict
from play.storage.sitting import Sitting
from play.wording import felt, players, site
from play.wording import live as words

PHRASE_LASTS = timedelta(seconds=20)
ASK_WITH_A_CLOCK, ASK_WITH_OTHER_DEVICES = 3, 20


def dress(shown: Table, sitting: Sitting, may_rematch: bool = True) -> None:
    match, other, them = sitting.match, sitting.other, players.opponent(sitting.other)
    shown.live = other.visitor_id is not None or match.deadline is not None
    shown.may_resign = match.status == Match.Status.PLAYING
    if sitting.at_the_end:
        _add_ending(shown, sitting, them, may_rematch and other.visitor_id is not None)
    elif shown.showdown:
        _add_to_showdown(shown, sitting, them)
    if shown.bar and shown.live:
        clock = _clock(match, sitting.seat)
        shown.bar = shown.bar._replace(
            clock=clock if match.clock_runs else None,
            connected=sitting.other_is_connected,
            offers_new_game=clock is None,
        )
        shown.awaits_both = sitting.awaits_both
        shown.clock_to_come = sitting.awaits_both and not match.ended
        shown.wait = None if match.clock_runs else clock
        shown.may_call_off = shown.wait is not None and not other.came
        shown.company = _company(sitting, them, shown.muted)
        shown.announcement = site.aloud(shown.announcement, shown.company.heard)


def offer_a_way_on(shown: Table) -> None:
    """Beneath a last showdown the result fills the screen, so the bar is out of sight."""
    if shown.ending and shown.showdown:
        shown.buttons = (*shown.buttons, Button("stay-on", "setup", words.onward(), look="plain"))


def _company(sitting: Sitting, them: str, muted: bool) -> Company:
    mine, theirs = (
        seat.phrase if seat.phrase_at and timezone.now() - seat.phrase_at < PHRASE_LASTS else ""
        for seat in (sitting.seat, sitting.other)
    )
    return Company(
        heard=words.said(theirs, them) if theirs and not muted else "",
        heard_at=int(sitting.other.phrase_at.timestamp()) if sitting.other.phrase_at else 0,
        sent=mine,
        muted=muted,
        phrases=words.phrases(),
    )


def running_clock(seat: Seat | None, has_other_devices: bool) -> RunningClock:
    """`seat` is the visitor's most urgent one at a match with a clock."""
    if seat is None:
        return RunningClock(ask_every=ASK_WITH_OTHER_DEVICES if has_other_devices else 0)
    return RunningClock(_clock(seat.match, seat), seat.match_id, ASK_WITH_A_CLOCK)


def _clock(match: Match, seat: Seat) -> Clock | None:
    if match.deadline is None:
        return None
    running = {None: "showdown", seat.index: "mine"}.get(match.turn, "theirs")
    whose = running if match.clock_runs else "waiting"
    return Clock(whose, max(round((match.deadline - timezone.now()).total_seconds()), 0))


def _add_to_showdown(shown: Table, sitting: Sitting, them: str) -> None:
    """Whatever has happened beyond this showdown is told here, though not how a later hand went."""
    match, waiting = sitting.match, bool(sitting.highlights.get("ready"))
    facts = {
        "left": sitting.friend_left,
        "resigned": match.status == Match.Status.RESIGNED and match.winner == sitting.seat.index,
        "closed": match.status == Match.Status.ABANDONED,
        "wants rematch": sitting.other.wants_rematch,
        "silent": sitting.may_close and not sitting.friend_left,
        "ready": sitting.other_is_ready,
        "reading": waiting,
    }
    if notes := [words.note(code, them) for code, holds in facts.items() if holds]:
        shown.say(" ".join(notes))
    if waiting:
        shown.buttons = tuple(button._replace(enabled=False) for button in shown.buttons)
    if sitting.may_close:
        shown.buttons = (Button("close", "close", felt.button("close")), *shown.buttons)


def _add_ending(shown: Table, sitting: Sitting, them: str, may_rematch: bool) -> None:
    if not may_rematch:
        add_verdict(shown, sitting)
    elif sitting.seat.wants_rematch:
        add_verdict(shown, sitting, words.note("rematch offered", them))
        shown.buttons = (Button("withdraw", "withdraw", words.withdraw()),)
    else:
        wanted = sitting.other.wants_rematch
        add_verdict(shown, sitting, words.note("wants rematch", them) if wanted else "")
        shown.buttons = (Button("rematch", "rematch", felt.button("rematch"), True, "main", True),)
