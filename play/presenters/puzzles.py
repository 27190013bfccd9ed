"""A puzzle at the table. Nothing here asks the coach until the answer has been stored."""

from typing import NamedTuple

from django.urls import reverse

from engine.card import Card
from engine.coach.analysis import analyse
from engine.coach.judge import MISTAKE
from engine.moves import Move, parse_move
from engine.puzzles import Theme, shipped
from engine.view import View
from play.models import Seat, Solver
from play.models.puzzles import MISTAKE_RETURNS_AFTER
from play.presenters.addresses import analysis_address
from play.presenters.felt import Button
from play.presenters.parts import Link, Piece, Table
from play.presenters.showdown import Spread, held
from play.presenters.table import tell_moves
from play.storage import conversions
from play.storage.sitting import Sitting
from play.wording import analysis, coach, players, review, rules, site
from play.wording import puzzles as words
from play.wording.numbers import tenths

CHART_WIDTH, CHART_HEIGHT = 300, 60


class Story(NamedTuple):
    score: str
    rules: str
    moves: tuple[str, ...]


class Option(NamedTuple):
    move: str
    deadwood: int
    cost: str
    right: bool
    played: bool


class Solution(NamedTuple):
    right: bool
    verdict: str
    reason: str
    standing: str
    hand: Spread
    looks: dict[Card, str]
    top: Card | None
    """The card on offer, where the choice was whether to take it."""
    options: tuple[Option, ...]
    links: tuple[Link, ...]
    buttons: tuple[Button, ...]


class ThemeRow(NamedTuple):
    course: str
    name: str
    right: int
    answered: int


class Trend(NamedTuple):
    description: str
    points: str


def name_opponent(shown: Table, sitting: Sitting, real: Seat | None) -> None:
    """The computer holds the other seat of every puzzle, but an own mistake was made elsewhere."""
    them, before = players.opponent(real) if real else review.opponent(), shown.moves
    tell_moves(shown, sitting, them)
    renamed = dict(zip(before, shown.moves, strict=True))
    shown.news = tuple(renamed.get(it, it) for it in shown.news)
    if shown.bar:
        shown.bar = shown.bar._replace(them=them)


def dress(shown: Table, sitting: Sitting, solver: Solver, rating: float | None, more: bool) -> None:
    """`rating` is the puzzle's, and `more` whether another can follow it."""
    view, own = sitting.view, not solver.puzzle
    story = Story(words.score(view), rules.title(view.rules), shown.moves)
    shown.own_pad, shown.moves = Piece("puzzles/story.html", story), ()
    shown.stylesheet, shown.title = "css/puzzle.css", site.title(words.heading(own))
    shown.round = f"{sitting.match.pk}/{solver.posed}"
    if shown.bar:
        shown.bar = shown.bar._replace(
            label=words.label(own),
            detail=story.rules,
            leave=reverse("puzzles"),
            level="",
            emblem="puzzle",
        )
    if not solver.answer:
        if sitting.picked is None:
            score = story.score if any(view.score) else ""
            shown.say(site.aloud(score, words.known(view), words.question(view)))
        return
    solution = _solution(view, solver, rating, more)
    shown.play, shown.own_felt = None, Piece("puzzles/solution.html", solution)
    shown.phase, shown.cue = "over", "gin" if solver.right else ""
    shown.announcement = site.aloud(solution.verdict, solution.reason, solution.standing)


def _solution(view: View, solver: Solver, rating: float | None, more: bool) -> Solution:
    played, options = parse_move(solver.answer), analyse(view).options
    costs, best = {each.move: each.cost for each in options}, options[0].move
    if solver.right:
        reason = coach.advice(view, played, _tempting(solver))
    else:
        reason = site.aloud(coach.advice(view, best, played), words.lost(costs[played]))
    # Where the card was right and the knock was not, or the reverse, the card shows the fault.
    marked = [(played, "better")] if solver.right else [(best, "better"), (played, "played")]
    back = Button("back", "", words.back(), look="main", focus=True, href=reverse("puzzles"))
    onward = Button("next", "next", words.next_one(not solver.puzzle), look="main", focus=True)
    return Solution(
        right=solver.right,
        verdict=words.verdict(solver.right),
        reason=reason,
        standing=_standing(solver, rating),
        hand=held(players.you(), True, view),
        looks={move.card: look for move, look in marked if move.card is not None},
        top=None if view.throwing else view.pile[-1],
        options=tuple(
            Option(
                analysis.move(each, view),
                each.deadwood,
                tenths(each.cost),
                each.cost < MISTAKE,
                each.move == played,
            )
            for each in options
        ),
        links=_links(view, solver),
        buttons=(onward if more else back,),
    )


def _tempting(solver: Solver) -> Move | None:
    """The wrong move that a right answer is set beside."""
    if solver.mistake:
        deal = solver.mistake.sifting.deal
        return conversions.moves_of(deal)[solver.mistake.step]
    return puzzle.tempting if (puzzle := shipped().get(solver.puzzle)) else None


def _standing(solver: Solver, rating: float | None) -> str:
    if not solver.puzzle:
        return words.put_right() if solver.right else words.returns(MISTAKE_RETURNS_AFTER.days)
    its = "" if rating is None else words.puzzle_rated(rating)
    return site.aloud(words.rated(solver.rating, solver.gain), its)


def _links(view: View, solver: Solver) -> tuple[Link, ...]:
    links = [Link(words.analyse(), analysis_address(view))]
    if solver.mistake:
        deal = solver.mistake.sifting.deal
        review = reverse("review", args=[deal.match_id, deal.number])
        links.append(Link(words.real_hand(), f"{review}?step={solver.mistake.step}"))
    return tuple(links)


def theme_rows(answers: dict[Theme, list[bool]]) -> list[ThemeRow]:
    return [ThemeRow(it, words.theme(it), sum(some), len(some)) for it, some in answers.items()]


def trend(ratings: list[float]) -> Trend | None:
    """A line of the latest ratings, once there are enough to make one."""
    if len(ratings) < 3:
        return None
    low, span = min(ratings), max(max(ratings) - min(ratings), 1)
    points = (
        f"{CHART_WIDTH * at / (len(ratings) - 1):.0f},{CHART_HEIGHT * (1 - (it - low) / span):.0f}"
        for at, it in enumerate(ratings)
    )
    return Trend(words.chart_description(round(ratings[0]), round(ratings[-1])), " ".join(points))
