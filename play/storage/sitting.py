"""A visitor at a match: its rows, and the engine's values that they stand for."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any

from django.utils import timezone

from engine.card import Card, card
from engine.match import Match as MatchState
from engine.moves import Move, parse_move
from engine.round import Round
from engine.rules import Rules
from engine.view import View
from play.models import Deal, Match, Seat
from play.storage import conversions

PATIENCE = timedelta(days=3)
"""How long it must have been the friend's turn before a match can be closed."""


@dataclass(frozen=True)
class Sitting:
    """What is worked out is remembered: after changing a row, go on with `replace(sitting)`."""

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
        return self.before.after(*self.match.pad[self.dealt.number - 1][:2])

    @cached_property
    def state(self) -> Round:
        return conversions.round_of(self.dealt, self.rules)

    @cached_property
    def view(self) -> View:
        return self.before.view(self.state, self.seat.index)

    @property
    def friend_left(self) -> bool:
        return self.match.traits.live and self.other.visitor_id is None and self.match.was_dealt

    @property
    def may_close(self) -> bool:
        match = self.match
        if not match.traits.live or match.status != Match.Status.PLAYING:
            return False
        their_turn = match.turn == self.other.index
        return self.friend_left or (their_turn and timezone.now() - match.moved_at >= PATIENCE)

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
    def asked_about_gin(self) -> bool:
        return bool(self.highlights.get("asked"))
