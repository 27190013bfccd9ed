"""The daily deal at the table, its result and its calendar. Par is read only for finished hands."""

from calendar import Calendar
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from django.urls import reverse

from play.daily import HANDS_A_DAY
from play.daily import wording as words
from play.models import DailyTry, Day, Deal, Match
from play.models.daily import PLAYER
from play.review.presenters.hand import Place, Review, cost_of_mistakes, review
from play.review.storage import PlayedHand
from play.site.presenters.parts import Waiting
from play.site.wording import site
from play.site.wording.numbers import signed
from play.table.presenters.felt import Button
from play.table.presenters.parts import Ending, Link, Piece, Table
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch
from play.table.wording import players

CROWD = 20
"""How many must have finished before a player is placed among them."""
BARS, BAR_HEIGHT = 15, 60


class Square(NamedTuple):
    day: date
    look: str
    spoken: str = ""
    """Empty for a day that cannot be opened."""
    mark: str = ""


class Month(NamedTuple):
    first: date
    weekdays: list[date]
    weeks: list[list[Square | None]]
    earlier: date | None
    later: date | None


def month(first: date, tries: Iterable[DailyTry], span: tuple[date, date], oldest: date) -> Month:
    """`span` is the first and last day that can be begun, and `oldest` the first that is shown."""
    by_day, today = {tried.day_id: tried for tried in tries}, span[1]

    def square(day: date) -> Square:
        tried = by_day.get(day)
        if tried is None and not span[0] <= day <= today:
            return Square(day, "shut")
        if tried is None or not tried.match.ended:
            spoken = words.in_the_calendar(day, None, tried is not None, late=False)
            return Square(day, "begun" if tried else "unplayed", spoken, "…" if tried else "")
        lead = sum(hand.lead for hand in played(tried.day, tried.match))
        spoken = words.in_the_calendar(day, lead, True, tried.late)
        return Square(day, "late" if tried.late else "played", spoken, signed(lead))

    weeks = Calendar().monthdatescalendar(first.year, first.month)
    before, after = first - timedelta(1), (first + timedelta(31)).replace(day=1)
    return Month(
        first,
        weeks[0],
        [[square(day) if day.month == first.month else None for day in week] for week in weeks],
        before if before >= oldest else None,
        after if after <= today else None,
    )


class HandBesidePar(NamedTuple):
    number: int
    points: int
    par: int

    @property
    def lead(self) -> int:
        return self.points - self.par


class ScoreLine(NamedTuple):
    """A hand, or with no number the total."""

    number: int
    points: str
    par: str
    cost: int = 0


class ScoreCard(NamedTuple):
    """A player's score card."""

    day: date
    match_id: str
    hands: tuple[ScoreLine, ...]
    total: ScoreLine


class Bar(NamedTuple):
    left: int
    top: int
    height: int
    mine: bool


class Placing(NamedTuple):
    sentence: str
    bars: list[Bar]
    lowest: str
    highest: str


class Result(NamedTuple):
    headline: str
    verdict: str
    shared_line: str
    standing: Placing | None


def played(day: Day, match: Match) -> list[HandBesidePar]:
    both = zip(conversions.pad_of(match), day.hands, strict=False)
    return [
        HandBesidePar(at, line.won_by(PLAYER), hand.par) for at, (line, hand) in enumerate(both, 1)
    ]


def gaps(tried: DailyTry | None) -> list[str]:
    """Each hand's gap to par, or nothing for one that is still to play."""
    done = [signed(hand.lead) for hand in played(tried.day, tried.match)] if tried else []
    return done + [""] * (HANDS_A_DAY - len(done))


def card(day: Day, match: Match, costs: list[int] | None = None) -> ScoreCard:
    hands = played(day, match)
    costs = costs or [0] * len(hands)

    def line(number: int, some: list[HandBesidePar], cost: int) -> ScoreLine:
        points, par = sum(hand.points for hand in some), sum(hand.par for hand in some)
        return ScoreLine(number, signed(points), signed(par), cost)

    lines = (line(hand.number, [hand], cost) for hand, cost in zip(hands, costs, strict=False))
    return ScoreCard(day.date, match.pk, tuple(lines), line(0, hands, sum(costs)))


def customise_table(shown: Table, seated: SeatedMatch, day: Day) -> None:
    deal, hands = seated.dealt, played(day, seated.match)
    shown.own_pad = Piece("daily/side.html", card(day, seated.match))
    result_page = reverse("daily-day", args=[day.date])
    if shown.bar:
        label = words.label(deal.number, HANDS_A_DAY)
        shown.bar = shown.bar._replace(label=label, detail="", leave=result_page, opens_pad=True)
    if deal.finished_at:
        hand = hands[deal.number - 1]
        shown.say(words.hand_beside_par(hand.points, hand.par))
        experts = reverse("daily-expert", args=[day.date, deal.number])
        shown.links += (Link(words.experts_play(), experts),)
    if seated.at_the_end:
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


def waiting(match: Match) -> Waiting:
    left = HANDS_A_DAY - len(conversions.pad_of(match))
    return Waiting("calendar", *words.unfinished(left), reverse("table", args=[match.pk]))


def costs(seated: SeatedMatch, finished: list[Deal]) -> list[int]:
    """Each hand's figure from its review, to the nearest point."""
    return [round(cost_of_mistakes(replace(seated, deal=deal))) for deal in finished]


def result(tried: DailyTry, cost: int, scores: Counter[int], address: str) -> Result:
    hands = played(tried.day, tried.match)
    leads = [hand.lead for hand in hands]
    return Result(
        headline=words.against_par(sum(leads)),
        verdict=words.skill_and_luck(sum(leads), cost),
        shared_line=words.shared_line(tried.day_id, leads, cost, tried.late, address),
        standing=_standing(sum(hand.points for hand in hands), scores),
    )


def _standing(mine: int, scores: Counter[int]) -> Placing | None:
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
    return Placing(sentence, bars, signed(lowest), signed(highest))


def experts_play(finished: SeatedMatch, day: Day, place: Place) -> Review:
    """How Expert played the hand that the player has finished, as a review steps through it."""
    hand = day.hands[finished.dealt.number - 1]
    state = conversions.round_of(
        Deal(dealer=hand.dealer, deck=hand.deck, moves=hand.par_moves), finished.rules
    )
    played = PlayedHand(finished.before, state, state.result(), PLAYER)
    shown = review(played, players.opponent(finished.other), place)
    step, outcome = shown.place.step or 0, played.result.outcome.value
    told = [words.par_move(it, it.seat == PLAYER, played.ended_in_gin) for it in state.events]
    theirs, experts = shown.spreads
    return shown._replace(
        spreads=(theirs, experts._replace(owner=words.in_your_seat())),
        told=told[step - 1] if step else shown.told,
        coming=told[step] if shown.coming else "",
        showdown=shown.showdown._replace(arithmetic=words.par_result(outcome, hand.par)),
    )
