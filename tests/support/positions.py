"""Positions written as text, and seeded play, for the engine's tests."""

from collections.abc import Iterable, Iterator
from functools import reduce
from random import Random

from engine.card import DECK, Card, cards, mask_of
from engine.moves import Action, Move, parse_move
from engine.players import Player
from engine.round import UPCARD_AT, Round, shuffled
from engine.rules import HAND_SIZE, PRESETS, Rules
from engine.view import View, view_of

STANDARD = Rules()
SIMPLE = Rules.preset("simple")
OKLAHOMA = Rules.preset("oklahoma")
GIN_ONLY = Rules.preset("gin-only")
WITH_BIG_GIN = Rules.preset("standard", big_gin=True)
FIFTIETH = Rules(fiftieth_card=True)
CLUB = Rules(
    eleven_card_deal=True, fiftieth_card=True, wall_redeals=True, gin_boxes=2, undercut_boxes=1
)
EVERY_RULES = [Rules.preset(name, big_gin=big) for name in PRESETS for big in (False, True)]


def rules_id(rules: Rules) -> str:
    return f"{rules.name}+big-gin" if rules.big_gin else rules.name


def mask(text: str) -> int:
    return mask_of(cards(text))


def position(
    first: str,
    second: str = "",
    *,
    upcard: str,
    stock: str = "",
    last_draw: str = "",
    moves: str = "",
    rules: Rules = STANDARD,
) -> Round:
    """Seat 0 holds `first` and moves first. The cards that are not named are placed by a seed."""
    named = cards(f"{first} {second} {upcard} {stock} {last_draw}")
    spare = [card for card in shuffled(Random(0)) if card not in named]
    dealers = cards(second) or [spare.pop() for _ in range(HAND_SIZE)]
    deck = [*cards(first), *dealers, *cards(upcard), *cards(stock), *spare[2:]]
    return play(Round.deal([*deck, *cards(last_draw), *spare[:2]], 1, rules), moves)


def after(state: Round, moves: Iterable[Move]) -> Round:
    return reduce(Round.play, moves, state)


def play(state: Round, moves: str) -> Round:
    return after(state, (parse_move(text) for text in moves.split(",") if text))


def mover(state: Round, score: tuple[int, int] = (0, 0)) -> View:
    return view_of(state, state.turn, score)


def idle_until(state: Round, stock_count: int) -> Round:
    """Both seats throw what they draw, until the seat that drew sees this many in the stock."""
    state = play(state, "pass, pass, draw")
    while state.stock_count > stock_count:
        state = play(state, f"discard {state.events[-1].card}, draw")
    return state


def fiftieth_card(hand: str, offered: str, other: str, rules: Rules = FIFTIETH) -> Round:
    """Seat 1 holds `hand`, and seat 0 has just thrown `offered`, the last card of the stock."""
    start = position(other, hand, upcard="KC", last_draw=offered, rules=rules)
    return play(idle_until(start, 2), f"discard {offered}")


def sure_knock() -> Round:
    """Seat 0 may knock with QS for 1. Seat 1 took KS, which can no longer meld or be laid off."""
    mine, theirs = "KC KD QS 2C 3C 4C 9D 9H 9S 9C", "7C 7S 7D TS JS 5H 8D 6H 4S 2D"
    moves = "pass, take, discard 2D, draw, discard KC, draw, discard 8D, draw, discard KD"
    state = position(mine, theirs, upcard="KS", stock="5C 8H AD 3H AH", moves=moves)
    return play(state, "draw, discard 8H, draw")


def at_random(view: View, rng: Random) -> Move:
    return rng.choice(view.legal_moves())


def states_of(
    players: tuple[Player, Player], rules: Rules, rng: Random, dealer: int | None = None
) -> Iterator[Round]:
    """Every state of one round, the finished one last."""
    state = Round.deal(shuffled(rng), rng.randrange(2) if dealer is None else dealer, rules)
    yield state
    while not state.over:
        state = state.play(players[state.turn](mover(state), rng))
        yield state


def decisions(players: tuple[Player, Player], rounds: int, seed: object) -> Iterator[Round]:
    """The unfinished states of some rounds, under each of the rules in turn."""
    rng = Random(str(seed))
    for number in range(rounds):
        states = states_of(players, EVERY_RULES[number % len(EVERY_RULES)], rng)
        yield from (state for state in states if not state.over)


def dense(rng: Random, size: int) -> list[Card]:
    """Cards from a few neighbouring ranks, where melds compete for them."""
    ranks = rng.randint(size // 4 + 1, size // 4 + 4)
    low = rng.randint(0, 13 - ranks)
    return rng.sample([card for card in DECK if low <= card.rank < low + ranks], size)


def with_unseen_rearranged(state: Round, seat: int, rng: Random) -> Round:
    """The same moves on a deck where the cards that the seat has not seen have changed places."""
    start = HAND_SIZE * (seat == state.dealer)
    seen = {*state.deck[start : start + HAND_SIZE], state.deck[UPCARD_AT]}
    seen |= {card for who, action, card in state.events if who == seat or action is not Action.DRAW}
    hidden = [card for card in state.deck if card not in seen]
    rng.shuffle(hidden)
    deck = [card if card in seen else hidden.pop() for card in state.deck]
    return after(Round.deal(deck, state.dealer, state.rules), state.moves)
