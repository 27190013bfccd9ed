"""The examples in docs/engine.md."""

import doctest
import json
import re
from pathlib import Path
from random import Random

from engine.players import baseline
from engine.record.check import check
from engine.tools.pipe import answer, read_position

PAGE = Path(__file__).parents[2] / "docs" / "engine.md"


def example(language):
    return re.search(f"```{language}\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]


def test_the_python_examples_give_what_they_show():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


def test_the_example_position_gets_a_move():
    assert answer(example("json"), baseline.choose, Random(0)) == "take"


def test_the_example_of_a_finished_hand_is_understood():
    position, hand = re.findall("```json\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    line = json.dumps(json.loads(position) | {"earlier": [json.loads(hand)]})
    assert any(read_position(line).opponent.counts)


def test_the_example_record_is_sound():
    assert check(example("text").encode()) == (1, 1, "player 2 resigned")
