"""A puzzle at the table. Nothing here asks the coach until the answer has been stored."""

from typing import NamedTuple

from django.urls import reverse

from engine.card import Card
from engine.coach.analysis import analyse
from engine.coach.judge import MISTAKE
from engine.coach.merits import merit
from engine.coach.reasons import explain
from engine.moves import Move, parse_move
from engine.puzzles import Theme, shipped
from engine.view import View
from play.analysis import wording as analysis_words
from play.analysis.presenters.addresses import analysis_address
from play.models import PuzzleProfile, Seat
from play.models.puzzles import MISTAKE_RETURNS_AFTER
from play.puzzles import wording as words
from play.review.wording import hand as hand_words
from play.site.wording import site
from play.site.wording.numbers import tenths
from play.table.presenters.felt import Button
from play.table.presenters.parts import Link, Piece, Table
from play.table.presenters.showdown import Spread, held
from play.table.presenters.table import tell_moves
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch
from play.table.wording import coach, players
from play.table.wording import rules as rules_words

CHART_WIDTH, CHART_HEIGHT = 300, 60
SAMPLE_HAND = ("2S", "3S", "4S", "JC", "JD", "JH", "8H", "7C", "5D", "AC")
THEME_CARDS = {
    Theme.DRAW: ("", "7H"),
    Theme.DISCARD: ("KS", "QD", "9C"),
    Theme.KNOCK: ("AH", "2C", "4D"),
    Theme.WALL: ("", ""),
}
"""Ornaments for the page where puzzles are chosen. A blank is a card face down."""


class Story(NamedTuple):
    score: str
    rules: str
    moves: tuple[str, ...]


class MoveRow(NamedTuple):
    move: str
    deadwood: int
    cost: str
    right: bool
    played: bool


class Solution(NamedTuple):
    right: bool
    verdict: str
    reason: str
    merit: str
    """Empty where the reason has said it."""
    standing: str
    hand: Spread
    looks: dict[Card, str]
    top: Card | None
    """The card on offer, where the choice was whether to take it."""
    options: tuple[MoveRow, ...]
    links: tuple[Link, ...]
    buttons: tuple[Button, ...]


class ThemeRow(NamedTuple):
    course: str
    name: str
    right: int
    answered: int
    cards: tuple[str, ...]


class Trend(NamedTuple):
    description: str
    points: str


def name_opponent(shown: Table, seated: SeatedMatch, real: Seat | None) -> None:
    """The computer holds the other seat of every puzzle, but an own mistake was made elsewhere."""
    them, before = players.opponent(real) if real else hand_words.opponent(), shown.moves
    tell_moves(shown, seated, them)
    renamed = dict(zip(before, shown.moves, strict=True))
    shown.news = tuple(renamed.get(it, it) for it in shown.news)
    if shown.bar:
        shown.bar = shown.bar._replace(them=them)


def customise_table(
    shown: Table, seated: SeatedMatch, profile: PuzzleProfile, rating: float | None, more: bool
) -> None:
    """`rating` is the puzzle's, and `more` whether another can follow it."""
    view, own = seated.view, not profile.puzzle
    story = Story(words.score(view), rules_words.title(view.rules), shown.moves)
    shown.own_pad, shown.moves = Piece("puzzles/story.html", story), ()
    shown.stylesheet, shown.title = "puzzles/puzzle.css", site.title(words.heading(own))
    shown.round = f"{seated.match.pk}/{profile.posed}"
    if shown.bar:
        shown.bar = shown.bar._replace(
            label=words.label(own),
            drawer=words.label(own),
            detail=story.rules,
            leave=reverse("puzzles"),
            level="",
            emblem="puzzle",
        )
    if not profile.answer:
        if shown.play:
            shown.play = shown.play._replace(discards=words.discards(view))
        if seated.picked is None:
            score = story.score if any(view.score) else ""
            shown.news = (*words.discards(view).splitlines(), *shown.news)
            shown.say(site.aloud(score, words.known(view), words.question(view)))
            shown.announced_on_arrival = True
        return
    solution = _solution(view, profile, rating, more)
    shown.play, shown.own_felt = None, Piece("puzzles/solution.html", solution)
    shown.phase, shown.cue = "over", "gin" if profile.right else ""
    shown.announcement = site.aloud(
        solution.verdict, solution.reason, solution.merit, solution.standing
    )


def _solution(view: View, profile: PuzzleProfile, rating: float | None, more: bool) -> Solution:
    played, options = parse_move(profile.answer), analyse(view).options
    costs, best = {each.move: each.cost for each in options}, options[0].move
    right, wrong = (played, _tempting(profile)) if profile.right else (best, played)
    why, good = explain(view, right, wrong), merit(view, right)
    reason = site.aloud(
        coach.reason_in_full(why), "" if profile.right else words.lost(costs[played])
    )
    # Where the card was right and the knock was not, or the reverse, the card shows the fault.
    marked = [(played, "better")] if profile.right else [(best, "better"), (played, "played")]
    back = Button("back", "", words.back(), look="main", focus=True, href=reverse("puzzles"))
    onward = Button("next", "next", words.next_one(not profile.puzzle), look="main", focus=True)
    return Solution(
        right=profile.right,
        verdict=words.verdict(profile.right),
        reason=reason,
        merit="" if good.is_told_by(why) else words.merit(good),
        standing=_standing(profile, rating),
        hand=held(players.you(), True, view),
        looks={move.card: look for move, look in marked if move.card is not None},
        top=None if view.throwing else view.pile[-1],
        options=tuple(
            MoveRow(
                analysis_words.move(each, view),
                each.deadwood,
                tenths(each.cost),
                each.cost < MISTAKE,
                each.move == played,
            )
            for each in options
        ),
        links=_links(view, profile),
        buttons=(onward if more else back,),
    )


def _tempting(profile: PuzzleProfile) -> Move | None:
    """The wrong move that a right answer is set beside."""
    if profile.mistake:
        deal = profile.mistake.scan.deal
        return conversions.moves_of(deal)[profile.mistake.step]
    return puzzle.tempting if (puzzle := shipped().get(profile.puzzle)) else None


def _standing(profile: PuzzleProfile, rating: float | None) -> str:
    if not profile.puzzle:
        return words.put_right() if profile.right else words.returns(MISTAKE_RETURNS_AFTER.days)
    its = "" if rating is None else words.puzzle_rated(rating)
    return site.aloud(words.rated(profile.rating, profile.gain), its)


def _links(view: View, profile: PuzzleProfile) -> tuple[Link, ...]:
    links = [Link(words.analyse(), analysis_address(view))]
    if profile.mistake:
        deal = profile.mistake.scan.deal
        review = reverse("review", args=[deal.match_id, deal.number])
        links.append(Link(words.real_hand(), f"{review}?step={profile.mistake.step}"))
    return tuple(links)


def theme_rows(answers: dict[Theme, list[bool]]) -> list[ThemeRow]:
    return [
        ThemeRow(it, words.theme(it), sum(some), len(some), THEME_CARDS[it])
        for it, some in answers.items()
    ]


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
