"""House rules: in an address, in the chooser, and in a list."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from engine.house import differences
from engine.rules import PRESETS, TARGETS, Rules
from play.models.preferences import Preferences
from play.storage.house import Kept
from play.wording import rules as words


class Option(NamedTuple):
    value: str
    label: str
    chosen: bool
    summary: str = ""


class Chooser(NamedTuple):
    """What house/chooser.html draws, and `views.forms.RulesForm` reads."""

    rules: list[Option]
    """The presets, then the visitor's own."""
    targets: list[Option]
    big_gin: bool
    hollywood: bool
    has_own: bool


class Row(NamedTuple):
    id: str
    name: str
    described: str
    query: str


def spelt(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def query(rules: Rules) -> str:
    """The rules as part of an address, such as `rules=classic&hollywood=yes`."""
    changed = {field: spelt(value) for field, value in differences(rules).items()}
    return urlencode({"rules": rules.name, **changed})


def row(kept: Kept) -> Row:
    name = kept.name or words.title(kept.rules)
    return Row(kept.id, name, words.as_kept(kept.rules), query(kept.rules))


def nearest_choice(rules: Rules) -> Preferences:
    """As much of these rules as the chooser can say with a preset."""
    changed = rules.target in TARGETS and rules.target != PRESETS[rules.name].target
    return Preferences(
        rules=rules.name,
        target=rules.target if changed else None,
        big_gin=rules.big_gin,
        hollywood=rules.hollywood,
    )


def chooser(last: Preferences, own: Sequence[Kept]) -> Chooser:
    offered = {name: (words.name(name), words.summary(name)) for name in PRESETS}
    offered |= {it.id: (it.name, it.described) for it in map(row, own)}
    chosen = last.rules if last.rules in offered else Rules().name
    return Chooser(
        [Option(it, label, it == chosen, summary) for it, (label, summary) in offered.items()],
        [Option(str(it or ""), words.target(it), it == last.target) for it in (None, *TARGETS)],
        last.big_gin,
        last.hollywood,
        bool(own),
    )
