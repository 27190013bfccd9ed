"""The commands that make the coach's chances and the puzzles."""

import re
from random import Random

import numpy as np

from engine.expert.knowledge import knowledge
from engine.expert.network import WEIGHTS
from engine.puzzles import right_moves, store
from engine.tools.cli import main
from engine.train import calibration
from engine.train.run import load_policy
from engine.train.selfplay import Hand, turns
from tests.support.positions import EVERY_RULES, mover


def test_a_simulated_hand_leads_back_to_the_same_decisions_in_the_engine():
    rng = Random(0)
    hands = [Hand.deal(rng, rules, (10, 20)) for rules in EVERY_RULES * 2]
    for playing, _, seen in turns(load_policy(WEIGHTS), hands):
        for hand, row in zip(playing, seen.rows.tolist(), strict=True):
            assert knowledge(mover(hand.state(), hand.score)) == row
    assert all(hand.state().over for hand in hands)


def test_chances_that_are_fitted_afresh_come_true(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(calibration, "HANDS_IN_STEP", 64)
    options = ["--file", str(tmp_path / "chances.json"), "--positions", "400"]
    assert main(["chances", "fit", *options]) == main(["chances", "audit", *options]) == 0
    cells = re.findall(r"([\d.]+), ([\d.]+) \(([\d,]+)\)", capsys.readouterr().out)
    stated, real, cases = np.array([[float(x.replace(",", "")) for x in c] for c in cells]).T
    assert len(cells) == 15
    assert np.average(abs(stated - real), weights=cases) < 4


def test_puzzles_are_mined_and_audited(tmp_path, capsys):
    file = tmp_path / "puzzles.gz"
    assert main(["puzzles", "mine", "--file", str(file), "--hands", "20"]) == 0
    mined = store.load(file).values()
    assert 10 < len(mined) <= 20
    assert all(set(each.answers) == set(right_moves(each.view())) for each in mined)
    assert main(["puzzles", "audit", "--file", str(file), "--other", str(WEIGHTS)]) == 0
    rows = [row.split(" | ") for row in capsys.readouterr().out.splitlines()[3:]]
    assert sum(int(row[1]) for row in rows) == len(mined)
    assert {row[-1] for row in rows} == {"100.0% |"}
