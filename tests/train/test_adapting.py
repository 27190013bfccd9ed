"""The adviser, and the sparring partners that it is trained and measured against."""

import re
from random import Random

import numpy as np
import pytest
import torch

from engine.counting import HABITS
from engine.expert.knowledge import FIELDS, knowledge
from engine.expert.network import WANTS, WEIGHTS, Network
from engine.expert.setting import SETTING_FEATURES, USUAL, setting
from engine.habits import KNOWN, shown_in
from engine.moves import TAKE, Action
from engine.players import PLAYERS, easy, normal
from engine.rules import Rules
from engine.tools.cli import main
from engine.train import batch, simulator, sparring
from engine.train import decisions as training_decisions
from engine.train.adviser import Whole, thinking
from engine.train.compiler import compiled
from engine.train.matches import simulated
from engine.train.styles import STYLES, Style
from tests.support.positions import EVERY_RULES, STANDARD, decisions, mover, states_of

SCORE = (12, 40)


def is_decision(state):
    view = mover(state)
    return not state.over and view.barred is None and (view.throwing or view.allows(TAKE))


@pytest.fixture(scope="module")
def adapted(tmp_path_factory):
    """A new adviser on the shipped network, after a few batches."""
    folder = tmp_path_factory.mktemp("adapt")
    with np.load(WEIGHTS) as arrays:
        np.savez(folder / "bare.npz", **{it: arrays[it] for it in arrays if "adviser" not in it})
    files = f"--weights {folder / 'bare.npz'} --out {folder / 'out.npz'}"
    assert main(["adapt", *files.split(), "--games", "32", "--decisions", "3000"]) == 0
    return folder / "out.npz"


def test_adapting_changes_nothing_in_the_usual_setting_and_something_in_others(adapted):
    before, after = Network(), Network(adapted)
    row = knowledge(mover(next(decisions((easy.choose, easy.choose), 1, "usual"))))
    assert (before.assess(row, USUAL).logits == after.assess(row, USUAL).logits).all()
    told = setting(STANDARD, KNOWN["easy"])
    assert (after.assess(row, told).logits != after.assess(row, USUAL).logits).any()


@pytest.mark.parametrize("shipped", [False, True], ids=["just trained", "shipped"])
def test_the_adviser_gives_the_same_outputs_in_numpy(adapted, monkeypatch, shipped):
    path, told = WEIGHTS if shipped else adapted, setting(Rules.preset("classic"), KNOWN["easy"])
    full_precision = torch.autocast("cpu", enabled=False)
    monkeypatch.setattr(training_decisions, "fast_arithmetic", lambda: full_precision)
    states = list(filter(is_decision, decisions((easy.choose, normal.choose), 3, "adviser")))
    games, whole = np.array([simulated(state, SCORE) for state in states]), Whole.load(path)
    settings = np.full((len(games), 2, SETTING_FEATURES), told, dtype=np.float32)
    styles = np.zeros((len(games), len(Style._fields)))
    seen = training_decisions.decide(whole.policy, games)
    with torch.no_grad():
        advice, network = whole.adviser(thinking(seen, games, settings, styles)), Network(path)
    for state, guesses, _, logits, _ in zip(states, *advice, strict=True):
        row = knowledge(mover(state, SCORE))
        mine, read = network.assess(row, told), network.read(row, told)
        expected = logits.numpy().reshape(-1, 2)[mine.allowed]
        np.testing.assert_allclose(mine.logits[mine.allowed], expected, atol=5e-3, rtol=1e-4)
        np.testing.assert_allclose(read.cards[:, : WANTS + 1], guesses, atol=2e-3)


def test_the_simulator_tells_a_seat_what_the_engine_does():
    out = np.zeros((1, 2, SETTING_FEATURES), dtype=np.float32)
    for rules in (*EVERY_RULES, Rules(big_gin=True, gin_bonus=0, undercut_bonus=70)):
        game = simulated(next(states_of((easy.choose,) * 2, rules, Random(0))), SCORE)
        compiled(batch).write_settings(game[None], np.array([KNOWN["easy"].counts]), 1, out)
        np.testing.assert_allclose(out[0, 1], setting(rules, KNOWN["easy"]), atol=1e-6)


def test_the_simulator_counts_the_habits_that_the_engine_does():
    rng, row = Random(0), np.zeros(FIELDS, dtype=np.int64)
    for rules in EVERY_RULES[::2] * 4:
        states, counts = list(states_of((easy.choose,) * 2, rules, rng)), np.zeros((2, 2 * HABITS))
        events = states[-1].events
        for step, state in enumerate(states):
            if is_decision(state):
                _, action, card = events[step + (events[step].action is Action.TAKE)]
                card = state.pile[-1] if action is Action.DRAW else card
                compiled(simulator).write_knowledge(game := simulated(state, SCORE), row)
                knock = int(action is Action.KNOCK)
                compiled(sparring).play_counted(game, row, 1 << card, knock, counts[state.turn])
        assert counts.tolist() == [shown_in(states[-1], seat) for seat in (0, 1)]


@pytest.mark.parametrize("name", ["baseline", "normal", "normal-for-gin"])
def test_a_sparring_partner_makes_moves_that_its_level_would(name):
    style, rng = np.array(STYLES[name], dtype=np.float64), np.random.default_rng(0)
    for state in filter(is_decision, decisions((easy.choose, PLAYERS[name]), 20, name)):
        view = mover(state)
        bit, knock = compiled(sparring).choose(np.array(knowledge(view)), style, rng)
        card, moves = int(bit).bit_length() - 1, [PLAYERS[name](view, Random(n)) for n in range(24)]
        if not view.throwing:
            assert (card != view.pile[-1]) == (moves[0] == TAKE)
        elif view.deadwood:
            assert (knock, card) in {(move.action is Action.KNOCK, move.card) for move in moves}


def test_a_trial_plays_whole_pairs_and_expert_beats_easy(capsys):
    assert main(["trial", "easy", "casual", "--told", "--matches", "59"]) == 0
    share = re.fullmatch(r"Expert won ([\d.]+)% ± [\d.]+ of 60 matches\n", capsys.readouterr().out)
    assert float(share[1]) > 70
