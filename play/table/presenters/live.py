"""What any table between two people adds: the clock, presence, phrases and the rematch."""

from datetime import datetime, timedelta

from django.utils import timezone

from play.models import Match, Seat
from play.site.wording import site
from play.table.presenters.coming_back import add_what_was_missed, while_away
from play.table.presenters.felt import Button
from play.table.presenters.parts import Clock, Phrases, RunningClock, Table
from play.table.presenters.table import add_verdict
from play.table.storage.seated import SeatedMatch, in_sight
from play.table.wording import coming_back, felt, players
from play.table.wording import live as words

PHRASE_LASTS = timedelta(seconds=20)
ASK_WITH_A_CLOCK, ASK_WITH_OTHER_DEVICES = 3, 20


def customise_table(shown: Table, seated: SeatedMatch, may_rematch: bool = True) -> None:
    match, other, them = seated.match, seated.other, players.opponent(seated.other)
    shown.live = other.visitor_id is not None or match.deadline is not None
    shown.may_resign = match.status == Match.Status.PLAYING
    if seated.at_the_end:
        _add_ending(shown, seated, them, may_rematch and other.visitor_id is not None)
    elif shown.showdown:
        _add_to_showdown(shown, seated, them)
    if shown.bar and shown.live:
        clock = _clock(match, seated.seat)
        shown.bar = shown.bar._replace(
            clock=clock if match.clock_runs else None,
            connected=seated.other_is_connected,
            away="" if seated.other_is_connected else _away(other),
            offers_new_game=clock is None,
        )
        shown.awaits_both = seated.awaits_both
        shown.clock_to_come = seated.awaits_both and not match.ended
        shown.wait = None if match.clock_runs else clock
        shown.may_call_off = shown.wait is not None and not other.came
        add_what_was_missed(shown, seated)
        shown.phrases = _phrases(seated, them, shown.muted)
        shown.announcement = site.aloud(shown.announcement, shown.phrases.heard)


def offer_a_way_on(shown: Table) -> None:
    """Beneath a last showdown the result fills the screen, so the bar is out of sight."""
    if shown.ending and shown.showdown:
        shown.buttons = (*shown.buttons, Button("stay-on", "setup", words.onward(), look="plain"))


def _away(seat: Seat) -> str:
    return coming_back.away(None if in_sight(seat) else seat.seen_at)


def _is_fresh(moment: datetime | None) -> bool:
    return moment is not None and timezone.now() - moment < PHRASE_LASTS


def _phrases(seated: SeatedMatch, them: str, muted: bool) -> Phrases:
    seat, other, absence = seated.seat, seated.other, seated.absence
    # What was said to an empty chair is heard on coming back.
    heard_at = absence[1] if absence and while_away(seated, other.phrase_at) else other.phrase_at
    mine = seat.phrase if _is_fresh(seat.phrase_at) else ""
    theirs = other.phrase if _is_fresh(heard_at) else ""
    return Phrases(
        heard=words.said(theirs, them) if theirs and not muted else "",
        heard_at=int(seated.other.phrase_at.timestamp()) if seated.other.phrase_at else 0,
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


def _add_to_showdown(shown: Table, seated: SeatedMatch, them: str) -> None:
    """Whatever has happened beyond this showdown is told here, though not how a later hand went."""
    match, waiting = seated.match, bool(seated.highlights.get("ready"))
    facts = {
        "left": seated.friend_left,
        "resigned": match.status == Match.Status.RESIGNED and match.winner == seated.seat.index,
        "closed": match.status == Match.Status.ABANDONED,
        "wants rematch": seated.other.wants_rematch,
        "silent": seated.may_close and not seated.friend_left,
        "ready": seated.other_is_ready,
        "reading": waiting,
    }
    if notes := [words.note(code, them, match.patience) for code, holds in facts.items() if holds]:
        shown.say(" ".join(notes))
    if waiting:
        shown.buttons = tuple(button._replace(enabled=False) for button in shown.buttons)
    if seated.may_close:
        shown.buttons = (Button("close", "close", felt.button("close")), *shown.buttons)


def _add_ending(shown: Table, seated: SeatedMatch, them: str, may_rematch: bool) -> None:
    if not may_rematch:
        add_verdict(shown, seated)
    elif seated.seat.wants_rematch:
        add_verdict(shown, seated, words.note("rematch offered", them))
        shown.buttons = (Button("withdraw", "withdraw", words.withdraw()),)
    else:
        wanted = seated.other.wants_rematch
        add_verdict(shown, seated, words.note("wants rematch", them) if wanted else "")
        shown.buttons = (Button("rematch", "rematch", felt.button("rematch"), True, "main", True),)
