"""Posing a puzzle and taking its answer, and finding a visitor's own mistakes to pose."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy

from engine.coach.bad_habits import BadHabit
from engine.moves import Move
from engine.puzzles import next_puzzle as pick_puzzle
from engine.puzzles import right_moves, shipped
from engine.puzzles.store import RULES
from play.models import (
    Answer,
    Deal,
    Match,
    MistakeScan,
    OwnMistake,
    PuzzleProfile,
    PuzzleRating,
    Seat,
    Visitor,
    new_token,
)
from play.models.puzzles import MISTAKE_RETURNS_AFTER, MISTAKES, MIXED
from play.puzzles import KIND, queries
from play.review.services import appraisals
from play.review.storage import PlayedHand
from play.site.refusals import RefusedError, StaleError, unless_overtaken
from play.site.services import ratings
from play.site.services.ratings import Skill
from play.table.queries.seats import find
from play.table.refusals import illegal_move
from play.table.services import matches
from play.table.services.commits import commit, save_seat
from play.table.storage import conversions
from play.table.storage.habits import Stored, reseated
from play.table.storage.seated import SeatedMatch

PLAYER, LEVEL = 0, "expert"
EASIER_BY = 100
"""The ratings expect a puzzle this far below the player to be solved about three times in five."""
RNG = Random()
MOST_A_DEAL = 3

NO_PUZZLE_LEFT = gettext_lazy("You have answered every puzzle of this kind.")
NO_MISTAKE_DUE = gettext_lazy("The coach found no mistake for you to try just now.")
PUZZLE_ANSWERED = gettext_lazy("You have answered this puzzle, and only a first answer counts.")
PUZZLE_NOT_ANSWERED = gettext_lazy("Answer this puzzle first.")


def scan_some(visitor_id: str) -> None:
    """Have the coach search the latest deals that it has not."""
    for deal, seat in appraisals.first_of(queries.unscanned(visitor_id)):
        found = PlayedHand.of(deal.match, deal, seat).mistakes()
        with suppress(StaleError), unless_overtaken():
            scan = MistakeScan.objects.create(visitor_id=visitor_id, deal=deal)
            OwnMistake.objects.bulk_create(
                OwnMistake(scan=scan, step=each.step, cost=each.cost, due=timezone.now())
                for each in found[:MOST_A_DEAL]
            )


def note_answer(mistake_id: int, right: bool) -> None:
    mistake = OwnMistake.objects.filter(pk=mistake_id)
    if right:
        mistake.update(due=None)
    else:
        mistake.update(due=timezone.now() + MISTAKE_RETURNS_AFTER, misses=F("misses") + 1)


class Posed(NamedTuple):
    """A position, with the player in seat 0."""

    rules: dict[str, Any]
    pad: list[list[Any]]
    """Earlier hands, which give the score."""
    dealer: int
    deck: str
    moves: str
    puzzle: str = ""
    mistake_id: int | None = None
    habits: list[Stored] | None = None
    """A shipped puzzle has none, so that it is the same for everyone."""


def choose(visitor_id: str | None, course: str, rating: float) -> Posed:
    if course == MISTAKES:
        return _own_mistake(visitor_id)
    habit = next((each for each in BadHabit if each == course), None)
    left = queries.unanswered(visitor_id, MIXED if habit else course)
    if not left:
        raise RefusedError(NO_PUZZLE_LEFT)
    puzzle = pick_puzzle(left, rating - EASIER_BY, RNG, habit)
    pad = [[seat ^ puzzle.seat, points, "knock", 1] for seat, points in enumerate(puzzle.score)]
    rules = conversions.rules_json(RULES)
    return Posed(rules, pad, puzzle.dealer ^ puzzle.seat, puzzle.deck, puzzle.moves, puzzle.id)


def _next_mistake(visitor_id: str) -> OwnMistake | None:
    """An earlier release may have found one that today's coach does not hold against them."""
    while mistake := queries.next_mistake(visitor_id):
        deal = mistake.scan.deal
        if PlayedHand.of(deal.match, deal, PLAYER).mistake_at(mistake.step):
            return mistake
        mistake.delete()
    return None


def _own_mistake(visitor_id: str | None) -> Posed:
    if visitor_id is None or (mistake := _next_mistake(visitor_id)) is None:
        raise RefusedError(NO_MISTAKE_DUE)
    deal = mistake.scan.deal
    state = conversions.round_of(deal, conversions.rules_of(deal.match)).history()[mistake.step]
    pad = [
        [None if winner is None else winner ^ state.turn, *rest]
        for winner, *rest in conversions.pad_before(deal.match, deal)
    ]
    moves, dealer = conversions.moves_text(state), deal.dealer ^ state.turn
    known = reseated(deal, swapped=state.turn != PLAYER)
    return Posed(deal.match.rules, pad, dealer, deal.deck, moves, "", mistake.pk, known)


def begin(visitor_id: str, course: str) -> str:
    """Set a puzzle of this course, unless one is unanswered. Return the table's match id."""
    profile = queries.profile_of(visitor_id)
    if profile and profile.course == course and not profile.answer:
        return profile.match_id
    if course == MISTAKES:
        scan_some(visitor_id)
    try:
        if profile is None:
            return _first(visitor_id, course)
        return _pose(find(visitor_id, profile.match_id), profile, course).match.pk
    except StaleError:
        # The same press came twice, and the other has set the table.
        if (profile := queries.profile_of(visitor_id)) is None:
            raise
        return profile.match_id


def next_puzzle(seated: SeatedMatch) -> SeatedMatch:
    profile = queries.profile_at(seated.match)
    if not profile.answer:
        raise RefusedError(PUZZLE_NOT_ANSWERED)
    return _pose(seated, profile, profile.course)


def _first(visitor_id: str, course: str) -> str:
    skill = Skill()
    posed = choose(visitor_id, course, skill.rating)
    match, seat = Match(kind=KIND, series=new_token()), Seat(index=PLAYER)
    seat.visitor_id, deal = visitor_id, Deal(match=match)
    profile = PuzzleProfile(visitor_id=visitor_id, match=match, **skill._asdict())
    _lay_out(posed, course, match, deal, profile)
    with unless_overtaken():
        matches.save_new(matches.against_computer(seat, LEVEL, deal))
        profile.save(force_insert=True)
    return match.pk


def _pose(seated: SeatedMatch, profile: PuzzleProfile, course: str) -> SeatedMatch:
    match, seat, deal = seated.match, seated.seat, seated.dealt
    _lay_out(choose(profile.visitor_id, course, profile.rating), course, match, deal, profile)
    seat.order = ""
    with unless_overtaken():
        commit(match, "rules", "pad")
        deal.save(update_fields=["number", "dealer", "deck", "moves", "habits"])
        profile.save(update_fields=["course", "puzzle", "mistake", "answer", "posed"])
        save_seat(seat, "order")
    return replace(seated)


def _lay_out(posed: Posed, course: str, match: Match, deal: Deal, profile: PuzzleProfile) -> None:
    match.rules, match.pad, deal.number = posed.rules, posed.pad, len(posed.pad) + 1
    deal.dealer, deal.deck, deal.moves = posed.dealer, posed.deck, posed.moves
    deal.habits = posed.habits
    profile.course, profile.puzzle, profile.mistake_id = course, posed.puzzle, posed.mistake_id
    profile.answer, profile.posed = "", profile.posed + 1


def answer(seated: SeatedMatch, move: Move) -> SeatedMatch:
    """Only the first counts: it raises the version, and so makes every other stale."""
    profile = queries.profile_at(seated.match)
    if profile.answer:
        raise RefusedError(PUZZLE_ANSWERED)
    if refusal := seated.view.refusal(move):
        raise illegal_move(refusal)
    profile.answer, profile.right = str(move.plain), move.plain in right_moves(seated.view)
    with unless_overtaken():
        commit(seated.match)
        if profile.puzzle:
            _rate(profile)
        elif profile.mistake_id:
            note_answer(profile.mistake_id, profile.right)
        profile.save(update_fields=["answer", "right", "rating", "doubt", "gain"])
        save_seat(seated.seat)
    return seated


def _rate(profile: PuzzleProfile) -> None:
    if Answer.objects.filter(visitor=profile.visitor_id, puzzle=profile.puzzle).exists():
        # It was answered on another device, before the two were linked.
        profile.gain = 0
        return
    known = shipped().get(profile.puzzle)
    guess = Skill(known.difficulty) if known else Skill()
    puzzle, _ = PuzzleRating.objects.select_for_update().get_or_create(
        pk=profile.puzzle, defaults=guess._asdict()
    )
    mine, its = Skill(profile.rating, profile.doubt), Skill(puzzle.rating, puzzle.doubt)
    if profile.right:
        after, its = ratings.after_contest(mine, its)
    else:
        its, after = ratings.after_contest(its, mine)
    puzzle.rating, puzzle.doubt = its
    puzzle.save()
    profile.rating, profile.doubt = after
    profile.gain = round(after.rating) - round(mine.rating)
    Answer.objects.create(
        visitor_id=profile.visitor_id,
        puzzle=profile.puzzle,
        move=profile.answer,
        right=profile.right,
        rating=after.rating,
    )


def merge(rows: QuerySet[PuzzleProfile], field: str, kept: Visitor) -> None:
    """The rating that is in less doubt stands, with its table."""
    both = (rows | PuzzleProfile.objects.filter(visitor=kept)).order_by("doubt", "pk")
    Match.objects.filter(pk__in=list(both.values_list("match", flat=True))[1:]).delete()
    rows.update(visitor=kept)
