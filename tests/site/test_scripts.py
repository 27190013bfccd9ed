"""Scripts take their words and their cards from the page."""

import re

import pytest
from rjsmin import jsmin

from tests.support.servers import ROOT

SCRIPTS = sorted(it for it in (ROOT / "static").glob("*/*.js") if it.parent.name != "vendor")
SENTENCE = re.compile(r"""["`][A-Z][a-z]+[ ,.!…][^"`]*["`]""")
MARKUP = re.compile(r"innerHTML|insertAdjacentHTML|<(svg|span|use)\b")
NAMED = re.compile(r'\b(?:words|explain|explainOnFelt)\("([\w-]+)"\)')


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.name)
def test_a_script_writes_no_sentence_and_no_markup(script):
    code = jsmin(script.read_text("utf-8"))
    assert (SENTENCE.findall(code), MARKUP.findall(code)) == ([], [])


def test_the_table_has_the_words_that_its_scripts_ask_for(client):
    offered = set(re.findall(r'data-words="([\w-]+)"', client.get("/").text))
    asked = {name for script in SCRIPTS for name in NAMED.findall(script.read_text("utf-8"))}
    assert {"overtaken", "covered"} <= asked <= offered
