"""Hands and score pads whose answers were worked out apart from this engine."""

import json
from pathlib import Path

import pytest

from engine import Rules, best_melds, cards, settle, tally
from engine.card import CardError, text

FILES = {
    path.stem: [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
}
TYPED = FILES.pop("typed")
CASES = [case for cases in FILES.values() for case in cases]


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


@pytest.mark.parametrize("case", TYPED, ids=lambda case: case["typed"])
def test_typed_cards_are_read_or_refused_as_recorded(case):
    if case["cards"] is None:
        with pytest.raises(CardError, match=case["typed"]):
            cards(case["typed"], case["language"])
    else:
        assert text(cards(case["typed"], case["language"])) == case["cards"]
