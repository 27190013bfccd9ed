"""Every move's figures. How often the chances come true is `python -m engine chances audit`."""

import io
import json
from random import Random

import pytest

from engine.card import cards_in
from engine.coach.analysis import analyse
from engine.coach.judge import MISTAKE
from engine.coach.merits import Good, merit
from engine.coach.review import hint, judge_move
from engine.moves import TAKE, Action
from engine.players import easy, expert
from engine.tools.cli import main
from engine.tools.pipe import write_position
from tests.engine import brute_force as brute
from tests.support.positions import at_random, decisions, mover, position, sure_knock


@pytest.fixture(scope="module")
def analysed():
    states = [*decisions((easy.choose, at_random), 8, "analysis")][::4]
    views = [mover(state, (30, 45)) for state in states]
    return [(state, view, analyse(view)) for state, view in zip(states, views, strict=True)]


def test_every_legal_move_is_there_with_the_hint_first_and_the_costliest_last(analysed):
    for _, view, (options, _) in analysed:
        assert sorted(map(str, view.legal_moves())) == sorted(str(each.move) for each in options)
        assert options[0][:2] == (hint(view).move, 0)
        assert [each.cost for each in options] == sorted(each.cost for each in options)


def test_costs_are_those_of_the_review(analysed):
    rng = Random(0)
    for _, view, (options, _) in analysed:
        move, cost, *_ = rng.choice(options)
        mistake = judge_move(view, move)
        assert mistake.cost == cost if mistake else cost < MISTAKE


def test_a_take_has_the_figures_of_the_throw_that_expert_follows_it_with(analysed):
    takes = [(state, found.options[0]) for state, _, found in analysed]
    takes = [(state.play(TAKE), best) for state, best in takes if best.move == TAKE]
    assert takes
    for state, best in takes:
        thrown = hint(mover(state, (30, 45))).move
        assert thrown == best.then or best.deadwood == 0
        assert best.deadwood == brute.deadwood(set(state.hand(state.turn)) - {best.then.card})


def test_outs_are_the_unseen_cards_that_meld_and_lower_the_deadwood(analysed):
    for _, view, (options, _) in analysed[::3]:
        for option in (each for each in options[:2] if each.move.action is Action.DISCARD):
            kept = set(cards_in(view.hand)) - {option.move.card}
            melding = [each for each in cards_in(view.unseen) if brute.would_meld(each, kept)]
            left = brute.deadwood(kept)
            outs = [each for each in melding if brute.after_discard(kept | {each}) < left]
            assert (option.deadwood, list(option.outs)) == (left, outs)


def test_what_is_stated_as_certain_is_so(analysed):
    for state, view, (options, held) in analysed:
        theirs = set(state.hand(1 - state.turn))
        assert sum(held.values()) == pytest.approx(10, abs=0.01)
        assert theirs <= set(held) <= set(cards_in(view.unseen | view.theirs.holds))
        assert all(held[each] == 1 for each in cards_in(view.theirs.holds))
        for option in options:
            if option.move.action is Action.DISCARD and option.danger in (0, 1):
                assert brute.would_meld(option.move.card, theirs) == option.danger


def test_the_shipped_chances_fit_the_shipped_network():
    stated = real = 0
    for state in [*decisions((expert.choose, expert.choose), 12, "chances")][::2]:
        held = analyse(mover(state)).held
        likely = [each for each, chance in held.items() if 0.5 < chance < 1]
        stated += sum(held[each] for each in likely)
        real += len(set(likely) & set(state.hand(1 - state.turn)))
    assert real == pytest.approx(stated, rel=0.15)


def test_a_higher_knock_is_likelier_to_be_undercut_and_a_sure_one_never():
    state = position(
        "2C 3C 4C 9D 9H 9S JH QH KH 8D", upcard="8S", stock="2S", moves="pass,pass,draw"
    )
    risks = {str(each.move): each.undercut for each in analyse(mover(state)).options}
    assert 0 < risks["knock 8D"] < risks["knock 2S"] < 0.1
    assert risks["discard 8D"] is None
    assert analyse(mover(sure_knock(), (92, 0))).options[0].undercut == 0


def test_the_command_answers_each_line_with_the_same_figures(monkeypatch, capsys):
    view = mover(sure_knock())
    lines = f"nonsense\n{json.dumps(write_position(view))}\n"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
    assert main(["analyse"]) == 0
    refused, answered = map(json.loads, capsys.readouterr().out.splitlines())
    assert refused == {"error": "the line is not JSON"}
    for said, option in zip(answered["moves"], analyse(view).options, strict=True):
        assert (said["move"], said["cost"]) == (str(option.move), option.cost)
        assert ("undercut" in said) == (option.move.action is Action.KNOCK)
    assert answered["held"]["KS"] == 1


def test_a_merit_is_true_of_the_move_itself(analysed):
    goods = set()
    for state, view, (options, _) in analysed:
        best, hand = options[0], set(state.hand(state.turn))
        good, named, left, _ = merit(view, best.move)
        throw = best.then or best.move
        kept = (hand | {state.pile[-1]} if best.then else hand) - {throw.card}
        goods.add(good)
        assert left == brute.deadwood(kept)
        assert (good in (Good.GIN, Good.KNOCKS)) == (throw.action in ("knock", "big-gin"))
        if good is Good.MELDS:
            assert brute.is_meld({*named, state.pile[-1]})
        elif good in (Good.OUTS, Good.GIN_OUTS):
            most = 0 if good is Good.GIN_OUTS else left - 1
            assert named
            assert all(brute.after_discard(kept | {out}) <= most for out in named)
    assert goods >= {Good.MELDS, Good.OUTS, Good.KNOCKS}
