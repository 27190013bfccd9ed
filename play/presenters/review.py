"""A finished hand, step by step, with both hands open and the coach's notes."""

from functools import lru_cache
from typing import NamedTuple

from engine.card import Card
from engine.coach.luck import luck
from engine.coach.review import Mistake, mistakes
from engine.moves import Action, Move
from engine.round import Round
from engine.view import view_of
from play.presenters.charts import Chart, chart
from play.presenters.showdown import Showdown, Spread, showdown, spread
from play.storage import conversions
from play.storage.sitting import Sitting
from play.wording import coach, moves, players
from play.wording import review as words

COSTLIEST = 3


class Note(NamedTuple):
    step: int
    played: str
    reason: str
    cost: str


class Discard(NamedTuple):
    label: str
    taken: bool


class Review(NamedTuple):
    match_id: str
    number: int
    step: int
    previous_step: int
    last_step: int
    practice: bool
    spreads: tuple[Spread, Spread]
    looks: dict[Card | str, str]
    """What is marked, on a card or on "stock": the last card drawn, the next move, a better one."""
    better: str
    discards: list[Discard]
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


@lru_cache(maxsize=256)
def _mistakes(state: Round, seat: int, score: tuple[int, int]) -> list[Mistake]:
    """Kept, because every step of a review shows them."""
    return mistakes(state, seat, score)


def cost_of_mistakes(sitting: Sitting) -> float:
    found = _mistakes(sitting.state, sitting.seat.index, sitting.before.score)
    return sum(each.cost for each in found)


def review(sitting: Sitting, step: int) -> Review:
    deal, final, me = sitting.dealt, sitting.state, sitting.seat.index
    them, states = players.opponent(sitting.other), final.history()
    step = min(max(step, 0), len(final.events))
    now, result = states[step], conversions.result_of(deal)
    ending = showdown(result, deal.ender == me, them)
    found = _mistakes(final, me, sitting.before.score)
    better = next((each.better.move for each in found if each.step == step), None)
    theirs, mine = (view_of(now, seat) for seat in (1 - me, me))

    def sentence(place: int) -> str:
        return moves.told((final.events[place],), me, them)

    def note(mistake: Mistake) -> Note:
        reason = coach.reason_text(mistake.better.reason)
        played = moves.decision(final.events[mistake.step])
        return Note(mistake.step, played, reason, f"{mistake.cost:.0f}")

    decisions = [at for at, event in enumerate(final.events) if event.seat == me]
    counts = [[view_of(state, seat).deadwood for state in states] for seat in (me, 1 - me)]
    lines = [("mine", players.you(), counts[0]), ("theirs", them, counts[1])]
    return Review(
        match_id=deal.match_id,
        number=deal.number,
        step=step,
        previous_step=max(step - 1, 0),
        last_step=len(final.events),
        practice=not sitting.match.traits.listed,
        spreads=ending.spreads
        if now.over
        else (
            spread(them, False, theirs.arrangement)._replace(deadwood=theirs.deadwood),
            spread(players.you(), True, mine.arrangement)._replace(deadwood=mine.deadwood),
        ),
        looks=_looks(final, now, me, better),
        better=words.better(better) if better else "",
        discards=_discards(states[0].pile[0], now),
        top=now.pile[-1] if now.pile else None,
        stock_count=now.stock_count,
        told=sentence(step - 1) if step else words.the_deal(),
        coming="" if now.over else sentence(step),
        retry_step=next((at for at in decisions if at >= step), max(decisions, default=None)),
        showdown=ending,
        summary=_summary(final, me, them, ending, found),
        notes=[note(mistake) for mistake in found[:COSTLIEST]],
        chart=chart(
            words.chart_description(counts[0], counts[1], them), lines, words.chart_ends(), step
        ),
        hinted=deal.hinted,
    )


def _looks(final: Round, now: Round, me: int, better: Move | None) -> dict[Card | str, str]:
    def place(action: Action, card: Card | None) -> Card | str | None:
        if action is Action.DRAW:
            return "stock"
        if action is Action.TAKE:
            return now.pile[-1]
        return card if action in (Action.DISCARD, Action.KNOCK) else None

    marked: list[tuple[Card | str | None, str]] = []
    if now.events and now.events[-1].action in (Action.DRAW, Action.TAKE):
        marked.append((now.events[-1].card, "drawn"))
    if not now.over and (coming := final.events[len(now.events)]).seat == me:
        marked.append((place(coming.action, coming.card), "played"))
    if better:
        marked.append((place(better.action, better.card), "better"))
    return {where: look for where, look in marked if where is not None}


def _discards(upcard: Card, now: Round) -> list[Discard]:
    """Every card that has lain face up on the pile, oldest first."""
    shown = [Discard(upcard.label, False)]
    for _, action, card in now.events:
        if action is Action.DISCARD and card is not None:
            shown.append(Discard(card.label, False))
        elif action is Action.TAKE:
            shown[-1] = shown[-1]._replace(taken=True)
    return shown


def _summary(final: Round, me: int, them: str, ending: Showdown, found: list[Mistake]) -> str:
    if found:
        cost = sum(each.cost for each in found)
        return words.mistakes(len(found), cost, all_shown=len(found) <= COSTLIEST)
    if ending.won or not ending.knocker:
        return words.no_mistakes()
    return words.lost_without_mistakes(luck(final, me), luck(final, 1 - me), them)
