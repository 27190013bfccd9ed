"""What import-linter cannot say of the layers, because it sees Django as one package.

`no_queries_while_presenting`, in conftest.py, also watches every query that a site test makes.
"""

import ast
import re

import pytest

from engine.moves import Refusal
from play.features import FEATURES
from play.models import Visitor
from play.table.refusals import ILLEGAL_MOVES
from tests.support.servers import ROOT


def modules(*layers):
    paths = sorted((ROOT / "play").rglob("*.py"))
    return [path for path in paths if {*path.relative_to(ROOT).with_suffix("").parts} & {*layers}]


def imports(source):
    """The full name of everything that is imported, however the statement is written."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{each.name}" for each in node.names)


def test_an_import_is_seen_however_it_is_written():
    source = "import django.db\nfrom django import http\ndef f(): from django.db import models"
    assert list(imports(source)) == ["django.db", "django.http", "django.db.models"]


@pytest.mark.parametrize(
    ("layers", "forbidden"),
    [
        (["presenters", "wording", "services", "queries", "storage", "models"], "http|shortcuts"),
        (["presenters", "wording"], "db"),
    ],
    ids=["only views see a request", "showing needs no database"],
)
def test_a_layer_keeps_to_its_part_of_django(layers, forbidden):
    paths = modules(*layers)
    assert len(paths) > 20
    found = [
        (path, name)
        for path in paths
        for name in imports(path.read_text())
        if re.match(rf"django($|\.({forbidden})\b)", name)
    ]
    assert found == []


def test_rows_are_fetched_below_the_views():
    assert [path for path in modules("views", "forms") if ".objects" in path.read_text()] == []


def test_templates_styles_and_scripts_use_only_the_features_before_their_own():
    """The site and the table are always there, so any file may use those two."""
    named = re.compile(r"""(?:"\.\./|(?:static|include|extends|piece) ["'])(\w+)/""")
    uses = {
        (path, used, FEATURES.index(used) > max(FEATURES.index(owner), FEATURES.index("table")))
        for owner in FEATURES
        for folder in ("static", "templates")
        for path in (ROOT / folder / owner).rglob("*.*")
        for used in named.findall(path.read_text("utf-8"))
        if used in FEATURES
    }
    assert len(uses) > 100
    assert [(path, used) for path, used, too_late in uses if too_late] == []


@pytest.mark.parametrize("module", ["play.daily.presenters", "play.table.wording.pad"])
def test_a_presenter_that_saves_a_row_fails_whichever_test_reaches_it(module):
    presenter = eval("lambda row: row.save()", {"__name__": module})
    with pytest.raises(AssertionError, match=module):
        presenter(Visitor())


def test_every_illegal_move_has_its_sentence():
    assert set(ILLEGAL_MOVES) == set(Refusal)
