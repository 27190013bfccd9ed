"""Every kind of reason that the coach gives, read from its words and held against the cards."""

import re
from collections import defaultdict
from itertools import combinations
from random import Random

import pytest

from engine.card import DECK, RANK_NAMES, card
from engine.coach.reasons import NUMBERS, Kind, explain
from engine.moves import BIG_GIN, DRAW, TAKE, Action, parse_move
from engine.players import easy, normal
from tests.engine import brute_force as brute
from tests.support.positions import WITH_BIG_GIN, decisions, idle_until, mover, position, sure_knock

NINE_MELDED = "2C 3C 4C 9D 9H 9S JH QH KH"
MOST_OF_A_KIND = 40


class Said:
    """A reason, and the facts of its position worked out afresh from the whole round."""

    def __init__(self, state, score, move, other, text):
        self.state, self.score, self.move, self.text = state, score, move, text
        self.card = move.card
        self.why = text.partition(": ")[2]
        self.named = {card(word) for word in re.findall(r"\w+[♣♦♥♠]", self.why)}
        # A contrast names first the throw that was made instead, or else the expected one.
        first = re.search(r"\w+[♣♦♥♠]", self.why)
        self.other = first and card(first[0])
        self.instead = other and other.card
        words = re.findall(r"\b\w+\b(?![♣♦♥♠])", self.why)
        self.figures = [int(word) for word in words if word.isdigit()]
        self.counts = [NUMBERS.index(word) for word in words if word in NUMBERS] + self.figures[1:]
        self.hand, self.top = set(state.hand(state.turn)), (None, *state.pile)[-1]
        self.kept = self.hand - {self.card}
        theirs = [event for event in state.events if event.seat != state.turn]
        self.they_threw = [event.card for event in theirs if event.action is Action.DISCARD]
        self.they_took = {event.card for event in theirs if event.action is Action.TAKE}
        self.they_show = self.they_took & set(state.hand(1 - state.turn))
        self.elsewhere = set(DECK) - self.hand - set(state.pile)

    def outs(self, hand):
        return {each for each in self.elsewhere - self.they_show if brute.would_meld(each, hand)}

    def contrasts(self):
        expected = brute.deadwood(self.hand - {self.other}) == self.best_count()
        return self.other in self.hand and (self.other == self.instead or expected)

    def ways(self, thrown):
        return sum(brute.is_meld({thrown, *two}) for two in combinations(self.elsewhere, 2))

    def after_take(self):
        return brute.after_discard(self.hand | {self.top}, barred=self.top)

    def best_count(self):
        last = self.state.events[-1]
        return brute.after_discard(self.hand, last.card if last.action is Action.TAKE else None)

    def alone(self):
        gaps = [
            (each.suit == self.card.suit, abs(each.rank - self.card.rank)) for each in self.kept
        ]
        return not any(gap <= 2 if suited else gap == 0 for suited, gap in gaps)

    def may_knock(self):
        return self.best_count() <= self.state.rules.limit(self.state.upcard)

    def spreads(self):
        """The loose cards of each way to hold these eleven for the count that the table shows."""
        best = self.best_count()
        for _, left in brute.spreads(self.hand):
            if not left or any(brute.points(left - {each}) == best for each in left):
                yield left


def gains_little(said):
    before, after = brute.deadwood(said.hand), said.after_take()
    counts = [before] if before == after else [before, after]
    outs = (said.figures[len(counts) :] or said.counts)[0]
    return said.figures[: len(counts)] == counts and outs == len(said.outs(said.hand))


def wins_against_other_hands(said):
    state, rng = said.state, Random(0)
    hidden = sorted(said.elsewhere - said.they_show)
    hands = [rng.sample(hidden, 10 - len(said.they_show)) for _ in range(10)]
    over = state.play(said.move)
    for hand in (state.hand(1 - state.turn), *([*said.they_show, *each] for each in hands)):
        margin = brute.defence(hand, over.result().knocker.melds) - brute.deadwood(said.kept)
        points = margin * state.rules.multiplier(state.upcard)
        if said.score[state.turn] + points < state.rules.target:
            return False
    return True


TRUE = {
    Kind.FORCED_DRAW: lambda s: (
        [event.action for event in s.state.events] == ["pass", "pass"] and s.named == {s.top}
    ),
    Kind.NO_MELD: lambda s: s.named == {s.top} and not brute.would_meld(s.top, s.hand),
    Kind.LITTLE_GAIN: gains_little,
    Kind.TAKE_FOR_GIN: lambda s: s.after_take() == 0,
    Kind.TAKE_MELDS: lambda s: s.named <= s.hand and brute.is_meld(s.named | {s.top}),
    Kind.TAKE_LOWERS: lambda s: (
        s.figures == [brute.deadwood(s.hand), s.after_take()] and s.figures[1] < s.figures[0]
    ),
    Kind.TAKE_OPENS: lambda s: s.named == s.outs(s.hand | {s.top}) - s.outs(s.hand) != set(),
    Kind.TAKE_SPARES_STOCK: lambda s: s.figures == [len(s.state.play(TAKE).stock)],
    Kind.BIG_GIN: lambda s: len(s.hand) == 11 and brute.deadwood(s.hand) == 0,
    Kind.GIN: lambda s: brute.deadwood(s.kept) == 0 and s.text.startswith("Go gin"),
    Kind.SURE_WIN: wins_against_other_hands,
    Kind.KNOCK: lambda s: (
        s.figures[0] == brute.deadwood(s.kept) and s.counts == [len(s.they_threw)]
    ),
    Kind.WAIT_FOR_GIN: lambda s: (
        s.may_knock()
        and len(s.state.stock) >= 4
        and set() < s.named <= s.outs(s.kept)
        and all(brute.after_discard(s.kept | {each}) == 0 for each in s.named)
    ),
    Kind.UNDERCUT_RISK: lambda s: (
        s.may_knock()
        and s.figures[-1] == s.best_count()
        and len(s.they_threw) == (s.figures[:-1] or s.counts)[0]
    ),
    Kind.OTHER_FEEDS: lambda s: (
        s.contrasts()
        and s.named == {s.other}
        and brute.would_meld(s.other, s.they_show)
        and not brute.would_meld(s.card, s.they_show)
    ),
    Kind.OTHER_BREAKS_MELD: lambda s: (
        s.contrasts()
        and s.named == {s.other}
        and any(s.other not in left for left in s.spreads())
        and s.figures == [brute.deadwood(s.hand - {s.other}), brute.deadwood(s.kept)]
        and s.figures[0] > s.figures[1]
    ),
    Kind.OTHER_LOSES_OUTS: lambda s: (
        s.contrasts()
        and s.named - {s.other} == s.outs(s.kept) - s.outs(s.hand - {s.other}) != set()
    ),
    Kind.RANK_GONE: lambda s: (
        s.alone()
        and f"other {RANK_NAMES[s.card.rank]}" in s.why
        and s.counts == [sum(each.rank == s.card.rank for each in s.state.pile)]
    ),
    Kind.SAFE: lambda s: not brute.would_meld(s.card, s.elsewhere),
    Kind.THEY_DECLINED: lambda s: (
        s.alone()
        and s.named <= set(s.they_threw)
        and {each.rank for each in s.named} == {s.card.rank}
    ),
    Kind.HIGHEST: lambda s: any(
        s.card in left and s.counts == [s.card.value] == [max(each.value for each in left)]
        for left in s.spreads()
    ),
    Kind.JOINS_NOTHING: Said.alone,
    Kind.SAFER: lambda s: (
        s.contrasts()
        and s.counts == [s.ways(s.card), s.ways(s.other)]
        and s.counts[0] < s.counts[1]
    ),
    Kind.KEEPS_OUTS: lambda s: (
        s.figures[0] == brute.deadwood(s.kept) and s.counts == [len(s.outs(s.kept))]
    ),
}


@pytest.fixture(scope="module")
def reasons():
    """Reasons for all legal moves, good or bad, so that no network decides which are reached."""
    rng, found = Random(0), defaultdict(list)
    big_gin = position(f"{NINE_MELDED} 5C", upcard="9C", moves="take", rules=WITH_BIG_GIN)
    played = decisions((easy.choose, normal.play_for_gin), 40, "reasons")
    for state in [big_gin, sure_knock(), *played]:
        score = (state.rules.target - 1,) * 2
        view = mover(state, score)
        for move in (moves := view.legal_moves()):
            other = rng.choice([None, *(each for each in moves if each != move)])
            kind, text = explain(view, move, other)
            found[kind].append((state, score, move, other, text))
    return found


@pytest.mark.parametrize("kind", Kind, ids=lambda kind: kind.name)
def test_a_reason_is_true_of_the_cards(reasons, kind):
    assert reasons[kind]
    for given in Random(0).sample(reasons[kind], min(len(reasons[kind]), MOST_OF_A_KIND)):
        said = Said(*given)
        assert TRUE[kind](said), (said.text, sorted(said.hand))


def test_a_reason_is_one_sentence_that_starts_with_the_move():
    moves = "take, discard KD, draw, discard KS, draw"
    hand, other = "2C 3C 4C 9D 9H 9S 6D 5H KC KD", "7C 7S 7D TS JS QS 8D 6H 4S KS"
    view = mover(position(hand, other, upcard="AH", stock="2S 3D", moves=moves))
    assert explain(view, parse_move("discard KC")).text == (
        "Throw K♣: it joins nothing, and two other kings are gone."
    )


def test_the_move_is_named_as_advice():
    state = position(f"{NINE_MELDED} 5C", upcard="TH", rules=WITH_BIG_GIN)
    assert explain(mover(state), TAKE).text == "Take 10♥: it gives you gin."
    assert explain(mover(state.play(TAKE)), BIG_GIN).text.startswith("Declare Big Gin: ")
    passed = position(f"{NINE_MELDED} 5C", upcard="TH", moves="pass, pass")
    assert explain(mover(passed), DRAW).text == "Draw from the stock: you both passed 10♥."


def test_gin_is_not_promised_when_the_wall_comes_first():
    start = position(f"{NINE_MELDED} 6D", "5C AC 9C TH 7S 7D 7H JS QS KS", upcard="8H")
    kinds = []
    for stock_count in (4, 2):
        view = mover(idle_until(start, stock_count))
        kinds.append(explain(view, parse_move(f"discard {view.drawn}")).kind)
    assert kinds == [Kind.WAIT_FOR_GIN, Kind.UNDERCUT_RISK]
