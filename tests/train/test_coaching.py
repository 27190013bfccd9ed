"""The commands that make the coach's costs, its chances and the puzzles."""

import json
import re
import shutil
from random import Random

import numpy as np

from engine.coach.chances import shipped_weights
from engine.coach.judge import WEIGHTS as JUDGE
from engine.coach.judge import load_judge
from engine.expert.knowledge import knowledge
from engine.expert.network import WEIGHTS
from engine.puzzles import right_moves, store
from engine.tools.cli import main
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


def test_chances_that_are_fitted_afresh_come_true(tmp_path, capsys):
    file = tmp_path / "chances.json"
    file.write_text(json.dumps({name: (0 * it).tolist() for name, it in shipped_weights().items()}))
    options = ["--file", str(file), "--positions", "400"]
    assert main(["chances", "fit", *options]) == main(["chances", "adapt", *options]) == 0
    assert main(["chances", "audit", "--against", "normal", *options]) == 0
    cells = re.findall(r"([\d.]+), ([\d.]+) \(([\d,]+)\)", capsys.readouterr().out)
    stated, real, cases = np.array([[float(x.replace(",", "")) for x in c] for c in cells]).T
    assert len(cells) > 10
    assert np.average(abs(stated - real), weights=cases) < 4


def test_each_part_of_the_judge_is_fitted_by_itself_and_the_whole_is_audited(tmp_path, capsys):
    file = shutil.copy(JUDGE, tmp_path)
    options = ["--file", file, "--decisions", "40"]
    assert main(["judge", "audit", "--against", "easy", "--rules", "classic", *options]) == 0
    bands = [row.split("|") for row in capsys.readouterr().out.splitlines()[2:]]
    assert sum(int(row[2]) for row in bands if "knocks" not in row[1]) == 40
    for task, changed in (("adapt", "adapted"), ("fit", "usual")):
        before = load_judge(file)
        assert main(["judge", task, *options]) == 0
        assert [it for it, now in load_judge(file).items() if (now != before[it]).any()] == [
            changed
        ]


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
