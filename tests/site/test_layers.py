"""What import-linter cannot say of the layers, because it sees Django as one package."""

import ast
import re

import pytest

from engine.moves import Refusal
from play.models.kinds import TRAITS, Kind
from play.services.refusals import Why
from play.views.kinds import TABLES
from play.wording.refusals import SENTENCES
from tests.support.servers import ROOT


def modules(*layers):
    return [path for layer in layers for path in sorted((ROOT / "play" / layer).rglob("*.py"))]


def imports(path):
    nodes = list(ast.walk(ast.parse(path.read_text())))
    return [node.module for node in nodes if isinstance(node, ast.ImportFrom)]


@pytest.mark.parametrize(
    ("layers", "forbidden"),
    [
        (["presenters", "wording", "services", "queries", "storage", "models"], "http|shortcuts"),
        (["views", "presenters", "services", "queries", "storage"], r"utils\.translation"),
        (["presenters", "wording"], "db"),
    ],
    ids=["only views see a request", "only wording makes words", "showing needs no database"],
)
def test_a_layer_keeps_to_its_part_of_django(layers, forbidden):
    found = [
        (path.name, name)
        for path in modules(*layers)
        for name in imports(path)
        if re.match(rf"django\.({forbidden})", name)
    ]
    assert found == []


def test_rows_are_fetched_below_the_views_and_presenters():
    above = modules("views", "presenters", "wording")
    assert [path.name for path in above if ".objects" in path.read_text()] == []


def test_every_kind_of_match_has_its_traits_and_its_table():
    assert set(Kind) == set(TRAITS) == set(TABLES)


def test_every_refusal_has_its_sentence():
    assert set(SENTENCES) == {*Refusal, *Why}
