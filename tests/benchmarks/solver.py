"""Times the best deadwood of ten cards, uncached, beside OpenSpiel's C++ solver.

python -m tests.benchmarks.solver --hands 20000
"""

import argparse
from random import Random
from time import thread_time

import pyspiel

from engine import best_melds, bits
from engine.card import DECK, mask_of
from engine.tools.cli import positive
from tests.support.positions import dense

REPEATS = 3


def timed(solve, hands):
    """The answers, and the microseconds a hand of the fastest pass."""
    seconds = []
    for _ in range(REPEATS):
        started = thread_time()
        answers = [solve(hand) for hand in hands]
        seconds.append(thread_time() - started)
    return answers, 1e6 * min(seconds) / len(hands)


def compare(hands):
    referee = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
    numbered = [[referee.card_int(str(card).capitalize()) for card in hand] for hand in hands]
    public, public_time = timed(lambda hand: best_melds(hand).deadwood, hands)
    bare, bare_time = timed(bits.deadwood, [mask_of(hand) for hand in hands])
    theirs, their_time = timed(referee.min_deadwood, numbered)
    if not public == bare == theirs:
        raise SystemExit("the solvers disagree")
    return public_time, bare_time, their_time


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=positive, default=20_000)
    number, rng = parser.parse_args().hands, Random(0)
    print("| Microseconds a hand | `best_melds` | `bits.deadwood` | OpenSpiel `min_deadwood` |")
    print("|---|--:|--:|--:|")
    for name, deal in (("Random", lambda: rng.sample(DECK, 10)), ("Dense", lambda: dense(rng, 10))):
        times = compare([deal() for _ in range(number)])
        print(f"| {name} hands | {' | '.join(f'{each:.1f}' for each in times)} |")


if __name__ == "__main__":
    main()
