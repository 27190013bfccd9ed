"""A level against OpenSpiel's simple gin rummy bot, on mirrored deals, with OpenSpiel as referee.

python -m tests.benchmarks.open_spiel_match expert --hands 2000

OpenSpiel deals, checks every move and scores. The engine's round follows along only to give the
level its view. The referee's rules differ from Standard in corners: a tied knock scores nothing,
and a card just taken may be thrown back, which ends the hand if it is done twice running.
"""

import argparse
from random import Random

import pyspiel
from pyspiel import gin_rummy
from tqdm import trange

from engine.card import DECK, mask_of
from engine.layoffs import best_defence
from engine.melds import best_melds
from engine.moves import Action, Move
from engine.players import PLAYERS
from engine.round import UPCARD_AT, Event, Phase, Round, shuffled
from engine.rules import Rules
from engine.tools.arena import mean_with_margin
from engine.tools.cli import positive
from engine.view import view_of

GAME = pyspiel.load_game("gin_rummy")
UTILS = gin_rummy.GinRummyUtils(13, 4, 10)
NUMBER = {card: UTILS.card_int(str(card).capitalize()) for card in DECK}
CARD = {number: card for card, number in NUMBER.items()}
ACTIONS = {
    Action.PASS: gin_rummy.PASS_ACTION,
    Action.TAKE: gin_rummy.DRAW_UPCARD_ACTION,
    Action.DRAW: gin_rummy.DRAW_STOCK_ACTION,
    Action.KNOCK: gin_rummy.KNOCK_ACTION,
}
MOVES = {number: Move(action) for action, number in ACTIONS.items()}
END = gin_rummy.PASS_ACTION


def meld_actions(melds):
    """OpenSpiel knows melds of up to five cards, so a longer run is laid in parts."""
    for meld in melds:
        while meld:
            size = len(meld) if len(meld) <= 5 else 3
            numbers = sorted(NUMBER[card] for card in meld[:size])
            yield gin_rummy.MELD_ACTION_BASE + UTILS.meld_to_int(numbers)
            meld = meld[size:]


def lay_out(referee, seat):
    """Make the level's part of the showdown, as the engine would arrange it."""
    hand = [CARD[number] for number in referee.hands()[seat]]
    if referee.knocked()[seat]:
        spread = best_melds(hand)
    else:
        shown = [UTILS.int_to_meld[meld] for meld in referee.layed_melds()[1 - seat]]
        melds = [tuple(sorted(CARD[number] for number in meld)) for meld in shown]
        is_gin = not referee.hands()[1 - seat]
        spread, layoffs = best_defence(mask_of(hand), [] if is_gin else melds)
        waiting = {NUMBER[card] for laid in layoffs for card in laid}
        while ready := waiting.intersection(referee.legal_actions()):
            referee.apply_action(min(ready))
            waiting.remove(min(ready))
        if not referee.finished_layoffs():
            referee.apply_action(END)
    for action in (*meld_actions(spread.melds), END):
        referee.apply_action_with_legality_check(action)


def follow(state, action):
    """The engine's round after one of the bot's actions."""
    if action in MOVES:
        return state.play(MOVES[action])
    if state.events[-1][1:] != (Action.TAKE, CARD[action]):
        return state.play(Move(Action.DISCARD, CARD[action]))
    # The referee allows the throw-back that the engine refuses.
    card, seat = CARD[action], state.turn
    return state._replace(
        hands=tuple(hand & ~(1 << card) for hand in state.hands),
        pile=(*state.pile, card),
        phase=Phase.DRAW,
        turn=1 - seat,
        events=(*state.events, Event(seat, Action.DISCARD, card)),
    )


def play_hand(player, seat, deck, rng):
    """The level's points less the bot's. Seat 0 is the non-dealer."""
    referee, state = GAME.new_initial_state(), Round.deal(deck, 1, Rules())
    bot, stock = pyspiel.make_simple_gin_rummy_bot(GAME.get_parameters(), 1 - seat), iter(deck)
    for _ in range(UPCARD_AT + 1):
        referee.apply_action(NUMBER[next(stock)])
    while not referee.is_terminal():
        if referee.is_chance_node():
            referee.apply_action_with_legality_check(NUMBER[next(stock)])
        elif referee.current_player() != seat:
            action = bot.step(referee)
            referee.apply_action_with_legality_check(action)
            if not state.over and not any(referee.knocked()):
                state = follow(state, action)
        elif any(referee.knocked()):
            lay_out(referee, seat)
        elif state.over:
            # At the wall the referee offers one more knock, with the top discard. Standard doesn't.
            referee.apply_action_with_legality_check(END)
        else:
            move = player(view_of(state, seat), rng)
            state = state.play(move)
            if move.action in ACTIONS:
                referee.apply_action_with_legality_check(ACTIONS[move.action])
            if move.card is not None:
                referee.apply_action_with_legality_check(NUMBER[move.card])
    return referee.returns()[seat]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("level", choices=PLAYERS)
    parser.add_argument("--hands", type=positive, default=2000, help="rounded up to whole pairs")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    decks, players_rng, pairs = Random(f"open spiel {options.seed}"), Random(options.seed), []
    for _ in trange(-(-options.hands // 2), unit=" hands", unit_scale=2, leave=False):
        deck = shuffled(decks)
        pairs.append(
            sum(play_hand(PLAYERS[options.level], s, deck, players_rng) for s in (0, 1)) / 2
        )
    mean, margin = mean_with_margin(pairs)
    print(
        f"{options.level} against OpenSpiel's simple bot: {mean:+.2f} points a hand over "
        f"{2 * len(pairs):,} hands (95% interval {mean - margin:+.2f} to {mean + margin:+.2f})"
    )


if __name__ == "__main__":
    main()
