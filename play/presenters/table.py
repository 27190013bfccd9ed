"""Everything inside #table, for one seat, that all kinds of match share."""

from django.urls import reverse

from engine.moves import Action
from engine.view import View
from play.models.preferences import Preferences
from play.presenters import hollywood
from play.presenters.aids import tracker
from play.presenters.felt import Button, felt
from play.presenters.pad import Pad, pad
from play.presenters.parts import Bar, Ending, Link, Table
from play.presenters.seal import seal
from play.presenters.showdown import showdown
from play.storage import conversions
from play.storage.sitting import Sitting
from play.wording import felt as words
from play.wording import moves, players, site
from play.wording.pad import verdict

EVENTS_SHOWN = 4
"""The latest moves, which the browser plays out."""


def empty_table() -> Table:
    return Table(site.front_title())


def table(sitting: Sitting, preferences: Preferences) -> Table:
    match, deal, them = sitting.match, sitting.deal, players.opponent(sitting.other)
    shown = Table("", "waiting", match.pk, str(match.version))
    shown.news_count, shown.muted = match.news, preferences.muted
    at_the_end = sitting.at_the_end
    if deal is None and not at_the_end:
        return shown
    hands = None if deal is None or at_the_end else deal.number
    # Separate hands add up to no match, so their kind brings a pad of its own.
    shown.pad = pad(sitting, 0 if match.traits.separate_hands else hands)
    shown.bar = bar(sitting, shown.pad, hands)
    if deal is not None and deal.finished_at:
        _add_moves(shown, sitting, them)
        _add_showdown(shown, sitting, them)
    elif not at_the_end:
        _add_moves(shown, sitting, them)
        _add_felt(shown, sitting, them, preferences)
    if at_the_end:
        shown.phase, shown.buttons = "over", ()
    return shown


def bar(sitting: Sitting, ledger: Pad, hands: int | None) -> Bar:
    code, score = sitting.other.level, ledger.sums[0]
    level = players.level(code) if code else ""
    names = (ledger.me, ledger.them) if sitting.match.traits.passed_round else ("", "")
    # A pad that two people share keeps its columns, whoever holds it. The bar follows the holder.
    left = sitting.seat.index if sitting.match.traits.passed_round else 0
    return Bar(
        them=players.opponent(sitting.other),
        detail=f"{level} · {ledger.rules}" if level else ledger.rules,
        mine=score.cells[left].text,
        theirs=score.cells[1 - left].text,
        opens_pad=not sitting.at_the_end,
        me=names[left],
        target=sitting.rules.target,
        games=hollywood.scores(sitting, hands) if sitting.rules.hollywood else (),
        emblem=code or "person",
        level=level,
    )


def add_verdict(shown: Table, sitting: Sitting, note: str = "") -> None:
    """The usual ending of a match that keeps a score."""
    match = sitting.match
    headline, detail = verdict(sitting)
    shown.ending = Ending(headline, detail, match.winner == sitting.seat.index, note)
    shown.title = site.title(note or headline)
    shown.announcement = site.aloud(shown.announcement, headline, detail, note)
    shown.cue = "" if match.winner is None else "win" if shown.ending.won else "loss"


def tell_moves(shown: Table, sitting: Sitting, them: str) -> None:
    """The hand so far in words, with the opponent called `them`."""
    view = sitting.view
    turns = moves.turns(view.events, view.seat, them, sitting.ended_in_gin)
    i_dealt = view.dealer == view.seat
    shown.moves = (moves.turned_up(i_dealt, them, view.upcard), *(told for _, told in turns))
    theirs = [told for seat, told in turns if seat != view.seat]
    shown.their_move = theirs[-1] if theirs else moves.dealt(i_dealt, them)


def _add_moves(shown: Table, sitting: Sitting, them: str) -> None:
    shown.deal, shown.events = seal(sitting), latest_events(sitting.view)
    tell_moves(shown, sitting, them)


def _add_felt(shown: Table, sitting: Sitting, them: str, preferences: Preferences) -> None:
    view = sitting.view
    shown.play = felt(sitting, them, preferences.sort)
    shown.buttons = shown.play.buttons
    shown.tracker = tracker(view) if preferences.tracker else None
    shown.phase = view.phase.value if view.my_turn else "waiting"
    shown.title = site.title(words.whose_turn(view.my_turn, them))
    if sitting.match.traits.counted and sitting.yet_to_move and not sitting.hint:
        shown.goal = words.goal(view.limit)
    if view.my_turn and not view.throwing and sitting.match.traits.live:
        shown.cue = "turn"
    if sitting.highlights:
        shown.news = (words.leaves(shown.play.deadwood.preview),)
    else:
        shown.news = shown.moves[-1 if view.throwing else -2 :]
    shown.announcement = site.aloud(*shown.news, shown.play.message)


def _add_showdown(shown: Table, sitting: Sitting, them: str) -> None:
    view, deal = sitting.view, sitting.dealt
    limit = view.limit if view.rules.upcard_sets_limit else None
    shown.showdown = showdown(conversions.result_of(deal), deal.ender == view.seat, them, limit)
    shown.phase, shown.title = "showdown", site.title(shown.showdown.headline)
    shown.news = (shown.showdown.headline, shown.showdown.arithmetic)
    if view.rules.hollywood and shown.pad and not shown.pad.practice:
        shown.showdown = shown.showdown._replace(entered=hollywood.entered(sitting, them))
        shown.news += (shown.showdown.entered,)
    shown.announcement = site.aloud(*shown.news)
    review = reverse("review", args=[deal.match_id, deal.number])
    shown.links = (Link(words.button("review"), review),)
    shown.cue = "knock" if shown.showdown.outcome == "undercut" else shown.showdown.outcome
    followed = not sitting.match.ended or deal.number < len(sitting.match.pad)
    label = words.button("next" if followed else "continue")
    shown.buttons = (Button("next", f"next {deal.number}", label, look="main", focus=True),)


def latest_events(view: View, since: int = 0) -> str:
    """The latest moves as "place who action card", with only the cards that the view names."""
    first = max(len(view.events) - EVENTS_SHOWN, since)
    return ",".join(
        f"{place} {'you' if seat == view.seat else 'them'} {action} "
        f"{card if card and action is not Action.PASS else ''}".rstrip()
        for place, (seat, action, card) in enumerate(view.events[first:], first + 1)
    )
