"""The simulator, and training from nothing."""

from random import Random

import numpy as np
import pytest
import torch

from engine.expert.knowledge import FIELDS, knowledge
from engine.expert.network import WEIGHTS, Network
from engine.moves import TAKE, THROWS, Action
from engine.players import baseline, easy, normal
from engine.tools.cli import main
from engine.train import decisions as training_decisions
from engine.train import run, simulator
from engine.train.compiled_network import CompiledNetwork
from engine.train.compiler import compiled
from engine.train.matches import Matches, simulated, winning_chances
from engine.train.muon import MOMENTUM, WEIGHT_DECAY, Muon
from engine.train.ppo import STEPS
from engine.train.run import Plan, Trainer, load_policy
from tests.support.positions import (
    EVERY_RULES,
    WITH_BIG_GIN,
    after,
    at_random,
    decisions,
    mover,
    position,
    rules_id,
    states_of,
)

SCORE = (12, 40)
PLAN = Plan(decisions=4 * 16 * STEPS, width=16, games=16)


def is_decision(state):
    """The simulator makes the draw after two passes by itself."""
    return not state.over and (mover(state).throwing or mover(state).allows(TAKE))


def reckless(view, rng):
    """Any legal move, but for plain gin in place of Big Gin, which the simulator cannot say."""
    return baseline.choose(view, rng) if view.deadwood == 0 else at_random(view, rng)


def grabbing(view, rng):
    return TAKE if view.allows(TAKE) else reckless(view, rng)


@pytest.fixture(scope="module")
def states():
    return list(filter(is_decision, decisions((easy.choose, normal.choose), 8, "training")))


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    options = f"--decisions {PLAN.decisions} --width {PLAN.width} --games {PLAN.games}"
    assert main(["train", "--folder", str(folder), *options.split()]) == 0
    return folder


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
def test_the_simulator_follows_the_engine_move_by_move(rules):
    kernels, rng, outcomes = compiled(simulator), Random(rules_id(rules)), set()
    row = np.zeros(FIELDS, dtype=np.int64)
    pairs = [(easy.choose, normal.choose)] * 24 + [(reckless, reckless), (grabbing, grabbing)] * 2
    for players in pairs:
        for state in states_of(players, rules, rng):
            if state.moves and state.moves[-1].action is Action.BIG_GIN:
                break
            game = simulated(state, SCORE)
            assert (game[simulator.OVER], game[simulator.TURN]) == (state.over, state.turn)
            if is_decision(state):
                kernels.write_knowledge(game, row)
                assert row.tolist() == knowledge(mover(state, SCORE))
            if state.over:
                result = state.result()
                sign = 1 if result.winner(state.turn) == state.turn else -1
                assert game[simulator.POINTS] == sign * result.points
                outcomes.add(result.outcome)
    assert outcomes >= ({"gin", "wall"} if rules.name == "gin-only" else {"knock", "wall"})


def test_a_simulated_knock_from_eleven_melded_cards_is_big_gin():
    state = position("2C 3C 4C 5C 9D 9H 9S JH QH KH", upcard="9C", rules=WITH_BIG_GIN)
    game = simulated(state, SCORE)
    compiled(simulator).let_go(game, int(state.hand(0)[0]), THROWS.index(Action.KNOCK))
    over = after(state, [TAKE, baseline.choose(mover(state.play(TAKE)), Random(0))])
    assert over.result().big_gin
    assert game[simulator.POINTS] == over.result().points


def test_compiled_features_equal_the_python_ones(states):
    class Watched:
        def layer(self, name, inputs):
            self.inputs[name] = inputs.copy()
            return super().layer(name, inputs)

    plain, fast = (type("Both", (Watched, kind), {})() for kind in (Network, CompiledNetwork))
    for state in states:
        plain.inputs, fast.inputs, row = {}, {}, knowledge(mover(state, SCORE))
        one, other = plain.assess(row), fast.assess(row)
        assert (one.cards == other.cards).all()
        assert (one.allowed == other.allowed).all()
        for features in ("table_in", "suit_in", "shortcut"):
            np.testing.assert_allclose(fast.inputs[features], plain.inputs[features], atol=1e-4)


@pytest.mark.parametrize("shipped", [False, True], ids=["just trained", "shipped"])
def test_exported_weights_give_the_same_outputs_in_numpy(trained, states, monkeypatch, shipped):
    path = WEIGHTS if shipped else trained / "policy.npz"
    full_precision = torch.autocast("cpu", enabled=False)
    monkeypatch.setattr(training_decisions, "fast_arithmetic", lambda: full_precision)
    games = np.array([simulated(state, SCORE) for state in states])
    batch, network = training_decisions.decide(load_policy(path), games), Network(path)
    for state, logits in zip(states, batch.logits.numpy(), strict=True):
        seen = network.assess(knowledge(mover(state, SCORE)))
        expected = logits.reshape(-1, 2)[seen.allowed]
        np.testing.assert_allclose(seen.logits[seen.allowed], expected, atol=2e-3, rtol=1e-4)


def test_training_changes_every_weight_and_exports_what_it_learned(trained, tmp_path):
    untrained = Trainer(PLAN, tmp_path).policy.state_dict()
    learned = Trainer(PLAN, trained).policy.state_dict()
    for name, exported in load_policy(trained / "policy.npz").state_dict().items():
        assert exported.isfinite().all()
        assert exported.equal(learned[name])
        assert not exported.equal(untrained[name])


def test_an_interrupted_run_goes_on_from_its_checkpoint(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "CHECKPOINT_EVERY", 2)
    first, gather = Trainer(PLAN, tmp_path), run.gather

    def interrupted(*arguments):
        if first.done == 2:
            raise KeyboardInterrupt
        return gather(*arguments)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(run, "gather", interrupted)
        first.run()
    second = Trainer(PLAN, tmp_path)
    assert second.done == 2
    assert second.policy.hidden.weight.equal(first.policy.hidden.weight)
    assert all(optimiser.state for optimiser in second.optimisers)
    second.run()
    logged = [line.split(",")[0] for line in (tmp_path / "losses.csv").read_text().splitlines()]
    assert logged == ["decisions", str(PLAN.decisions // 2), str(PLAN.decisions)]


@pytest.mark.parametrize("shape", [(8, 24), (24, 8)])
def test_muon_takes_the_steps_that_pytorchs_own_takes(shape):
    torch.manual_seed(0)
    ours, theirs = torch.ones(shape), torch.ones(shape)
    settings = {"momentum": MOMENTUM, "weight_decay": WEIGHT_DECAY}
    reference = torch.optim.Muon([theirs], 0.1, adjust_lr_fn="match_rms_adamw", **settings)
    optimiser = Muon([ours], 0.1)
    for _ in range(4):
        ours.grad = theirs.grad = torch.randn(shape)
        optimiser.step()
        reference.step()
    assert (ours - theirs).norm() < 0.05 * (theirs - 1).norm()


def test_a_folder_that_holds_another_run_is_refused(trained):
    assert "other settings" in main(["train", "--folder", str(trained), "--width", "8"])


def test_the_chance_of_winning_is_even_between_equals_and_grows_with_a_lead():
    chances = winning_chances(np.exp(-np.arange(128) / 25))[1:, 1:]
    np.testing.assert_allclose(chances + chances.T, 1)
    assert (np.diff(chances[99]) > 0).all()


def test_a_simulated_round_is_scored_for_the_right_seat_and_dealt_again():
    matches = Matches(3, np.random.default_rng(0))
    games = matches.games
    games[:, simulator.NEEDS : simulator.NEEDS + 2] = 100
    games[:, simulator.TURN], games[:, simulator.OVER] = 1, 1
    games[:, simulator.POINTS] = 30, -30, 0
    dealers = games[:, simulator.DEALER].copy()
    assert np.sign(matches.score_and_deal()).tolist() == [1, -1, 0]
    needs = games[:, simulator.NEEDS : simulator.NEEDS + 2]
    assert needs.tolist() == [[100, 70], [70, 100], [100, 100]]
    assert (games[:, simulator.DEALER] == 1 - dealers).all()
    assert not games[:, simulator.OVER].any()
