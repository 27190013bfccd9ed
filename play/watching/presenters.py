"""The table from the side, which is the same for every watcher, and the players' controls."""

from typing import NamedTuple

from engine.card import Card, cards_in
from engine.scoring import Outcome
from engine.view import SideView, side_view
from play.models import Deal, Gallery
from play.site.wording import site
from play.table.presenters.pad import Pad, ledger
from play.table.presenters.showdown import Spread, showdown
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch
from play.table.wording import players, third_person
from play.table.wording import rules as rules_words
from play.table.wording.third_person import Names
from play.watching import wording as words
from play.watching.storage import Watched


class Player(NamedTuple):
    name: str
    score: str = ""
    to_play: bool = False
    taken: tuple[Card, ...] = ()
    """The cards that everybody saw them take."""
    backs: range = range(0)
    spread: Spread | None = None


class Piles(NamedTuple):
    stock: int
    top: Card | None
    limit: int
    doubled: bool


class Scene(NamedTuple):
    """All that watching/table.html draws."""

    phase: str
    token: str
    stamp: str
    title: str
    rules: str
    players: tuple[Player, ...]
    headline: str = ""
    detail: str = ""
    verdict: tuple[str, ...] = ()
    hand: str = ""
    piles: Piles | None = None
    moves: tuple[str, ...] = ()
    pad: Pad | None = None

    @property
    def announcement(self) -> str:
        return site.aloud(self.headline, self.detail, *self.verdict)


def scene(watched: Watched) -> Scene:
    gallery, match, seats, deal = watched
    rules, names = conversions.rules_of(match), third_person.names([it.name for it in seats])
    shown = Scene(
        phase="waiting",
        token=gallery.pk,
        stamp=f"{match.version}.{gallery.rematches}",
        title=words.title(names),
        rules="" if match.traits.separate_hands else rules_words.title(rules),
        players=tuple(map(Player, names)),
    )
    if deal is None:
        return shown._replace(headline=words.not_dealt())
    shown = shown._replace(hand=words.hand(deal.number))
    view = side_view(conversions.round_of(deal, rules))
    gin = deal.outcome == Outcome.GIN.value
    shown = shown._replace(moves=third_person.moves_made(view, names, gin))
    if deal.finished_at:
        limit = rules.limit(view.upcard) if rules.upcard_sets_limit else None
        shown = _with_showdown(shown, deal, names, limit)
    elif not match.ended:
        top = view.pile[-1] if view.pile else None
        doubled = rules.multiplier(view.upcard) > 1
        piles = Piles(view.stock_count, top, rules.limit(view.upcard), doubled)
        shown = _in_play(shown._replace(piles=piles), view, names)
    return _with_score(shown, watched, names)


def _in_play(shown: Scene, view: SideView, names: Names) -> Scene:
    def player(seat: int) -> Player:
        taken = tuple(cards_in(view.taken[seat]))
        backs = range(view.hand_sizes[seat] - len(taken))
        return Player(names[seat], to_play=seat == view.turn, taken=taken, backs=backs)

    return shown._replace(
        phase="playing",
        players=(player(0), player(1)),
        headline=shown.moves[-1],
        detail=words.to_play(names[view.turn]),
    )


def _with_showdown(shown: Scene, deal: Deal, names: Names, limit: int | None) -> Scene:
    result, ender = conversions.result_of(deal), deal.ender or 0
    spreads = showdown(result, ender == 1, names[0], limit).spreads
    return shown._replace(
        phase="showdown",
        players=tuple(
            Player(name, spread=spread._replace(owner=name, mine=False))
            for name, spread in zip(names, spreads, strict=True)
        ),
        headline=third_person.headline(result, ender, names, limit),
        detail=third_person.arithmetic(result, ender, names),
    )


def _with_score(shown: Scene, watched: Watched, names: Names) -> Scene:
    match = watched.match
    if match.ended:
        shown = shown._replace(phase="over", verdict=words.verdict(match, names))
    if match.traits.separate_hands:
        return shown
    pad = ledger(conversions.rules_of(match), names, tuple(conversions.pad_of(match)))
    scores = zip(shown.players, pad.sums[0].cells, strict=True)
    return shown._replace(pad=pad, players=tuple(it._replace(score=c.text) for it, c in scores))


class Controls(NamedTuple):
    """What a player sees of the watching."""

    state: str
    """`off`, `asking`, `asked`, `on`, or `private` where the players have no say."""
    them: str
    watchers: int = 0
    link: str = ""


def controls(seated: SeatedMatch, gallery: Gallery | None, link: str) -> Controls:
    them = players.opponent(seated.other)
    if gallery is None:
        return Controls("off", them)
    if gallery.access == Gallery.Access.ASKED:
        return Controls("asking" if gallery.asked_by == seated.seat.index else "asked", them)
    if gallery.access == Gallery.Access.PRIVATE:
        return Controls("private", them, gallery.watchers)
    return Controls("on", them, gallery.watchers, link)
