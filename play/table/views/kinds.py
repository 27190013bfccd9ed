"""What a feature can bring to the table: kinds of match, and taps that start one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from play.models.kinds import TRAITS, Traits
from play.site.registry import Context, Feature
from play.site.views.request import Request
from play.table.presenters.parts import Table
from play.table.services import commits, dealing, hooks, moves
from play.table.storage.seated import SeatedMatch
from play.table.views.taps import COMMON, Handler, Mover, Tap, asking_about_gin

Starter = Callable[[Tap], SeatedMatch]
TableContext = Callable[[Request, SeatedMatch | None, bool], Context]
"""Also told whether the front door is showing, by itself or over the match."""
usual_move = asking_about_gin(moves.move)


@dataclass(frozen=True)
class TableKind:
    """One kind of match. Every kind is played at the one table."""

    name: str
    """As `Match.kind` stores it: up to ten characters."""
    traits: Traits
    customise_table: Callable[[Table, SeatedMatch], None]
    """Adds what is particular to it to what every table shows."""
    taps: Mapping[str, Handler] = field(default_factory=dict)
    """Its own verbs, which come before the common ones."""
    move: Mover = usual_move
    cover: Callable[[Request, SeatedMatch], Table | None] = lambda request, seated: None
    """What this request gets in place of the table, if it may neither see nor touch the cards."""
    on_end: commits.OnEnd = lambda match, walked_away: None
    deal: dealing.Dealer = dealing.new_deal
    """Where each hand after the first comes from."""


@dataclass(frozen=True, kw_only=True)
class TableFeature(Feature):
    kinds: Sequence[TableKind] = ()
    start_taps: Mapping[str, Starter] = field(default_factory=dict)
    """The taps that need no match to be on the table, because they make one."""
    taps: Mapping[str, Handler] = field(default_factory=dict)
    """Its verbs at any kind of table."""
    on_change: hooks.OnChange | None = None
    on_rematch: hooks.OnRematch | None = None
    table_context: TableContext | None = None
    """Added to the context of the table, for its own templates there."""

    def install(self, name: str) -> None:
        super().install(name)
        for kind in self.kinds:
            KINDS[kind.name], TRAITS[kind.name] = kind, kind.traits
            commits.ON_END[kind.name] = kind.on_end
            dealing.DEALERS[kind.name] = kind.deal
        START_TAPS.update(self.start_taps)
        COMMON.update(self.taps)
        if self.on_change:
            hooks.ON_CHANGE[name] = self.on_change
        if self.on_rematch:
            hooks.ON_REMATCH[name] = self.on_rematch
        if self.table_context:
            TABLE_CONTEXTS[name] = self.table_context


KINDS: dict[str, TableKind] = {}
START_TAPS: dict[str, Starter] = {}
TABLE_CONTEXTS: dict[str, TableContext] = {}
