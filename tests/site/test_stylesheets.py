"""Stylesheets keep to what Safari 15.4 knows."""

import re

import pytest

from tests.support.servers import ROOT

SHEETS = sorted((ROOT / "static").rglob("*.css"))
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
TOO_NEW = re.compile(
    r"color-mix\(|@container|\bcontainer(?:-type|-name)?:|\dcq(?:[whib]|min|max)\b"
)
NESTED = re.compile(r"(?:^|[{}])\s*[^@{}\s][^{}]*\{[^{}]*\{")
"""A block that opens inside one that is no at-rule."""


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.name)
def test_a_stylesheet_has_no_nesting_colour_mixing_or_container_query(sheet):
    css = COMMENT.sub("", sheet.read_text("utf-8"))
    assert (TOO_NEW.findall(css), NESTED.findall(css)) == ([], [])
