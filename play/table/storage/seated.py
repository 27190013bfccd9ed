"""A visitor at a match: its rows, and the engine's values that they stand for."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone
from django.utils.functional import cached_property

from engine.card import Card, card
from engine.match import Match as MatchState
from engine.moves import Move, parse_move
from engine.round import Round
from engine.rules import Rules
from engine.scoring import Outcome
from engine.view import View
from play.models import Deal, Match, Seat
from play.table.storage import conversions, habits

PRESENCE = timedelta(seconds=10)
"""How long a player counts as present after the last sign of them."""


def in_sight(seat: Seat) -> bool:
    """Whether its player has the table on a screen, and not only in some tab."""
    return seat.seen_at is not None and timezone.now() - seat.seen_at < PRESENCE


@dataclass(frozen=True)
class SeatedMatch:
    """Its properties are cached: after changing a row, go on with `replace(seated)`."""

    match: Match
    seat: Seat
    other: Seat
    deal: Deal | None
    """The one on this seat's screen."""

    @property
    def dealt(self) -> Deal:
        assert self.deal is not None
        return self.deal

    @cached_property
    def rules(self) -> Rules:
        return conversions.rules_of(self.match)

    @cached_property
    def before(self) -> MatchState:
        """The match as it stood when this deal was made."""
        return conversions.match_before(self.match, self.dealt)

    @cached_property
    def after(self) -> MatchState:
        """The match with this deal, which must be finished, on its pad."""
        entry = conversions.PadEntry(*self.match.pad[self.dealt.number - 1])
        return self.before.after(*entry.score)

    @cached_property
    def state(self) -> Round:
        return conversions.round_of(self.dealt, self.rules)

    @cached_property
    def view(self) -> View:
        opponent = habits.of_seat(self.dealt, self.other.index)
        return conversions.view_of(self.before, self.dealt, self.seat.index, opponent)

    @property
    def ended_in_gin(self) -> bool:
        return self.dealt.outcome == Outcome.GIN.value

    @property
    def yet_to_move(self) -> bool:
        """Whether this seat's first move of the match is still to come."""
        return not self.match.pad and all(it.seat != self.seat.index for it in self.view.events)

    @property
    def last_decision(self) -> int | None:
        """The place of this seat's latest move, unless it was among those given to start from."""
        events = self.view.events
        played = reversed(range(self.match.first_step, len(events)))
        return next((place for place in played if events[place].seat == self.seat.index), None)

    @property
    def friend_left(self) -> bool:
        return self.match.traits.live and self.other.visitor_id is None and self.match.was_dealt

    @property
    def may_close(self) -> bool:
        if not self._waits_without_a_clock:
            return False
        return self.friend_left or (self.closes_at is not None and timezone.now() >= self.closes_at)

    @property
    def closes_at(self) -> datetime | None:
        """When this seat will have waited long enough to close the match, if it is waiting."""
        since = self._awaited_since() if self._waits_without_a_clock else None
        return since and since + timedelta(days=self.match.patience)

    @property
    def _waits_without_a_clock(self) -> bool:
        match = self.match
        return match.traits.live and match.status == Match.Status.PLAYING and not match.deadline

    def _awaited_since(self) -> datetime | None:
        """Since when the other seat has had a showdown to leave, or a move to make."""
        match, deal = self.match, self.deal
        if deal is None or match.turn == self.seat.index:
            return None
        theirs = self.other.deal_id or 0
        if theirs < deal.pk or (theirs == deal.pk and deal.finished_at):
            return match.showdown_at or match.moved_at
        return match.moved_at if match.turn == self.other.index else None

    @property
    def other_is_connected(self) -> bool:
        until = self.other.connected_until
        return until is not None and until > timezone.now()

    @property
    def absence(self) -> tuple[datetime, datetime] | None:
        """When this seat's player last left the table, and when they came back."""
        seat = self.seat
        if seat.seen_at and not in_sight(seat):
            return seat.seen_at, timezone.now()
        return (seat.left_at, seat.back_at) if seat.left_at and seat.back_at else None

    @property
    def awaits_both(self) -> bool:
        """Whether a clock, or this seat's wish for a rematch with one, needs both to be looking."""
        match = self.match
        if match.clock is None:
            return False
        if match.ended:
            return self.seat.wants_rematch
        return match.was_dealt and not match.clock_runs

    @property
    def other_is_ready(self) -> bool:
        """At a showdown with a clock: whether they have pressed Next hand."""
        theirs = self.other.highlights
        return theirs.get("version") == self.match.version and bool(theirs.get("ready"))

    @property
    def at_the_end(self) -> bool:
        """Whether the match has ended and this seat has no earlier showdown still to leave."""
        match, deal = self.match, self.deal
        if not match.ended or deal is None or deal.finished_at is None:
            return match.ended
        return match.status == Match.Status.FINISHED and deal.number == len(match.pad)

    @property
    def highlights(self) -> dict[str, Any]:
        """Display state. It names the version that it was set at, so any move clears it."""
        highlights: dict[str, Any] = self.seat.highlights
        return highlights if highlights.get("version") == self.match.version else {}

    @property
    def picked(self) -> Card | None:
        return card(self.highlights["picked"]) if "picked" in self.highlights else None

    @property
    def hint(self) -> Move | None:
        return parse_move(self.highlights["hint"]) if "hint" in self.highlights else None

    @property
    def asked(self) -> bool:
        """Whether the discard of the picked card was held back: it makes gin, or is in a meld."""
        return bool(self.highlights.get("asked"))

    @property
    def warned_of(self) -> Move | None:
        """The move that the coach has held back."""
        return parse_move(self.highlights["warned"]) if "warned" in self.highlights else None
