"""A visitor at a match: the one place where a match is looked up, and where access is checked."""

import re
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from itertools import permutations
from typing import Any

from django.db.models import Prefetch, QuerySet
from django.http import Http404
from django.utils import timezone

from engine.card import Card, card
from engine.round import Round as State
from engine.view import View, view_of
from play import stored
from play.models import TOKEN, Match, Round, Seat
from play.storage import hot_path

PATIENCE = timedelta(days=3)
"""How long it must have been the friend's turn before a match can be closed."""


@dataclass(frozen=True)
class Sitting:
    match: Match
    seat: Seat
    other: Seat
    round: Round | None

    @property
    def with_friend(self) -> bool:
        return not self.other.level

    @property
    def friend_left(self) -> bool:
        return self.with_friend and self.other.visitor_id is None and self.match.was_dealt

    @property
    def may_close(self) -> bool:
        match = self.match
        kept_waiting = (
            match.turn == self.other.index and timezone.now() - match.moved_at >= PATIENCE
        )
        playing = match.status == Match.Status.PLAYING
        return self.with_friend and playing and (kept_waiting or self.friend_left)

    @property
    def dealt(self) -> Round:
        assert self.round is not None
        return self.round

    @cached_property
    def state(self) -> State:
        return stored.state_of(self.dealt, stored.rules_of(self.match))

    @cached_property
    def score(self) -> tuple[int, int]:
        """By seat, from before this round."""
        return stored.tally_of(self.match, self.dealt.number - 1).points

    @cached_property
    def view(self) -> View:
        return view_of(self.state, self.seat.index, self.score)

    @property
    def at_the_end(self) -> bool:
        """Whether the match has ended and this seat has no earlier showdown still to leave."""
        match, round_ = self.match, self.round
        if not match.ended or round_ is None or round_.finished_at is None:
            return match.ended
        return match.status == Match.Status.FINISHED and round_.number == len(match.pad)

    @property
    def marks(self) -> dict[str, Any]:
        """Display state. It names the version that it was set at, so any move clears it."""
        marks: dict[str, Any] = self.seat.marks
        return marks if marks.get("version") == self.match.version else {}

    @property
    def picked(self) -> Card | None:
        return card(self.marks["picked"]) if "picked" in self.marks else None


def find(visitor_id: str | None, match_id: str) -> Sitting:
    """Another visitor's match is as missing as one that never was."""
    found = visitor_id and re.fullmatch(TOKEN, match_id) and hot_path.seated(visitor_id, match_id)
    if not found:
        raise Http404
    return Sitting(*found)


def find_table(visitor_id: str | None, match_id: str) -> Sitting:
    """The match, or the one that has since taken its place at the table."""
    sitting = find(visitor_id, match_id)
    if sitting.match.ended:
        later = Match.objects.filter(series=sitting.match.series, seats__visitor=visitor_id)
        latest = later.values_list("pk", flat=True).latest("started_at")
        if latest != match_id:
            return find(visitor_id, latest)
    return sitting


def find_finished_round(visitor_id: str | None, match_id: str, number: int) -> Sitting:
    """The only way to a round's hidden cards, and it opens only once the round is over."""
    sitting = find(visitor_id, match_id)
    finished = sitting.match.rounds.filter(number=number, finished_at__isnull=False).first()
    if finished is None:
        raise Http404
    return replace(sitting, round=finished)


def open_computer_match(visitor_id: str | None) -> str | None:
    playing = Match.objects.filter(series=visitor_id, status=Match.Status.PLAYING)
    return playing.values_list("pk", flat=True).first() if visitor_id else None


def sittings(visitor_id: str | None, matches: QuerySet[Match]) -> list[Sitting]:
    """The visitor at each of some of their own matches, in two queries."""
    both = Prefetch("seats", Seat.objects.select_related("round"))
    return [
        Sitting(match, seat, other, seat.round)
        for match in matches.prefetch_related(both)
        for seat, other in permutations(match.seats.all(), 2)
        if visitor_id and seat.visitor_id == visitor_id
    ]


def own_matches(visitor_id: str | None) -> QuerySet[Match]:
    """The visitor's real matches and open invitations, the latest first."""
    if visitor_id is None:
        return Match.objects.none()
    mine = Match.objects.filter(seats__visitor=visitor_id, practice_of="")
    return mine.exclude(status=Match.Status.CANCELLED).order_by("-moved_at")
