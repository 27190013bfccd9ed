"""For each kind of reason, a check by brute force that its facts are true and favour its move.

`python -m tests.engine.reason_checks ROUNDS` holds a large sample to them.
"""

import sys
from collections import Counter
from itertools import combinations
from random import Random

from engine.card import DECK
from engine.coach.analysis import analyse
from engine.coach.facts import Kind
from engine.coach.reasons import explain
from engine.coach.review import hint
from engine.moves import TAKE, Action
from engine.players import easy, expert, normal
from tests.engine import brute_force as brute
from tests.support.positions import decisions, mover


class Case:
    """A reason, beside what the seat could work out for itself."""

    def __init__(self, state, score, reason):
        self.state, self.score, self.reason = state, score, reason
        self.view, self.rules = mover(state, score), state.rules
        self.cards, self.numbers = set(reason.cards), reason.numbers
        self.card, self.other = reason.move.card, reason.rival and reason.rival.card
        self.hand, self.top = set(state.hand(state.turn)), (None, *state.pile)[-1]
        self.kept, self.rivals = self.hand - {self.card}, self.hand - {self.other}
        theirs = [event for event in state.events if event.seat != state.turn]
        self.threw = {event.card for event in theirs if event.action is Action.DISCARD}
        took = {event.card for event in theirs if event.action is Action.TAKE}
        self.shown = took & set(state.hand(1 - state.turn))
        self.possible = set(DECK) - self.hand - set(state.pile)
        self.unseen = self.possible - self.shown
        self.limit, self.times = self.rules.limit(state.upcard), self.rules.multiplier(state.upcard)
        self.draws_again = state.stock_count >= 4

    def outs(self, ten, below=None):
        """The unseen cards that meld, and bring the deadwood below its present figure or this."""
        melding = (each for each in self.unseen if brute.would_meld(each, ten))
        below = brute.deadwood(ten) if below is None else below
        return {each for each in melding if brute.after_discard(ten | {each}) < below}

    def gins(self, ten):
        return self.outs(ten, 1) if brute.deadwood(ten) else self.unseen

    def after_draws(self, ten):
        return [brute.after_discard(ten | {each}) for each in self.unseen]

    def after_take(self):
        return brute.after_discard(self.hand | {self.top}, barred=self.top)

    def taken(self):
        """The ten cards after a take and the throw that the next hint gives."""
        then = hint(mover(self.state.play(TAKE), self.score)).move
        return (self.hand | {self.top}) - {then.card}

    def option(self, move):
        return next(each for each in analyse(self.view).options if each.move == move.plain)

    def states(self, number, chance):
        return abs(number - 100 * chance) <= 5

    def likely_wins(self, least):
        chance = 1 - self.option(self.reason.move).undercut
        return self.numbers[0] >= least and self.states(self.numbers[0], chance)

    def risks(self, knock):
        return self.states(self.numbers[0], self.option(knock).undercut)

    def worth_more(self):
        """By the difference of the two moves' costs, and with play going on if nobody knocks."""
        (mine, rivals), costs = self.reason.worth, [self.option(it).cost for it in self.reason[:2]]
        by_cost = abs(mine - rivals - (costs[1] - costs[0])) < 0.51
        return mine > rivals and by_cost and not self.reason.ends_hand

    def safer(self):
        dangers = (self.option(move).danger for move in self.reason[:2])
        return self.numbers[0] < self.numbers[1] and all(map(self.states, self.numbers, dangers))

    def more(self, measure):
        mine, rivals = measure(self.kept), measure(self.rivals)
        return self.draws_again and self.numbers == (mine, rivals) and mine > rivals

    def lower(self):
        mine, rivals = brute.deadwood(self.kept), brute.deadwood(self.rivals)
        return self.numbers == (mine, rivals) and mine < rivals

    def loose_ways(self, ten):
        least = brute.deadwood(ten)
        return [set(left) for _, left in brute.spreads(ten) if brute.points(left) == least]

    def ways(self, card, ten):
        """For each best spread, the melds of three open to the card."""
        pools = (self.unseen | loose - {card} for loose in self.loose_ways(ten))
        return {sum(brute.is_meld({card, *two}) for two in combinations(pool, 2)) for pool in pools}

    def fewer_ways(self, mine, rivals):
        true = mine in self.ways(self.card, self.rivals) and rivals in self.ways(
            self.other, self.kept
        )
        return true and mine < rivals and self.draws_again


def wins_against_other_hands(c):
    rng, melds = Random(0), c.state.play(c.reason.move).result().knocker.melds
    hidden = (rng.sample(sorted(c.unseen), 10 - len(c.shown)) for _ in range(10))
    hands = [c.state.hand(1 - c.state.turn), *([*c.shown, *each] for each in hidden)]
    margin = min(brute.defence(hand, melds) for hand in hands) - brute.deadwood(c.kept)
    return c.score[c.state.turn] + margin * c.times >= c.rules.target


def loses_outs(c):
    eleven = c.hand | {c.top}
    tens = [eleven - {each} for each in c.hand if brute.deadwood(eleven - {each}) == c.after_take()]
    now, outs = c.outs(c.hand), [c.outs(ten) for ten in tens]
    return all(len(each) < len(now) for each in outs) and c.cards in [now - each for each in outs]


def fewer_layoffs(c):
    mine, rivals = (c.state.play(move).result().knocker.melds for move in c.reason[:2])
    fits = [{x for x in c.possible for m in ms if brute.is_meld({x, *m})} for ms in (mine, rivals)]
    return len(fits[0]) < len(fits[1]) and c.cards == fits[1] - fits[0]


def highest_and_idle(c):
    lower = any(all(x.value < c.card.value for x in loose) for loose in c.loose_ways(c.kept))
    return lower and not any(brute.would_meld(c.card, c.kept | {each}) for each in c.unseen)


HOLDS = {
    Kind.FORCED_DRAW: lambda c: [event.action for event in c.state.events] == ["pass", "pass"],
    Kind.KEEPS_GIN: lambda c: brute.deadwood(c.hand) == 0 < c.after_take(),
    Kind.DRAW_ENDS_HAND: lambda c: c.state.stock_count == 3 and c.after_take() > c.limit,
    Kind.DRAW_FOR_GIN: lambda c: c.after_take() > 0 and c.cards == c.gins(c.hand) != set(),
    Kind.NO_MELD: lambda c: (
        not brute.would_meld(c.top, c.hand) and c.cards == c.outs(c.hand) != set()
    ),
    Kind.NO_MELD_NO_OUTS: lambda c: not brute.would_meld(c.top, c.hand),
    Kind.NO_GAIN: lambda c: (
        brute.would_meld(c.top, c.hand) and c.after_take() >= brute.deadwood(c.hand)
    ),
    Kind.ONLY_LENGTHENS: lambda c: (
        brute.deadwood(c.hand | {c.top}) == brute.deadwood(c.hand)
        and set() < c.cards <= c.outs(c.hand)
        and any(all(brute.would_meld(x, loose) for x in c.cards) for loose in c.loose_ways(c.hand))
    ),
    Kind.TAKE_LOSES_OUTS: loses_outs,
    Kind.STOCK_DOES_MORE: lambda c: c.cards == c.outs(c.hand, c.after_take()) != set(),
    Kind.TAKE_FOR_GIN: lambda c: c.after_take() == 0,
    Kind.TAKE_TO_KNOCK: lambda c: c.numbers[0] == brute.deadwood(c.taken()) <= c.limit,
    Kind.TAKE_MELDS: lambda c: c.cards <= c.taken() and brute.is_meld(c.cards | {c.top}),
    Kind.TAKE_NEARS_GIN: lambda c: (
        c.cards == c.gins(c.taken()) and len(c.cards) > len(c.gins(c.hand))
    ),
    Kind.TAKE_OPENS: lambda c: (
        set() < c.cards <= c.outs(c.taken())
        and all(brute.would_meld(c.top, c.taken() - {c.top} | {each}) for each in c.cards)
        and len(c.outs(c.taken())) > len(c.outs(c.hand))
    ),
    Kind.TAKE_LOWERS: lambda c: (
        c.cards == c.hand - c.taken()
        and c.numbers == (brute.deadwood(c.taken()), brute.deadwood(c.hand))
        and c.numbers[0] < c.numbers[1]
    ),
    Kind.TAKE_SPARES_STOCK: lambda c: c.numbers[0] == c.state.stock_count - 2 <= 4,
    Kind.FORCED_PASS: lambda c: c.state.stock_count == 2 and c.after_take() > c.limit,
    Kind.NO_KNOCK_LEFT: lambda c: (
        c.state.play(c.reason.move).over
        and c.numbers == (brute.after_discard(c.hand), c.limit)
        and c.numbers[0] > c.limit
    ),
    Kind.KNOCK_BEATS_WALL: lambda c: (
        c.numbers[0] == brute.deadwood(c.kept if c.view.throwing else c.taken()) <= c.limit
        and c.states(c.numbers[1], 1 - c.option(c.reason.move).undercut)
        and c.reason.worth[0] > c.reason.worth[1] == 0
        and c.state.play(c.reason.rival).over
    ),
    Kind.WALL_IS_SAFER: lambda c: (
        c.risks(c.reason.rival)
        and c.reason.worth[1] < c.reason.worth[0] == 0
        and c.state.play(c.reason.move).over
    ),
    Kind.FORCED_KNOCK: lambda c: (
        c.state.stock_count == 2
        and c.numbers[0] == brute.deadwood(c.kept)
        and c.numbers[0] == brute.after_discard(c.hand, barred=c.state.events[-1].card)
    ),
    Kind.BIG_GIN: lambda c: (
        (len(c.hand), brute.deadwood(c.hand)) == (11, 0)
        and c.numbers == (c.state.play(c.reason.move).result().bonus * c.times,)
    ),
    Kind.GIN: lambda c: brute.deadwood(c.kept) == 0 and c.numbers == (c.rules.gin_bonus * c.times,),
    Kind.SURE_WIN: wins_against_other_hands,
    Kind.LAST_CHANCE: lambda c: not c.draws_again and c.likely_wins(90),
    Kind.KNOCK_EARLY: lambda c: len(c.threw) <= 4 and c.likely_wins(90),
    Kind.GIN_IS_FAR: lambda c: not c.gins(c.rivals) and c.likely_wins(90),
    Kind.THEY_ARE_CLOSE: lambda c: (
        not c.gins(c.rivals) and c.option(c.reason.move).undercut > 0.3 and c.worth_more()
    ),
    Kind.KNOCK_WINS: lambda c: c.likely_wins(90),
    Kind.KNOCK_DESPITE_RISK: lambda c: c.risks(c.reason.move) and c.worth_more(),
    Kind.CLOSE_CALL: lambda c: c.reason.worth[0] == c.reason.worth[1],
    Kind.KNOCK_LOWER: Case.lower,
    Kind.FEWER_LAYOFFS: fewer_layoffs,
    Kind.WAIT_FOR_GIN: lambda c: (
        c.draws_again and brute.deadwood(c.rivals) > 0 and c.cards == c.gins(c.kept) != set()
    ),
    Kind.UNDERCUT_RISK: lambda c: c.numbers[0] >= 15 and c.risks(c.reason.rival) and c.worth_more(),
    Kind.UNDERCUT_ENDS_MATCH: lambda c: (
        c.risks(c.reason.rival)
        and c.score[1 - c.state.turn] + c.rules.undercut_bonus * c.times >= c.rules.target
    ),
    Kind.WAIT_TO_IMPROVE: lambda c: (
        c.draws_again and set() < c.cards <= c.outs(c.kept, brute.deadwood(c.rivals))
    ),
    Kind.HIGHEST_AND_IDLE: highest_and_idle,
    Kind.BREAKS_MELD: lambda c: (
        brute.is_meld(c.cards)
        and {c.other} < c.cards <= c.kept
        and brute.deadwood(c.kept) < brute.deadwood(c.rivals)
    ),
    Kind.FEEDS: lambda c: (
        c.cards <= c.shown
        and brute.is_meld(c.cards | {c.other})
        and not brute.would_meld(c.card, c.shown)
    ),
    Kind.CANNOT_MELD: lambda c: (
        not brute.would_meld(c.card, c.possible)
        and brute.would_meld(c.other, c.possible)
        and c.states(c.numbers[0], c.option(c.reason.rival).danger)
    ),
    Kind.NEAR_TAKEN: lambda c: (
        c.safer()
        and c.cards <= c.shown
        and any(brute.is_meld({c.other, each, *c.cards}) for each in c.possible - c.cards)
    ),
    Kind.THEY_THREW: lambda c: (
        c.safer() and c.cards <= c.threw and {each.rank for each in c.cards} == {c.card.rank}
    ),
    Kind.SAFER: Case.safer,
    Kind.KEEPS_GIN_OUTS: lambda c: (
        c.draws_again and c.cards == c.gins(c.kept) != set() and not c.gins(c.rivals)
    ),
    Kind.MORE_GIN: lambda c: c.more(lambda ten: len(c.gins(ten))),
    Kind.KEEPS_OUTS: lambda c: (
        c.draws_again
        and set() < c.cards <= c.outs(c.kept) - c.outs(c.rivals)
        and c.outs(c.rivals) < c.outs(c.kept)
        and all(brute.would_meld(c.other, c.kept - {c.other} | {each}) for each in c.cards)
    ),
    Kind.MORE_OUTS: lambda c: c.more(lambda ten: len(c.outs(ten))),
    Kind.BETTER_OUTS: lambda c: (
        c.numbers == (brute.after_discard(c.kept | c.cards), min(c.after_draws(c.rivals)))
        and c.numbers[0] < c.numbers[1]
    ),
    Kind.NEARER_KNOCK: lambda c: c.more(lambda ten: sum(x <= c.limit for x in c.after_draws(ten))),
    Kind.LESS_DEADWOOD: Case.lower,
    Kind.DEAD_CARD: lambda c: c.fewer_ways(0, max(c.ways(c.other, c.kept))),
    Kind.FEWER_WAYS: lambda c: c.fewer_ways(*c.numbers),
    # These two admit that no fact favours the move.
    Kind.ALIKE: lambda c: c.numbers[0] == brute.deadwood(c.kept) == brute.deadwood(c.rivals),
    Kind.JUDGEMENT: lambda c: c.reason.rival is not None,
}


def hints(rounds, seed):
    """Expert's move in mixed play, by itself and against some other move."""
    rng = Random(seed)
    for players in ((easy.choose, expert.choose), (normal.choose, expert.choose)):
        for state in decisions(players, rounds // 2, f"{seed} {players[0].__module__}"):
            score = rng.randrange(state.rules.target), rng.randrange(state.rules.target)
            view = mover(state, score)
            move, reason = hint(view)
            yield state, score, reason
            if view.throwing:
                yield state, score, explain(view, move, rng.choice(view.legal_moves()))


if __name__ == "__main__":
    kinds = Counter()
    for found in hints(int(sys.argv[1]), "large"):
        case = Case(*found)
        kinds[case.reason.kind.name] += 1
        if not HOLDS[case.reason.kind](case):
            print("false:", case.reason, sorted(case.hand))
    print(kinds.total(), "reasons:", dict(kinds.most_common()))
