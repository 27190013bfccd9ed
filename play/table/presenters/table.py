"""Everything inside #table, for one seat, that all kinds of match share."""

from django.urls import reverse

from engine.moves import Action
from engine.view import View
from play.models.preferences import Preferences
from play.site.wording import site
from play.table.presenters import hollywood
from play.table.presenters.felt import Button, felt
from play.table.presenters.pad import Pad, pad
from play.table.presenters.parts import Bar, Ending, Link, Table
from play.table.presenters.seal import seal
from play.table.presenters.showdown import showdown, spoken_spread
from play.table.presenters.tracker import tracker
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch
from play.table.wording import answers, moves, players
from play.table.wording import felt as words
from play.table.wording.pad import verdict

EVENTS_SHOWN = 4
"""The latest moves, which the browser plays out."""


def empty_table() -> Table:
    return Table(site.front_title())


def table(seated: SeatedMatch, preferences: Preferences) -> Table:
    match, deal, them = seated.match, seated.deal, players.opponent(seated.other)
    shown = Table("", "waiting", match.pk, str(match.version))
    shown.news_count, shown.muted = match.news, preferences.muted
    at_the_end = seated.at_the_end
    if deal is None and not at_the_end:
        return shown
    hands = None if deal is None or at_the_end else deal.number
    # Separate hands add up to no match, so their kind brings a pad of its own.
    shown.pad = pad(seated, 0 if match.traits.separate_hands else hands)
    shown.bar = bar(seated, shown.pad, hands)
    if preferences.warnings and match.traits.hints:
        shown.bar = shown.bar._replace(level=words.coached(shown.bar.level))
    if deal is not None and deal.finished_at:
        _add_moves(shown, seated, them)
        _add_showdown(shown, seated, them)
    elif not at_the_end:
        _add_moves(shown, seated, them)
        _add_felt(shown, seated, them, preferences)
    if at_the_end:
        shown.phase, shown.buttons = "over", ()
    return shown


def bar(seated: SeatedMatch, ledger: Pad, hands: int | None) -> Bar:
    code, score = seated.other.level, ledger.sums[0]
    level = players.level(code) if code else ""
    names = (ledger.me, ledger.them) if seated.match.traits.passed_round else ("", "")
    # A pad that two people share keeps its columns, whoever holds it. The bar follows the holder.
    left = seated.seat.index if seated.match.traits.passed_round else 0
    return Bar(
        them=players.opponent(seated.other),
        detail=f"{level} · {ledger.rules}" if level else ledger.rules,
        mine=score.cells[left].text,
        theirs=score.cells[1 - left].text,
        opens_pad=not seated.at_the_end,
        me=names[left],
        target=seated.rules.target,
        games=hollywood.scores(seated, hands) if seated.rules.hollywood else (),
        emblem=code or "person",
        level=level,
    )


def add_verdict(shown: Table, seated: SeatedMatch, note: str = "") -> None:
    """The usual ending of a match that keeps a score."""
    match = seated.match
    headline, detail = verdict(seated)
    shown.ending = Ending(headline, detail, match.winner == seated.seat.index, note)
    shown.title = site.title(note or headline)
    shown.announcement = site.aloud(shown.announcement, headline, detail, note)
    shown.cue = "" if match.winner is None else "win" if shown.ending.won else "loss"


def tell_moves(shown: Table, seated: SeatedMatch, them: str) -> None:
    """The hand so far in words, with the opponent called `them`."""
    view = seated.view
    turns = moves.turns(view.events, view.seat, them, seated.ended_in_gin)
    i_dealt = view.dealer == view.seat
    shown.moves = (moves.turned_up(i_dealt, them, view.upcard), *(told for _, told in turns))
    theirs = [told for seat, told in turns if seat != view.seat]
    shown.their_move = theirs[-1] if theirs else moves.dealt(i_dealt, them)
    shown.takes = moves.their_takes(view.events, view.seat, them, seated.ended_in_gin)


def _add_moves(shown: Table, seated: SeatedMatch, them: str) -> None:
    shown.deal, shown.events = seal(seated), latest_events(seated.view)
    tell_moves(shown, seated, them)


def _add_felt(shown: Table, seated: SeatedMatch, them: str, preferences: Preferences) -> None:
    view = seated.view
    shown.play = felt(seated, them, preferences)
    shown.buttons = shown.play.buttons
    shown.tracker = tracker(view) if preferences.tracker else None
    shown.phase = view.phase.value if view.my_turn else "waiting"
    shown.title = site.title(words.whose_turn(view.my_turn, them))
    if seated.match.traits.counted and seated.yet_to_move and not seated.hint:
        shown.goal = words.goal(view.limit)
    if view.my_turn and not view.drawn and seated.match.traits.live:
        shown.cue = "turn"
    left = shown.play.deadwood.preview
    if left is not None:
        shown.news = (words.leaves(left, seated.picked in view.knocks),)
    elif not seated.highlights:
        shown.news = shown.moves[-1 if view.throwing else -2 :]
    # Moving along the hand says what each card leaves, and not how to throw it every time.
    routine = left is not None and not shown.play.tone
    shown.announcement = site.aloud(*shown.news, "" if routine else shown.play.message)


def _add_showdown(shown: Table, seated: SeatedMatch, them: str) -> None:
    view, deal = seated.view, seated.dealt
    limit = view.limit if view.rules.upcard_sets_limit else None
    shown.showdown = showdown(conversions.result_of(deal), deal.ender == view.seat, them, limit)
    shown.phase, shown.title = "showdown", site.title(shown.showdown.headline)
    shown.news = (shown.showdown.headline, shown.showdown.arithmetic)
    if view.rules.hollywood and shown.pad and not shown.pad.practice:
        shown.showdown = shown.showdown._replace(entered=hollywood.entered(seated, them))
        shown.news += (shown.showdown.entered,)
    shown.news += spoken_showdown(shown, seated)
    shown.announcement = site.aloud(*shown.news)
    review = reverse("review", args=[deal.match_id, deal.number])
    shown.links = (Link(words.button("review"), review),)
    shown.cue = "knock" if shown.showdown.outcome == "undercut" else shown.showdown.outcome
    followed = not seated.match.ended or deal.number < len(seated.match.pad)
    label = words.button("next" if followed else "continue")
    shown.buttons = (Button("next", f"next {deal.number}", label, look="main", focus=True),)


def spoken_showdown(shown: Table, seated: SeatedMatch) -> tuple[str, ...]:
    """Both spreads, and the score of a match that goes on."""
    assert shown.showdown is not None
    spreads = tuple(map(spoken_spread, reversed(shown.showdown.spreads)))
    if shown.bar and shown.pad and not (shown.pad.practice or seated.at_the_end):
        return (*spreads, spoken_score(shown.bar))
    return spreads


def spoken_score(top: Bar) -> str:
    if top.label:
        return site.aloud(*top.label.splitlines())
    me = top.me or players.you()
    if top.games:
        games = [(it.name, me, it.mine.text, top.them, it.theirs.text) for it in top.games]
        return site.aloud(*(answers.score(*game) for game in games), answers.match_to(top.target))
    heading = answers.match_to(top.target)
    return site.aloud(answers.score(heading, me, top.mine, top.them, top.theirs))


def latest_events(view: View, since: int = 0) -> str:
    """The latest moves as "place who action card", with only the cards that the view names."""
    first = max(len(view.events) - EVENTS_SHOWN, since)
    return ",".join(
        f"{place} {'you' if seat == view.seat else 'them'} {action} "
        f"{card if card and action is not Action.PASS else ''}".rstrip()
        for place, (seat, action, card) in enumerate(view.events[first:], first + 1)
    )
