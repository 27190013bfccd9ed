"""Gives a visitor the longest things that one can have, since playing them would take hours.

python -m tests.benchmarks.longest SESSION_KEY HANDS PADS
"""

import json
import sys
from random import Random

import django
from django.utils import timezone

from engine.card import text
from engine.moves import Action, Move, parse_move
from engine.round import Round, shuffled
from engine.rules import Rules
from play.computer import KIND

PAD_HANDS = 300


def longest_round(rng, dealer):
    """Both draw and then take as often as the rules allow, and throw at random."""
    state = Round.deal(shuffled(rng), dealer, Rules())
    state = state.play(parse_move("pass")).play(parse_move("pass"))
    while not state.over:
        state = state.play(parse_move("draw" if state.stock_count > 3 else "take"))
        held = [card for card in state.hand(state.turn) if card != state.events[-1].card]
        state = state.play(Move(Action.DISCARD, rng.choice(held)))
    return state


def long_match(visitor, hands, rng):
    from play.models import Match, new_token
    from play.table.storage import conversions

    match = Match.objects.create(
        kind=KIND,
        series=new_token(),
        rules=conversions.rules_json(Rules()),
        status=Match.Status.ABANDONED,
        pad=[list(conversions.UNSCORED)] * hands,
    )
    match.seats.create(index=0, visitor=visitor)
    match.seats.create(index=1, level="easy")
    for number in range(1, hands + 1):
        state = longest_round(rng, number % 2)
        match.deals.create(
            number=number,
            dealer=state.dealer,
            deck=text(state.deck),
            moves=conversions.moves_text(state),
            finished_at=timezone.now(),
            outcome=state.result().outcome,
            ender=state.turn,
            result=conversions.result_json(state.result()),
        )
    return match.pk


def full_pad(visitor, rng):
    from play.models import new_token
    from play.scorepad.storage import EnteredHand
    from play.table.storage import conversions

    counts = [rng.randint(1, 10) for _ in range(PAD_HANDS)]
    hands = [
        EnteredHand(at % 2, count, count + rng.randint(1, 5)) for at, count in enumerate(counts)
    ]
    return visitor.score_pads.create(
        pk=new_token(),
        names=["Ann", "Bob"],
        rules=conversions.rules_json(Rules(target=1000, hollywood=True)),
        first_dealer=0,
        lines=[{"id": at, **hand._asdict()} for at, hand in enumerate(hands, 1)],
        lines_written=PAD_HANDS,
    ).pk


def main(session_key, hands, pads):
    django.setup()
    from play.models import Device

    visitor = Device.objects.get(session_key=session_key).visitor
    rng = Random(visitor.seats.count())  # A second call gives other cards, which no cache holds.
    return {
        "match": long_match(visitor, int(hands), rng),
        "pads": [full_pad(visitor, rng) for _ in range(int(pads))],
    }


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
