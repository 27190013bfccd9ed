"""Hands and score pads whose answers were worked out apart from this engine."""

import json
from pathlib import Path

import pytest

from engine import Rules, best_melds, cards, settle, tally

CASES = [
    json.loads(line)
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def deadwood(case):
    return {"deadwood": best_melds(cards(case["cards"])).deadwood}


def showdown(case):
    result = settle(cards(case["knocker"]), cards(case["defender"]), Rules())
    keys = ("outcome", "knocker_deadwood", "defender_deadwood", "points")
    return {key: getattr(result, key) for key in keys}


def match(case):
    final = tally(case["hands"], Rules(**case.get("rules", {})))
    games = {"games": [list(game.totals) for game in final.games]} if "games" in case else {}
    return {"winner": final.winner, "totals": list(final.totals)} | games


ANSWERS = {"deadwood": deadwood, "settle": showdown, "match": match}


def test_every_kind_of_case_is_there_and_none_is_skipped():
    assert {case["kind"] for case in CASES} == set(ANSWERS)


@pytest.mark.parametrize("kind", ANSWERS)
def test_the_engine_gives_the_recorded_answers(kind):
    for case in CASES:
        if case["kind"] == kind:
            assert case | ANSWERS[kind](case) == case, case["name"]
