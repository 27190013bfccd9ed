"""House rules in the chooser, in a list, and in the form that makes them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from engine.house import OFFERED
from engine.rules import PRESETS, TARGETS, Rules
from play.house import wording as words
from play.models.house import Kept
from play.models.preferences import Preferences
from play.site.presenters.parts import Option
from play.table.presenters.pad import as_query, spelt
from play.table.wording import rules as rules_words
from play.table.wording.house_rules import shutout_choice

USUAL = {
    "target": (*TARGETS, 500),
    "knock_limit": (0, 5, 7, 10),
    "gin_bonus": (20, 25, 30, 40),
    "big_gin_bonus": (31, 40, 50),
    "undercut_bonus": (10, 15, 20, 25),
    "game_bonus": (0, 50, 100),
    "shutout_bonus": (150, 200, 300),
    "hand_bonus": (0, 10, 20, 25),
    "gin_boxes": (0, 1, 2, 3, 4),
    "undercut_boxes": (0, 1, 2, 3, 4),
}
RARE = ("eleven_card_deal", "fiftieth_card", "wall_redeals", "gin_boxes", "undercut_boxes")
"""These are folded away until one is used."""


class Chooser(NamedTuple):
    """What house/chooser.html draws, and `forms.RulesForm` reads."""

    rules: list[Option]
    """The presets, then the visitor's own."""
    targets: list[Option]
    big_gin: bool
    hollywood: bool
    has_own: bool


class HouseRulesRow(NamedTuple):
    id: str
    name: str
    described: str
    query: str
    cautions: list[str]


def row(kept: Kept) -> HouseRulesRow:
    name = kept.name or rules_words.title(kept.rules)
    cautions = list(words.cautions(kept.rules).values())
    return HouseRulesRow(
        kept.id, name, rules_words.as_kept(kept.rules), as_query(kept.rules), cautions
    )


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
    offered = {name: (rules_words.name(name), rules_words.summary(name)) for name in PRESETS}
    offered |= {it.id: (it.name, " ".join([it.described, *it.cautions])) for it in map(row, own)}
    chosen = last.rules if last.rules in offered else Rules().name
    return Chooser(
        [Option(it, label, it == chosen, summary) for it, (label, summary) in offered.items()],
        [
            Option(str(it or ""), rules_words.target(it), it == last.target)
            for it in (None, *TARGETS)
        ],
        last.big_gin,
        last.hollywood,
        bool(own),
    )


class RuleField(NamedTuple):
    name: str
    label: str
    note: str
    value: str
    usual: tuple[str, ...]
    options: list[Option]
    error: str
    caution: str


class RulesFields(NamedTuple):
    name: str
    preset: str
    presets: list[Option]
    fields: dict[str, RuleField]
    errors: list[RuleField]
    unfolded: bool

    @property
    def cautioned(self) -> list[RuleField]:
        """The fields under which a caution may stand."""
        return [self.fields["shutout_bonus"], self.fields["undercut_boxes"]]


def as_typed(name: str, rules: Rules) -> dict[str, str]:
    typed = {field: spelt(getattr(rules, field)) for field in OFFERED}
    return typed | {"name": name, "rules": rules.name, "shutout": shutout_choice(rules)}


def form(typed: Mapping[str, Any], faults: Mapping[str, str], rules: Rules) -> RulesFields:
    """`rules` are as much of what was typed as could be read."""
    cautions = words.cautions(rules)

    def field(name: str) -> RuleField:
        value = typed.get(name, "")
        return RuleField(
            name,
            words.label(name),
            words.note(name),
            value,
            tuple(map(str, USUAL.get(name, ()))),
            [Option(it, label, it == value) for it, label in words.choices(name).items()],
            faults.get(name, ""),
            cautions.get(name, ""),
        )

    fields = {name: field(name) for name in words.LABELS}
    preset = typed["rules"] if typed.get("rules") in PRESETS else Rules().name
    return RulesFields(
        typed.get("name", ""),
        preset,
        [Option(it, rules_words.name(it), it == preset) for it in PRESETS],
        fields,
        [each for each in fields.values() if each.error],
        any(name in faults or getattr(rules, name) for name in RARE),
    )
