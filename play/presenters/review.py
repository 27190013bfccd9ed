"""A finished round, step by step, with both hands open and the coach's notes."""

from functools import lru_cache
from typing import NamedTuple

from engine.card import Card
from engine.coach.luck import luck
from engine.coach.review import Mistake, mistakes
from engine.moves import Action
from engine.round import Event
from engine.round import Round as State
from engine.view import view_of
from play import stored
from play.presenters import words
from play.presenters.charts import Chart, chart
from play.presenters.showdown import Showdown, Spread, showdown, spread
from play.sitting import Sitting

COSTLIEST = 3


class Note(NamedTuple):
    step: int
    played: str
    reason: str
    cost: str


class Review(NamedTuple):
    match_id: str
    number: int
    step: int
    previous_step: int
    last_step: int
    practice: bool
    spreads: tuple[Spread, Spread]
    moved: Card | None
    top: Card | None
    stock_count: int
    told: str
    coming: str
    retry_step: int | None
    """My first decision from this step on, or failing that my last."""
    showdown: Showdown
    summary: str
    notes: list[Note]
    chart: Chart
    hinted: bool
    swap_label: str


@lru_cache(maxsize=256)
def _mistakes(state: State, seat: int, score: tuple[int, int]) -> list[Mistake]:
    """Kept, because every step of a review shows them."""
    return mistakes(state, seat, score)


def review(sitting: Sitting, step: int) -> Review:
    round_, final, me = sitting.dealt, sitting.state, sitting.seat.index
    them, states = words.opponent(sitting.other), final.history()
    step = min(max(step, 0), len(final.events))
    now, result = states[step], stored.result_of(round_)
    ending = showdown(result, round_.ender == me, them)
    found = _mistakes(final, me, sitting.score)
    theirs, mine = (view_of(now, seat) for seat in (1 - me, me))

    def sentence(place: int) -> str:
        event = final.events[place]
        return f"{words.YOU if event.seat == me else them} {words.deed(event)}"

    decisions = [at for at, event in enumerate(final.events) if event.seat == me]
    counts = [[view_of(state, seat).deadwood for state in states] for seat in (me, 1 - me)]
    lines = [("mine", words.YOU, counts[0]), ("theirs", them, counts[1])]
    description = "; ".join(f"{who}: deadwood from {c[0]} to {c[-1]}" for _, who, c in lines)
    return Review(
        match_id=round_.match_id,
        number=round_.number,
        step=step,
        previous_step=max(step - 1, 0),
        last_step=len(final.events),
        practice=bool(sitting.match.practice_of),
        spreads=ending.spreads
        if now.over
        else (
            spread(them, False, theirs.arrangement)._replace(deadwood=theirs.deadwood),
            spread(words.YOU, True, mine.arrangement)._replace(deadwood=mine.deadwood),
        ),
        moved=now.events[-1].card if step else None,
        top=now.pile[-1] if now.pile else None,
        stock_count=now.stock_count,
        told=sentence(step - 1) if step else "The deal",
        coming="" if now.over else sentence(step),
        retry_step=next((at for at in decisions if at >= step), max(decisions, default=None)),
        showdown=ending,
        summary=_summary(final, me, them, ending, found),
        notes=[
            Note(
                each.step, _chosen(final.events[each.step]), each.better.reason, f"{each.cost:.0f}"
            )
            for each in found[:COSTLIEST]
        ],
        chart=chart(description, lines, ("Deal", "End"), step),
        hinted=round_.hinted,
        swap_label="their" if sitting.with_friend else "the computer’s",
    )


def _chosen(event: Event) -> str:
    """The decision as it was made: which card a draw brought is hindsight."""
    drew = event.action is Action.DRAW
    return "You drew from the stock" if drew else f"You {words.deed(event)}"


def _summary(final: State, me: int, them: str, ending: Showdown, found: list[Mistake]) -> str:
    if found:
        count = "One decision" if len(found) == 1 else f"{len(found)} decisions"
        shown = " These are the three costliest." * (len(found) > COSTLIEST)
        return f"{count} cost you about {sum(each.cost for each in found):.0f} points.{shown}"
    if ending.won or not ending.knocker:
        return "Well played: the coach found no mistakes."
    mine, theirs = luck(final, me), luck(final, 1 - me)
    return (
        "Well played, and lost to luck: the coach found no mistakes. "
        f"You were dealt {mine.deadwood_dealt} deadwood and {them} {theirs.deadwood_dealt}. "
        f"Draws that melded: yours {mine.melding_draws} of {mine.draws}, "
        f"theirs {theirs.melding_draws} of {theirs.draws}."
    )
