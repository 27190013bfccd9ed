"""The daily deal at the table, and its result. Par is read only for hands that are on the pad."""

from collections import Counter
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from django.urls import reverse

from play.models import DailyTry, Day, Deal, Match
from play.models.daily import PLAYER
from play.models.kinds import HANDS_A_DAY
from play.presenters.felt import Button
from play.presenters.parts import Ending, Link, Piece, Table
from play.presenters.review import Place, Review, cost_of_mistakes, review
from play.storage import conversions
from play.storage.played import PlayedHand
from play.storage.sitting import Sitting
from play.wording import daily as words
from play.wording import players, site
from play.wording.numbers import signed

CROWD = 20
"""How many must have finished before a player is placed among them."""
BARS, BAR_HEIGHT = 15, 60


class Hand(NamedTuple):
    number: int
    points: int
    par: int

    @property
    def lead(self) -> int:
        return self.points - self.par


class Line(NamedTuple):
    """A hand, or with no number the total."""

    number: int
    points: str
    par: str
    cost: int = 0


class Card(NamedTuple):
    """A player's score card."""

    day: date
    match_id: str
    hands: tuple[Line, ...]
    total: Line


class Bar(NamedTuple):
    left: int
    top: int
    height: int
    mine: bool


class Standing(NamedTuple):
    sentence: str
    bars: list[Bar]
    lowest: str
    highest: str


class Result(NamedTuple):
    headline: str
    verdict: str
    shared_line: str
    standing: Standing | None


def played(day: Day, match: Match) -> list[Hand]:
    both = zip(conversions.pad_of(match), day.hands, strict=False)
    return [Hand(at, line.won_by(PLAYER), hand.par) for at, (line, hand) in enumerate(both, 1)]


def card(day: Day, match: Match, costs: list[int] | None = None) -> Card:
    hands = played(day, match)
    costs = costs or [0] * len(hands)

    def line(number: int, some: list[Hand], cost: int) -> Line:
        points, par = sum(hand.points for hand in some), sum(hand.par for hand in some)
        return Line(number, signed(points), signed(par), cost)

    lines = (line(hand.number, [hand], cost) for hand, cost in zip(hands, costs, strict=False))
    return Card(day.date, match.pk, tuple(lines), line(0, hands, sum(costs)))


def dress(shown: Table, sitting: Sitting, day: Day) -> None:
    deal, hands = sitting.dealt, played(day, sitting.match)
    shown.own_pad = Piece("daily/side.html", card(day, sitting.match))
    result_page = reverse("daily-day", args=[day.date])
    if shown.bar:
        label = words.label(deal.number, HANDS_A_DAY)
        shown.bar = shown.bar._replace(label=label, detail="", leave=result_page, opens_pad=True)
    if deal.finished_at:
        hand = hands[deal.number - 1]
        shown.say(words.hand_beside_par(hand.points, hand.par))
        experts = reverse("daily-expert", args=[day.date, deal.number])
        shown.links += (Link(words.experts_play(), experts),)
    if sitting.at_the_end:
        points, par = sum(hand.points for hand in hands), sum(hand.par for hand in hands)
        headline, detail = words.against_par(points - par), words.day_beside_par(points, par)
        shown.ending = Ending(headline, detail, won=points >= par)
        shown.title = site.title(headline)
        shown.announcement = site.aloud(shown.announcement, headline, detail)
        see = Button(
            "see-result", "", words.see_result(), look="main", focus=True, href=result_page
        )
        shown.buttons = (see,)
        if points >= par:
            shown.cue = "win"


def costs(sitting: Sitting, finished: list[Deal]) -> list[int]:
    """Each hand's figure from its review, to the nearest point."""
    return [round(cost_of_mistakes(replace(sitting, deal=deal))) for deal in finished]


def result(tried: DailyTry, cost: int, scores: Counter[int], address: str) -> Result:
    hands = played(tried.day, tried.match)
    leads = [hand.lead for hand in hands]
    return Result(
        headline=words.against_par(sum(leads)),
        verdict=words.skill_and_luck(sum(leads), cost),
        shared_line=words.shared_line(tried.day_id, leads, cost, tried.late, address),
        standing=_standing(sum(hand.points for hand in hands), scores),
    )


def _standing(mine: int, scores: Counter[int]) -> Standing | None:
    if scores.total() < CROWD:
        return None
    lowest, highest = min(scores), max(scores)

    def place(score: int) -> int:
        return (score - lowest) * BARS // (highest - lowest + 1)

    people = Counter(map(place, scores.elements()))
    heights = {at: max(BAR_HEIGHT * many // max(people.values()), 2) for at, many in people.items()}
    bars = [
        Bar(at * 20, BAR_HEIGHT - tall, tall, at == place(mine)) for at, tall in heights.items()
    ]
    beaten = sum(many for score, many in scores.items() if score < mine)
    sentence = words.standing(beaten, scores[mine] - 1, scores.total() - 1)
    return Standing(sentence, bars, signed(lowest), signed(highest))


def experts_play(finished: Sitting, day: Day, place: Place) -> Review:
    """How Expert played the hand that this sitting has finished, as a review steps through it."""
    hand = day.hands[finished.dealt.number - 1]
    state = conversions.round_of(
        Deal(dealer=hand.dealer, deck=hand.deck, moves=hand.par_moves), finished.rules
    )
    played = PlayedHand(finished.before, state, state.result(), PLAYER)
    shown = review(played, players.opponent(finished.other), place)
    step, outcome = shown.place.step, played.result.outcome.value
    told = [words.par_move(it, it.seat == PLAYER, played.ended_in_gin) for it in state.events]
    theirs, experts = shown.spreads
    return shown._replace(
        spreads=(theirs, experts._replace(owner=words.in_your_seat())),
        told=told[step - 1] if step else shown.told,
        coming=told[step] if shown.coming else "",
        showdown=shown.showdown._replace(arithmetic=words.par_result(outcome, hand.par)),
    )
