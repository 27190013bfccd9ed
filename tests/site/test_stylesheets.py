"""Stylesheets keep to what Safari 15.4 knows, and name nothing that is missing."""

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


def test_every_custom_property_that_is_used_is_set_somewhere():
    """A browser drops such a declaration without a word."""
    css = "".join(sheet.read_text("utf-8") for sheet in SHEETS)
    used, defined = re.findall(r"var\((--[\w-]+)\)", css), re.findall(r"(--[\w-]+):", css)
    assert set(used) - set(defined) == set()
