"""Puzzles. A visitor has one puzzle table, on which each puzzle takes the last one's place.

An answer is judged and never played, so the deal never finishes, and nothing opens its deck.
"""

from dataclasses import replace
from heapq import nsmallest
from random import Random
from typing import Any, NamedTuple

from django.db.models import QuerySet

from engine.moves import Move
from engine.puzzles import right_moves, shipped
from engine.puzzles.store import RULES
from play.models import Answer, Deal, Kind, Match, PuzzleRating, Seat, Solver, Visitor, new_token
from play.models.puzzles import MISTAKES
from play.queries import puzzles
from play.queries.seats import find
from play.services import matches, mistakes, ratings
from play.services.commits import commit, save_seat
from play.services.ratings import Skill
from play.services.refusals import RefusedError, StaleError, Why, unless_overtaken
from play.storage import conversions
from play.storage.sitting import Sitting

SOLVER, LEVEL = 0, "expert"
EASIER_BY = 100
"""The ratings expect a puzzle this far below the player to be solved about three times in five."""
CHOICE = 20
"""The next puzzle is any of this many that suit best, so that no two people share a path."""
RNG = Random()


class Posed(NamedTuple):
    """A position, with the solver in seat 0."""

    rules: dict[str, Any]
    pad: list[list[Any]]
    """Earlier hands, which give the score."""
    dealer: int
    deck: str
    moves: str
    puzzle: str = ""
    mistake_id: int | None = None


def choose(visitor_id: str | None, course: str, rating: float) -> Posed:
    if course == MISTAKES:
        return _own_mistake(visitor_id)
    left = puzzles.unanswered(visitor_id, course)
    if not left:
        raise RefusedError(Why.NO_PUZZLE_LEFT)
    suited = nsmallest(CHOICE, left, key=lambda name: abs(left[name] - rating + EASIER_BY))
    puzzle = shipped()[RNG.choice(suited)]
    pad = [[seat ^ puzzle.seat, points, "knock", 1] for seat, points in enumerate(puzzle.score)]
    rules = conversions.rules_json(RULES)
    return Posed(rules, pad, puzzle.dealer ^ puzzle.seat, puzzle.deck, puzzle.moves, puzzle.id)


def _own_mistake(visitor_id: str | None) -> Posed:
    if visitor_id is None or (mistake := puzzles.next_mistake(visitor_id)) is None:
        raise RefusedError(Why.NO_MISTAKE_DUE)
    deal = mistake.sifting.deal
    state = conversions.round_of(deal, conversions.rules_of(deal.match)).history()[mistake.step]
    pad = [
        [None if winner is None else winner ^ state.turn, *rest]
        for winner, *rest in conversions.pad_before(deal.match, deal)
    ]
    moves = conversions.moves_text(state)
    return Posed(deal.match.rules, pad, deal.dealer ^ state.turn, deal.deck, moves, "", mistake.pk)


def begin(visitor_id: str, course: str) -> str:
    """The visitor's table, with a puzzle of this course on it. One that is waiting there stays."""
    solver = puzzles.solver_of(visitor_id)
    if solver and solver.course == course and not solver.answer:
        return solver.match_id
    if course == MISTAKES:
        mistakes.sift_some(visitor_id)
    try:
        if solver is None:
            return _first(visitor_id, course)
        return _pose(find(visitor_id, solver.match_id), solver, course).match.pk
    except StaleError:
        # The same press came twice, and the other has set the table.
        if (solver := puzzles.solver_of(visitor_id)) is None:
            raise
        return solver.match_id


def next_puzzle(sitting: Sitting) -> Sitting:
    solver = puzzles.solver_at(sitting.match)
    if not solver.answer:
        raise RefusedError(Why.PUZZLE_NOT_ANSWERED)
    return _pose(sitting, solver, solver.course)


def _first(visitor_id: str, course: str) -> str:
    skill = Skill()
    posed = choose(visitor_id, course, skill.rating)
    match, seat = Match(kind=Kind.PUZZLE, series=new_token()), Seat(index=SOLVER)
    seat.visitor_id, deal = visitor_id, Deal(match=match)
    solver = Solver(visitor_id=visitor_id, match=match, **skill._asdict())
    _lay_out(posed, course, match, deal, solver)
    with unless_overtaken():
        matches.save_new(matches.against_computer(seat, LEVEL, deal))
        solver.save(force_insert=True)
    return match.pk


def _pose(sitting: Sitting, solver: Solver, course: str) -> Sitting:
    match, seat, deal = sitting.match, sitting.seat, sitting.dealt
    _lay_out(choose(solver.visitor_id, course, solver.rating), course, match, deal, solver)
    seat.order = ""
    with unless_overtaken():
        commit(match, "rules", "pad")
        deal.save(update_fields=["number", "dealer", "deck", "moves"])
        solver.save(update_fields=["course", "puzzle", "mistake", "answer", "posed"])
        save_seat(seat, "order")
    return replace(sitting)


def _lay_out(posed: Posed, course: str, match: Match, deal: Deal, solver: Solver) -> None:
    match.rules, match.pad, deal.number = posed.rules, posed.pad, len(posed.pad) + 1
    deal.dealer, deal.deck, deal.moves = posed.dealer, posed.deck, posed.moves
    solver.course, solver.puzzle, solver.mistake_id = course, posed.puzzle, posed.mistake_id
    solver.answer, solver.posed = "", solver.posed + 1


def answer(sitting: Sitting, move: Move) -> Sitting:
    """Only the first counts: it raises the version, and so makes every other stale."""
    solver = puzzles.solver_at(sitting.match)
    if solver.answer:
        raise RefusedError(Why.PUZZLE_ANSWERED)
    if refusal := sitting.view.refusal(move):
        raise RefusedError(refusal)
    solver.answer, solver.right = str(move.plain), move.plain in right_moves(sitting.view)
    with unless_overtaken():
        commit(sitting.match)
        if solver.puzzle:
            _rate(solver)
        elif solver.mistake_id:
            mistakes.answered(solver.mistake_id, solver.right)
        solver.save(update_fields=["answer", "right", "rating", "doubt", "gain"])
        save_seat(sitting.seat)
    return sitting


def _rate(solver: Solver) -> None:
    if Answer.objects.filter(visitor=solver.visitor_id, puzzle=solver.puzzle).exists():
        # It was answered on another device, before the two were linked.
        solver.gain = 0
        return
    known = shipped().get(solver.puzzle)
    guess = Skill(known.difficulty) if known else Skill()
    puzzle, _ = PuzzleRating.objects.select_for_update().get_or_create(
        pk=solver.puzzle, defaults=guess._asdict()
    )
    mine, its = Skill(solver.rating, solver.doubt), Skill(puzzle.rating, puzzle.doubt)
    if solver.right:
        after, its = ratings.after_contest(mine, its)
    else:
        its, after = ratings.after_contest(its, mine)
    puzzle.rating, puzzle.doubt = its
    puzzle.save()
    solver.rating, solver.doubt = after
    solver.gain = round(after.rating) - round(mine.rating)
    Answer.objects.create(
        visitor_id=solver.visitor_id,
        puzzle=solver.puzzle,
        move=solver.answer,
        right=solver.right,
        rating=after.rating,
    )


def merge(rows: QuerySet[Solver], field: str, kept: Visitor) -> None:
    """The rating that is in less doubt stands, with its table."""
    both = (rows | Solver.objects.filter(visitor=kept)).order_by("doubt", "pk")
    Match.objects.filter(pk__in=list(both.values_list("match", flat=True))[1:]).delete()
    rows.update(visitor=kept)
