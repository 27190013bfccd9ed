"""The form for house rules. It is drawn from text, so a refused form keeps what was typed."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.house import OFFERED
from engine.rules import PRESETS, TARGETS, Rules
from play.presenters.house import Option, spelt
from play.wording import house_form as words
from play.wording import rules as presets
from play.wording.house import shutout_choice

USUAL = {
    "target": (*TARGETS, 500),
    "knock_limit": (0, 5, 7, 10),
    "gin_bonus": (20, 25, 30, 40),
    "big_gin_bonus": (31, 40, 50),
    "undercut_bonus": (10, 15, 20, 25),
    "game_bonus": (0, 50, 100),
    "shutout_bonus": (150, 200, 300),
    "hand_bonus": (0, 10, 20, 25),
}


class Field(NamedTuple):
    name: str
    label: str
    note: str
    value: str
    usual: tuple[str, ...]
    options: list[Option]
    error: str


class Form(NamedTuple):
    name: str
    preset: str
    presets: list[Option]
    fields: dict[str, Field]
    errors: list[Field]


def as_typed(name: str, rules: Rules) -> dict[str, str]:
    typed = {field: spelt(getattr(rules, field)) for field in OFFERED}
    return typed | {"name": name, "rules": rules.name, "shutout": shutout_choice(rules)}


def form(typed: Mapping[str, Any], wrong: list[str]) -> Form:
    def field(name: str) -> Field:
        value = typed.get(name, "")
        return Field(
            name,
            words.label(name),
            words.note(name),
            value,
            tuple(map(str, USUAL.get(name, ()))),
            [Option(it, label, it == value) for it, label in words.choices(name).items()],
            words.refusal(name) if name in wrong else "",
        )

    fields = {name: field(name) for name in words.LABELS}
    preset = typed["rules"] if typed.get("rules") in PRESETS else Rules().name
    return Form(
        typed.get("name", ""),
        preset,
        [Option(it, presets.name(it), it == preset) for it in PRESETS],
        fields,
        [each for each in fields.values() if each.error],
    )
