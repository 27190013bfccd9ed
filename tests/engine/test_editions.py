"""Knocks that are surely better, and the editions of Expert that pars were made by."""

from dataclasses import replace
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from engine import settle
from engine.card import cards_in
from engine.coach.judge import Judgement
from engine.expert.certainty import Knock
from engine.expert.network import Network
from engine.habits import KNOWN
from engine.moves import Action, parse_move, parse_moves
from engine.players import baseline, easy, expert, normal
from engine.round import Round, shuffled
from tests.support.positions import STANDARD, decisions, idle_until, mover, position

PLAYED = Path(__file__).with_name("editions.txt")
"""Lines of an edition, the seed of a deal, and the moves that it makes in both seats."""


class Contrary(Network):
    """Would rather throw than knock, and likes a knock better the more deadwood it leaves."""

    def __init__(self, knocking):
        super().__init__()
        self.knocking = knocking

    def assess(self, row, setting):
        seen = super().assess(row, setting)
        seen.logits[:, 0], seen.logits[:, 1] = 0, self.knocking - seen.cards % 13
        return seen


def with_two_knocks():
    hand = "7C 8D 9D TD JD AH 6H 9H TH JH"
    return mover(position(hand, upcard="KS", stock="2S", moves="pass, pass, draw"))


@pytest.mark.parametrize("line", PLAYED.read_text().splitlines(), ids=lambda line: line[:4])
def test_each_edition_still_plays_move_for_move_as_it_did(line):
    edition, seed, moves = line.split(" ", 2)
    rng = Random(int(seed))
    state = Round.deal(shuffled(rng), rng.randrange(2), STANDARD)
    while not state.over:
        state = state.play(expert.EDITIONS[int(edition)](mover(state), rng))
    assert state.moves == parse_moves(moves)


def test_the_first_edition_is_told_nothing_of_its_opponent():
    for state in decisions((easy.choose, normal.choose), 2, "first"):
        view = mover(state)
        told = replace(view, opponent=KNOWN["easy"])
        assert expert.EDITIONS[1](told, Random(0)) == expert.EDITIONS[1](view, Random(0))


def test_expert_does_not_knock_with_ten_where_the_same_melds_give_nine():
    view, network = with_two_knocks(), Contrary(knocking=100)
    assert str(expert.choose(view, Random(0), network, first_edition=True)) == "knock 6H"
    assert str(expert.choose(view, Random(0), network)) == "knock 7C"
    assert str(expert.choose(view, Random(0))) != "knock 6H"


def test_a_knock_costs_at_least_the_deadwood_that_another_would_have_saved():
    costs = Judgement(with_two_knocks()).costs()
    assert costs[parse_move("knock 6H")] >= costs[parse_move("knock 7C")] + 0.95


def test_expert_does_not_go_to_the_wall_past_a_knock_that_cannot_lose():
    mine, theirs = "2C 3C 4C 9D 9H 9S JH QH KH AS", "5D 7S 7D 8C TS JS QD 8D 6H 4S"
    start = position(theirs, mine, upcard="8H", last_draw="KC")
    walled = position(mine, theirs, upcard="8H", last_draw="KC")
    views = [mover(idle_until(each, 2)) for each in (start, walled)]
    view, network = next(each for each in views if each.knocks), Contrary(knocking=-100)
    assert view.last_throw
    assert expert.choose(view, Random(0), network, first_edition=True).action is Action.DISCARD
    assert str(expert.choose(view, Random(0), network)) == "knock KC"


def test_a_sure_gain_is_made_against_whatever_they_hold():
    rng, dominated = Random(0), 0
    for state in decisions((normal.play_for_gin, baseline.choose), 40, "sure gains"):
        view = mover(state)
        kept = [view.hand ^ 1 << card for card in sorted(view.knocks)[:3] if view.deadwood]
        known = cards_in(view.theirs.holds)
        for one, other in permutations(kept, 2):
            theirs = [*known, *rng.sample(cards_in(view.unseen), 10 - len(known))]
            results = [settle(cards_in(ten), theirs, STANDARD) for ten in (one, other)]
            mine, rival = (it.defender_deadwood - it.knocker_deadwood for it in results)
            assert mine - rival >= Knock.of(view, one).sure_gain(Knock.of(view, other))
            dominated += Knock.of(view, one).dominates(Knock.of(view, other))
    assert dominated > 10
