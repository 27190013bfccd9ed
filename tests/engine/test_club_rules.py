"""The eleven-card deal, the fiftieth card, dealing again after a wall, and extra boxes."""

import json
from dataclasses import replace
from random import Random

import pytest

from engine import Rules, cards, settle, tally
from engine.card import DECK, card
from engine.coach.analysis import analyse
from engine.coach.facts import Kind
from engine.coach.luck import luck
from engine.coach.review import hint, mistakes
from engine.expert.knowledge import knowledge
from engine.house import shutout_pays_less
from engine.match import Match
from engine.moves import (
    BIG_GIN,
    DRAW,
    PASS,
    TAKE,
    THROWS,
    IllegalMoveError,
    Move,
    Refusal,
    parse_move,
)
from engine.partial_position import PartialPosition
from engine.players import LEVELS, YARDSTICKS
from engine.rules import PRESETS, ConflictError
from engine.tools.cli import main
from engine.tools.pipe import read_position, write_position
from engine.view import view_of
from tests.support.positions import (
    CLUB,
    FIFTIETH,
    at_random,
    fiftieth_card,
    mover,
    play,
    position,
    states_of,
    with_unseen_rearranged,
)

NINE_MELDED = "2C 3C 4C 9D 9H 9S JH QH KH"
SIX, GIN, FAR = f"{NINE_MELDED} 6D", f"{NINE_MELDED} 9C", "2C 3C 4C 9D 9H 9S JH QD 7C 5H"
# 23, or 18 once 5C is laid off; and 7, or 2.
LOOSE, TIGHT = "5C 7S 7D 7H TS JS QS 8D 6H 4S", "5C 7S 7D 7H TS JS QS KS AD AH"
ELEVEN = Rules(eleven_card_deal=True)
PLAYERS = LEVELS | {"baseline": YARDSTICKS["baseline"]}


def refusal(state, move):
    with pytest.raises(IllegalMoveError) as refused:
        play(state, move)
    assert mover(state).refusal(parse_move(move)) is refused.value.refusal
    return refused.value.refusal


def test_the_non_dealer_gets_the_upcard_face_down_and_begins_by_throwing():
    state = position(SIX, LOOSE, upcard="KS", rules=ELEVEN)
    assert (set(state.hand(0)), state.pile) == (set(cards(f"{SIX} KS")), ())
    assert (state.turn, state.stock_count, state.upcard) == (0, 31, None)
    assert view_of(state, 1).unseen >> card("KS") & 1
    assert (mover(state).drawn, mover(state).deadwood) == (None, 6)
    assert [refusal(state, move) for move in ("draw", "take")] == [Refusal.THROW_FIRST] * 2
    assert refusal(state, "pass") is Refusal.NO_OFFER
    assert mover(play(state, "discard KS")).legal_moves() == [TAKE, DRAW]


def test_the_eleven_cards_dealt_may_knock_at_once():
    over = position(SIX, LOOSE, upcard="KS", rules=ELEVEN, moves="knock KS")
    assert (over.result().points, luck(over, 0).deadwood_dealt) == (18 - 6, 6)
    big = position(GIN, LOOSE, upcard="AC", rules=replace(ELEVEN, big_gin=True), moves="big-gin")
    assert big.result().points == 31 + 23


@pytest.mark.parametrize("field", ["upcard_sets_limit", "spades_double"])
def test_a_rule_that_needs_an_upcard_is_refused_with_the_eleven_card_deal(field):
    with pytest.raises(ConflictError) as refused:
        Rules(eleven_card_deal=True, **{field: True})
    assert refused.value.fields == ("eleven_card_deal", field)


def test_the_fiftieth_card_is_taken_to_knock_with_another_card():
    state = fiftieth_card(SIX, "AS", LOOSE)
    assert (state.turn, mover(state).legal_moves()) == (1, [PASS, TAKE])
    assert {refusal(state, move) for move in ("draw", "knock 6D")} == {Refusal.KNOCK_OR_PASS}
    taken = play(state, "take")
    assert refusal(taken, "discard 6D") is Refusal.MUST_KNOCK
    assert refusal(taken, "knock AS") is Refusal.JUST_TAKEN
    assert play(taken, "knock 6D").result().for_pad(1) == (1, 18 - 1, 0)


def test_passing_the_fiftieth_card_is_the_wall_and_is_asked_even_when_nothing_else_is_legal():
    state = fiftieth_card(FAR, "KS", LOOSE)
    assert (mover(state).legal_moves(), refusal(state, "take")) == ([PASS], Refusal.CANNOT_KNOCK)
    assert hint(mover(state)).reason.kind is Kind.FORCED_PASS
    assert play(state, "pass").result().outcome == "wall"
    assert fiftieth_card(FAR, "KS", LOOSE, Rules()).over


def test_a_knock_that_would_need_the_fiftieth_card_thrown_back_does_not_allow_the_take():
    state = fiftieth_card(SIX, "KS", LOOSE, replace(FIFTIETH, knock_limit=6))
    assert refusal(state, "take") is Refusal.CANNOT_KNOCK


def test_the_fiftieth_card_may_make_big_gin():
    state = fiftieth_card(GIN, "AC", LOOSE, replace(FIFTIETH, big_gin=True))
    assert play(state, "take, big-gin").result().points == 31 + 23


@pytest.mark.parametrize("level", PLAYERS)
@pytest.mark.parametrize(
    ("hand", "offered", "points"),
    [(SIX, "9C", 25 + 23), (SIX, "AS", 18 - 1), (SIX, "2D", 18 - 2), (GIN, "AS", 18 - 1)],
)
def test_every_level_takes_a_fiftieth_card_whose_knock_is_good(level, hand, offered, points):
    state = fiftieth_card(hand, offered, LOOSE)
    while not state.over:
        state = state.play(PLAYERS[level](mover(state), Random(0)))
    assert state.result().for_pad(1)[:2] == (1, points)


def test_passing_a_fiftieth_card_that_gives_gin_is_a_mistake():
    over = play(fiftieth_card(SIX, "9C", LOOSE), "pass")
    last = next(it for it in mistakes(over, 1, (0, 0)) if it.step == len(over.events) - 1)
    assert (last.better.move, last.better.reason.kind) == (TAKE, Kind.TAKE_FOR_GIN)
    assert last.cost > 10


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_the_last_discard_does_not_feed_a_meld_that_they_are_seen_to_hold(level):
    mine, theirs = "2C 3C 4C 9D 9H 9S QH QC 8S KC", "5C 7S 7D 7H TS JS 5D 8D 6H 4S"
    start = position(mine, theirs, upcard="2H", last_draw="QD", rules=FIFTIETH)
    moves = "pass, pass, draw, discard QH, take, discard 8D, draw, discard QC, take, discard 6H"
    state = play(start, f"{moves}, draw")
    while state.stock_count > 2:
        state = play(state, f"discard {state.events[-1].card}, draw")
    assert (state.turn, mover(state).drawn) == (0, card("QD"))
    assert LEVELS[level](mover(state), Random(0)).card != card("QD")


@pytest.mark.parametrize(("redeals", "dealers"), [(False, [1, 0, 1]), (True, [1, 1, 0])])
def test_the_same_player_deals_again_after_a_wall(redeals, dealers):
    match, dealt = Match(Rules(wall_redeals=redeals), dealer=0), []
    for hand in [(0, 5), (None, 0), (1, 5)]:
        match = match.after(*hand)
        dealt.append(match.dealer)
    assert dealt == dealers


@pytest.mark.parametrize(
    ("knocker", "defender", "upcard", "boxes"),
    [
        (GIN, LOOSE, "8H", 2),
        (f"{GIN} AC", LOOSE, "8H", 2),
        (GIN, LOOSE, "8S", 4),
        (SIX, TIGHT, "8H", 1),
        (SIX, LOOSE, "8S", 0),
    ],
)
def test_gin_and_undercuts_earn_extra_boxes_which_a_spade_doubles(knocker, defender, upcard, boxes):
    rules = Rules(gin_boxes=2, undercut_boxes=1, big_gin=True, spades_double=True)
    assert settle(cards(knocker), cards(defender), rules, upcard=card(upcard)).boxes == boxes


def test_extra_boxes_are_paid_at_the_end_and_never_reach_the_target():
    final = tally([(0, 60, 2), (1, 30, 1), (0, 45)], Rules())
    assert (final.totals, final.extra_boxes, final.box_bonuses) == ((305, 80), (2, 1), (50, 25))
    so_far = tally([(0, 99, 4)], Rules())
    assert (so_far.winner, so_far.totals) == (None, (99, 0))
    doubled = tally([(0, 100, 2)], Rules(shutout_bonus=100, shutout_doubles="total"))
    assert doubled.totals == (2 * (100 + 100 + 3 * 25), 0)


@pytest.mark.parametrize(
    ("values", "less"),
    [
        ({"game_bonus": 250}, True),
        ({"game_bonus": 200}, False),
        ({"shutout_bonus": 0, "shutout_doubles": "points"}, False),
        ({"shutout_bonus": 0, "shutout_doubles": "points", "target": 99}, True),
        ({"shutout_bonus": 0, "shutout_doubles": "total", "target": 75}, False),
        ({"shutout_bonus": 0, "shutout_doubles": "total", "target": 74, "hollywood": True}, True),
    ],
)
def test_a_shutout_that_would_pay_less_than_a_plain_win_is_noticed(values, less):
    assert shutout_pays_less(Rules(**values)) == less
    assert not any(map(shutout_pays_less, PRESETS.values()))


def test_rules_stored_before_these_existed_are_the_same_rules():
    assert Rules(name="standard", target=100, hollywood=False) == Rules(
        eleven_card_deal=False, fiftieth_card=False, wall_redeals=False, gin_boxes=0
    )


def never_knocks_early(view, rng):
    """Plays well enough to have a knock in hand when the fiftieth card comes."""
    move = LEVELS["normal"](view, rng)
    if view.draws_left == 0:
        return at_random(view, rng)
    return Move(THROWS[0], move.card) if move.card else DRAW if move == BIG_GIN else move


def test_every_part_of_the_engine_agrees_on_the_first_and_last_decisions_of_a_hand():
    rng, seen = Random(0), set()
    every_move = [PASS, TAKE, DRAW, BIG_GIN, *(Move(way, it) for way in THROWS for it in DECK)]
    for _ in range(16):
        *states, _ = states_of((never_knocks_early,) * 2, CLUB, rng)
        for state in states[:3] + states[-3:]:
            view = mover(state)
            legal = view.legal_moves()
            seen.add((view.phase, view.must_knock, len(legal) > 1))
            assert set(legal) == set(filter(view.allows, every_move))
            assert mover(with_unseen_rearranged(state, state.turn, rng)) == view
            piped = read_position(json.dumps(write_position(view)))
            for again in (piped, PartialPosition.of(view).complete().view):
                assert (knowledge(again), again.legal_moves()) == (knowledge(view), legal)
            for player in (LEVELS | YARDSTICKS).values():
                assert player(view, rng) in legal
            options, (move, reason) = analyse(view).options, hint(view)
            assert (options[0].move, {it.move for it in options}) == (move, set(legal))
            assert reason.rival is None or view.allows(reason.rival)
    assert {("fiftieth", False, True), ("discard", True, True)} <= seen


def test_the_arena_has_a_flag_for_each(capsys):
    flags = "--eleven-card-deal --fiftieth-card --wall-redeals --gin-boxes 2 --undercut-boxes 1"
    assert main(["arena", "easy", "baseline", "--matches", "2", *flags.split()]) == 0
    assert "eleven_card_deal=True fiftieth_card=True" in capsys.readouterr().out
