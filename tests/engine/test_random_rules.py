"""What holds in whole matches under house rules drawn at random."""

from dataclasses import replace
from random import Random

import pytest

from engine import tally
from engine.card import DECK
from engine.counts import settle_counts
from engine.house import OFFERED, house_rules
from engine.match import Match
from engine.moves import Action
from engine.players import baseline, expert
from engine.record.check import read
from engine.record.write import Played, write
from engine.round import shuffled
from engine.rules import PRESETS
from tests.support.positions import at_random


def random_rules(rng, **fixed):
    values = {field: rng.choice(offered) for field, offered in OFFERED.items()}
    if values["eleven_card_deal"]:
        values |= {"upcard_sets_limit": False, "spades_double": False}
    return house_rules(rng.choice(list(PRESETS)), values | fixed)


@pytest.mark.parametrize("seed", range(25))
def test_legal_play_keeps_the_cards_scores_as_its_counts_do_and_reads_back(seed):
    rng = Random(seed)
    rules = random_rules(rng, target=rng.randint(25, 120))
    match, rounds = Match(rules, seed % 2), []
    while match.winner is None and len(rounds) < 8:
        state = match.deal(shuffled(rng))
        while not state.over:
            player = at_random if rng.random() < 0.15 else baseline.choose
            state = state.play(player(match.view(state, state.turn), rng))
            face_down = [card for _, action, card in state.events if action is Action.KNOCK]
            cards = [*state.hand(0), *state.hand(1), *state.pile, *state.stock, *face_down]
            assert sorted(cards) == list(DECK)
        result = state.result()
        if result.outcome != "wall":
            upcard = state.upcard
            facts = {"upcard_value": upcard.value, "spade": str(upcard)[1] == "S"} if upcard else {}
            counts = result.knocker_deadwood, result.defender_deadwood
            score = settle_counts(*counts, rules, big_gin=result.big_gin, **facts)
            assert score.for_pad(0, 1) == result.for_pad(0)
            assert score.outcome == result.outcome
        rounds.append(Played(state, result, ""))
        match = match.after_round(state)
    record = read(write(rules, ("A", "B"), rounds).encode())
    assert (record.rules, list(record.rounds), record.matches()[-1]) == (rules, rounds, match)


def test_every_point_is_in_the_games_that_the_pad_names():
    rng = Random(0)
    for _ in range(150):
        match = Match(rules := random_rules(rng), 0)
        while match.winner is None:
            assert max(match.score) < rules.target
            seat = rng.choice((0, 1, None))
            scored = (0, 0) if seat is None else (rng.randrange(rules.target), rng.randrange(3))
            match = match.after(seat, *scored)
        final = tally(match.pad, rules)
        assert match.tally == final
        assert 2 * final.games_won[final.winner] > len(final.games)
        for place, game in enumerate(final.games):
            lines = [line for line, to in zip(match.pad, final.entered, strict=True) if place in to]
            alone = tally(lines, replace(rules, hollywood=False))
            assert alone.games == (game,)
            assert game.points[game.winner] >= rules.target > game.points[1 - game.winner]


@pytest.mark.parametrize(("target", "pad"), [(25, ()), (1000, ()), (1000, ((0, 999), (1, 500)))])
def test_expert_plays_a_hand_out_at_either_end_of_the_targets(target, pad):
    rng = Random(target)
    match = Match(random_rules(rng, target=target), 0, pad)
    state = match.deal(shuffled(rng))
    while not state.over:
        view = match.view(state, state.turn)
        move = expert.choose(view, rng)
        assert move in view.legal_moves()
        state = state.play(move)
