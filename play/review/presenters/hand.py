"""A finished hand, step by step, with both hands open and the coach's notes."""

from datetime import datetime
from typing import NamedTuple

from engine.card import Card
from engine.coach.luck import luck
from engine.coach.review import Mistake
from engine.moves import Action, Move
from engine.round import Round
from engine.scoring import Outcome
from engine.view import view_of
from play.analysis.presenters.addresses import analysis_address
from play.analysis.wording import caveats
from play.models import Share
from play.review.presenters.decisions import Note, marked_by, note
from play.review.storage import PlayedHand
from play.review.wording import hand as words
from play.site.presenters.charts import Chart, chart
from play.table.presenters.showdown import Showdown, Spread, held, showdown
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch
from play.table.wording import moves, players

COSTLIEST = 3


class Place(NamedTuple):
    """Where a reader is in a review. Every way out of one carries this, to come back to."""

    address: str
    step: int | None = None
    """With none, the review opens on what matters most."""
    hidden: bool = False
    """Whether the other hand is face down."""

    @property
    def query(self) -> str:
        hide = ["hide=on"] if self.hidden else []
        return "&".join(hide if self.step is None else [*hide, f"step={self.step}"])

    @property
    def url(self) -> str:
        return f"{self.address}{'&' if '?' in self.address else '?'}{self.query}"

    @property
    def stem(self) -> str:
        """The address of any step, but for its number."""
        return self.url.removesuffix(str(self.step))

    @property
    def toggled(self) -> "Place":
        return self._replace(hidden=not self.hidden)


class Discard(NamedTuple):
    label: str
    taken: bool


class Wall(NamedTuple):
    """Why Expert let the hand go to the wall, and the step that shows it."""

    step: int
    told: str


class Review(NamedTuple):
    place: Place
    first_step: int
    previous_step: int
    last_step: int
    spreads: tuple[Spread, Spread]
    face_down: range
    """A back for each of their cards, while their hand is hidden."""
    looks: dict[Card | str, str]
    """What is marked, on a card or on "stock": the last card drawn, the next move, a better one."""
    better: str
    discards: list[Discard]
    top: Card | None
    stock_count: int
    told: str
    coming: str
    retry_step: int | None
    analysed_step: int | None
    analysis: str
    showdown: Showdown
    note: Note | None
    """On the move to come, if it was a mistake."""
    remark: str
    """On any other step, if there is something to say."""
    verdict: str
    """Where there is neither."""
    summary: str
    """Above the notes."""
    wall: Wall | None
    notes: list[Note]
    caveats: list[str]
    chart: Chart


class OfMatch(NamedTuple):
    """What the review of one's own hand adds."""

    match_id: str
    number: int
    listed: bool
    hinted: bool
    previous: int | None
    next: int | None
    link: str


def of_match(seated: SeatedMatch, link: str) -> OfMatch:
    """`link` is the one that the hand is shared by, if it is."""
    match, deal = seated.match, seated.dealt
    # Practice stores one deal, under the number that it had in its match.
    numbers = range(0) if match.traits.disposable else range(1, len(match.pad) + 1)
    previous, following = (
        it if it in numbers else None for it in (deal.number - 1, deal.number + 1)
    )
    return OfMatch(
        match.pk, deal.number, match.traits.listed, deal.hinted, previous, following, link
    )


def cost_of_mistakes(seated: SeatedMatch) -> float:
    hand = PlayedHand.of(seated.match, seated.dealt, seated.seat.index)
    return sum(each.cost for each in hand.mistakes())


def review(hand: PlayedHand, them: str, place: Place, against_expert: bool = False) -> Review:
    """A step is the table before the move of the next number: step 14 shows move 15 to come."""
    final, result, me, first = hand.final, hand.result, hand.me, hand.first_step
    states, last = final.history(), len(final.events)
    found = hand.mistakes()
    costs = [each.cost for each in found]
    wall = _why_the_wall(hand) if against_expert and result.outcome is Outcome.WALL else None
    opening = _opening_step(hand, found, wall, place.hidden)
    step = min(max(opening if place.step is None else place.step, first), last)
    now, hidden = states[step], place.hidden and step < last
    ending = showdown(result, final.turn == me, them)
    mistake = next((each for each in found if each.step == step), None)
    better = mistake.better.move if mistake else None
    events = view_of(final, me).events if hidden else final.events
    retry_step = _retry_step(hand, step, found)
    # With their hand open, their decisions can be analysed as well.
    analysed = retry_step if now.over or (hidden and now.turn != me) else step

    def sentence(at: int) -> str:
        event = (final.events if at == last - 1 else events)[at]
        return moves.told((event,), me, them, hand.ended_in_gin)

    theirs = Spread(them, False, (), 0) if hidden else held(them, False, view_of(now, 1 - me))
    mine = held(players.you(), True, view_of(now, me))
    return Review(
        place=place._replace(step=step),
        first_step=first,
        previous_step=max(step - 1, first),
        last_step=last,
        spreads=ending.spreads if now.over else (theirs, mine),
        face_down=range(len(now.hand(1 - me)) if hidden else 0),
        looks=_looks(final, now, me, better),
        better=words.better(mistake.better.reason) if mistake else "",
        discards=_discards(now),
        top=now.pile[-1] if now.pile else None,
        stock_count=now.stock_count,
        told=sentence(step - 1) if step > first else words.the_start(from_the_deal=not step),
        coming="" if now.over else sentence(step),
        retry_step=retry_step,
        analysed_step=analysed,
        analysis="" if analysed is None else analysis_address(hand.view_at(analysed)),
        showdown=ending,
        note=note(mistake, hand) if mistake else None,
        remark=_remark(hand, step, wall if not hidden else None, bool(found)),
        verdict=words.step_to_a_move() if found else _without_mistakes(hand, them, ending),
        summary=words.mistakes(costs, COSTLIEST) if found else "",
        wall=wall if not hidden else None,
        notes=[note(mistake, hand) for mistake in found[:COSTLIEST]],
        caveats=caveats(final.rules),
        chart=_chart(hand, them, step, place.hidden),
    )


def _why_the_wall(hand: PlayedHand) -> Wall:
    let_go = hand.knock_let_go(1 - hand.me)
    if let_go is None or let_go[0] < hand.first_step:
        return Wall(len(hand.final.events), words.expert_could_not_knock())
    return Wall(let_go[0], words.expert_let_a_knock_go(*let_go))


def _opening_step(hand: PlayedHand, found: list[Mistake], wall: Wall | None, hidden: bool) -> int:
    """My costliest mistake, or else how the hand came to end. That would spoil a hidden one."""
    if found:
        return found[0].step
    if hidden:
        return hand.first_step
    return wall.step if wall else len(hand.final.events) - 1


def _remark(hand: PlayedHand, step: int, wall: Wall | None, any_mistakes: bool) -> str:
    if wall and wall.step == step:
        return wall.told
    coming = hand.final.events[step : step + 1]
    return words.sound_move() if any_mistakes and coming and coming[0].seat == hand.me else ""


def _retry_step(hand: PlayedHand, step: int, found: list[Mistake]) -> int | None:
    """A mistake that is next or was just made; else my next decision, or failing that my last."""
    mistaken = {each.step for each in found}
    events = list(enumerate(hand.final.events))[hand.first_step :]
    decisions = [at for at, event in events if event.seat == hand.me]
    likeliest = [at for at in (step, step - 1) if at in mistaken]
    return next(iter(likeliest + [at for at in decisions if at >= step] + decisions[-1:]), None)


def _chart(hand: PlayedHand, them: str, step: int, hidden: bool) -> Chart:
    states = hand.final.history()[hand.first_step :]
    mine, theirs = (
        [view_of(it, seat).deadwood for it in states] for seat in (hand.me, 1 - hand.me)
    )
    lines = [("mine", players.you(), mine), *([] if hidden else [("theirs", them, theirs)])]
    description = words.chart_description(mine, None if hidden else theirs, them)
    return chart(description, lines, words.chart_ends(not hand.first_step), step - hand.first_step)


def _looks(final: Round, now: Round, me: int, better: Move | None) -> dict[Card | str, str]:
    marked: list[tuple[Card | str | None, str]] = []
    if now.events and now.events[-1].action in (Action.DRAW, Action.TAKE):
        marked.append((now.events[-1].card, "drawn"))
    if better:
        marked.append((marked_by(better, now.pile), "better"))
    # Where the card was right and the knock was not, or the reverse, the card shows the fault.
    if not now.over and (coming := final.events[len(now.events)]).seat == me:
        marked.append((marked_by(coming.move, now.pile), "played"))
    return {where: look for where, look in marked if where is not None}


def _discards(now: Round) -> list[Discard]:
    """Every card that has lain face up on the pile, oldest first."""
    shown = [Discard(now.upcard.label, False)] if now.upcard else []
    for _, action, card in now.events:
        if action is Action.DISCARD and card is not None:
            shown.append(Discard(card.label, False))
        elif action is Action.TAKE:
            shown[-1] = shown[-1]._replace(taken=True)
    return shown


def _without_mistakes(hand: PlayedHand, them: str, ending: Showdown) -> str:
    if ending.won or not ending.knocker or hand.first_step:
        return words.no_mistakes()
    return words.lost_without_mistakes(
        luck(hand.final, hand.me), luck(hand.final, 1 - hand.me), them
    )


class SharedRow(NamedTuple):
    token: str
    match_id: str
    number: int
    headline: str
    when: datetime


def shared_row(share: Share) -> SharedRow:
    deal = share.deal
    ending = showdown(conversions.result_of(deal), deal.ender == share.seat_index, words.opponent())
    return SharedRow(share.token, deal.match_id, deal.number, ending.headline, share.made_at)
