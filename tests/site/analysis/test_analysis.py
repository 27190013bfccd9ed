"""The analysis board, and playing on from it."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from datetime import timedelta
from random import Random
from urllib.parse import urlencode

import pytest
from django.utils import timezone

from engine.card import DECK
from engine.house import house_rules
from engine.partial_position import Flaw
from engine.players import LEVELS
from engine.tools.pipe import write_position
from play.analysis.presenters.addresses import analysis_address
from play.analysis.wording import FLAWS
from play.models import Deal, Match
from play.models.kinds import kinds_with
from tests.site.browser import fields_of
from tests.site.rows import row_counts
from tests.support.positions import decisions, mover, states_of
from tests.support.servers import ROOT

TEN = "2C 3C 4C 9D 9H 9S AS 5H 6H KD"
MIDGAME = {"hand": f"{TEN} 2D", "they_threw": "KS QH 8S", "they_took": "7C", "i_threw": "QS 7C"}


def board(me, **fields):
    return me.open(f"/analysis/?{urlencode(fields)}")


def costs(page):
    return [(row["data-move"], float(row["data-cost"])) for row in page.all(having="data-move")]


def alerts(page):
    return " ".join(it.text for it in page.all("p") if it.get("role") == "alert")


def test_the_board_gives_the_figures_of_the_command_line(me):
    players = (LEVELS["normal"], LEVELS["easy"])
    house = house_rules("oklahoma", {"hollywood": True, "target": 75, "next_dealer": "loser"})
    states = [*decisions(players, 6, "board"), *list(states_of(players, house, Random(1)))[:-1]]
    views = [mover(state, (12, 40)) for state in states[:3] + states[::-7]]
    lines = "".join(json.dumps(write_position(view)) + "\n" for view in views)
    command = [sys.executable, "-m", "engine", "analyse"]
    told = subprocess.run(
        command, input=lines, capture_output=True, text=True, cwd=ROOT, check=True
    )
    knocks = 0
    for view, line in zip(views, told.stdout.splitlines(), strict=True):
        moves = json.loads(line)["moves"]
        assert costs(me.open(analysis_address(view))) == [(it["move"], it["cost"]) for it in moves]
        for move, row in zip(moves, me["options"].rows[1:], strict=True):
            if "undercut" in move:
                knocks += 1
                assert int(re.search(r"(\d+)%", row[0])[1]) == pytest.approx(
                    100 * move["undercut"], abs=1
                )
    assert knocks


def test_the_form_of_a_position_asks_for_the_same_position_again(me):
    rules = house_rules("classic", {"hollywood": True, "big_gin": True, "knock_limit": 0})
    state = list(states_of((LEVELS["normal"],) * 2, rules, Random(1)))[9]
    view = replace(mover(state, (5, 60)), deciding=True)
    first = me.open(analysis_address(view)).response.context["answer"]
    assert board(me, **fields_of(me["set-up"])).response.context["answer"] == first
    assert "Hollywood" in me.html


def test_the_grid_adds_up_to_their_ten_cards_and_knows_what_they_took(me):
    cells = [cell for row in board(me, **MIDGAME)["held"].rows[1:] for cell in row[1:]]
    by_card = dict(zip(map(str, DECK), cells, strict=True))
    assert (by_card["7C"], by_card["2D"], by_card["8S"]) == ("100", "Mine", "Discarded")
    assert sum(int(it) for it in cells if it.isdigit()) == pytest.approx(1000, abs=15)


def test_a_hand_and_the_top_card_are_enough_and_what_was_made_up_is_said(me):
    assert costs(board(me, hand="♣2,3c 4♣; 9d9h9s A♠ 5h 6h kd", they_threw="7♥", stock="25"))[
        0
    ] == ("take", 0)
    assert "6 discards were not named" in me.html


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"hand": "2C 3C"}, "This one has 2"),
        ({"hand": f"{TEN} 2c"}, "is there twice"),
        ({"i_threw": "<b>"}, "I threw: “<b>” is not a card"),
        ({"i_threw": "QS " * 200}, "too many cards"),
        ({"they_threw": "KD"}, "is in two places"),
        ({"upcard": "AC AD"}, "First upcard: That is too many"),
        ({"stock": "many"}, "from 2 to 31"),
        ({"my_score": "100"}, "below 100"),
        ({"rules": "oklahoma"}, "depend on the first upcard"),
        ({"target": "7"}, "from 25 to 1000"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause_and_kept(me, change, said):
    assert board(me, **MIDGAME | change).status == 400
    assert said in alerts(me)
    assert (MIDGAME | change).items() <= fields_of(me["set-up"]).items()


@pytest.mark.parametrize("field", ["house", "rules", "dealer", "stock", "hand"])
@pytest.mark.parametrize("value", ["name:x", "gin_bonus:999", "\0", "²"])
def test_a_damaged_address_is_refused(me, field, value):
    assert board(me, **MIDGAME | {field: value}).status == 400


def test_every_flaw_has_its_sentence():
    assert set(FLAWS) == set(Flaw)


def test_a_position_is_played_on_with_its_score_and_shuffled_again(me, script):
    before = row_counts()
    figures = costs(
        board(me, **MIDGAME | {"hand": "2C 3C 4C 9D 9H 9S 5H 6H 7H AS KD"}, my_score=90)
    )
    assert row_counts() == before
    me.press("Play on")
    assert "unseen cards shuffled" in me["bar"].text
    assert (me.phase, len(me.hand), "You drew" in me["moves"].text) == ("discard", 11, False)
    hand, ended = me.hand, me.play("knock KD").tab()
    assert costs(me.tab().open(me["back"]["href"])) == figures
    assert me.press("Shuffle and play again").hand == hand
    assert ended.press("Shuffle and play again").match_id == me.match_id
    assert len({deal.deck for deal in Deal.objects.all()}) == 2
    assert {match.kind for match in Match.objects.all()} == {"position"}


def test_the_board_is_closed_during_a_rated_match(me):
    playing, tab = me.new_game().match_id, board(me.tab(), **MIDGAME)
    Match.objects.update(
        kind=kinds_with("rated")[0], deadline=timezone.now() + timedelta(minutes=1)
    )
    for closed in (board(me, **MIDGAME), tab.press("Play on")):
        assert (closed.status, costs(closed)) == (409, [])
        assert f"/m/{playing}/" in closed.html
    assert Match.objects.count() == 1
