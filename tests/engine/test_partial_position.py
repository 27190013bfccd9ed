"""A position from memory."""

from random import Random

import pytest

from engine.card import DECK, card, cards, cards_as_listed, mask_of
from engine.expert.knowledge import knowledge
from engine.partial_position import Flaw, PartialPosition, PartialPositionError
from engine.players import LEVELS
from engine.rules import PRESETS, Rules
from tests.support.positions import CLUB, at_random, decisions, mover

TEN = "2C 3C 4C 9D 9H 9S AS 5H 6H KD"


def remembered(hand=TEN, rules="standard", upcard=None, **more):
    read = {key: cards_as_listed(it) if isinstance(it, str) else it for key, it in more.items()}
    return PartialPosition(PRESETS[rules], cards(hand), upcard=upcard and card(upcard), **read)


@pytest.mark.parametrize("player", [at_random, LEVELS["normal"]], ids=["random", "normal"])
def test_the_partial_position_of_any_decision_gives_back_all_that_expert_reads(player):
    for state in decisions((player, player), 20, "sketch"):
        view = mover(state, (7, 21))
        _, again, stand_ins = PartialPosition.of(view).complete()
        assert (knowledge(again), again.legal_moves()) == (knowledge(view), view.legal_moves())
        assert (again.drawn, again.pile, stand_ins) == (view.drawn, view.pile, ())


def test_whatever_is_forgotten_the_game_that_is_made_up_fits_the_rest():
    rng, player = Random(1), LEVELS["normal"]
    for state in decisions((player, player), 20, "forgetful"):
        view = mover(state)
        whole = PartialPosition.of(view)
        held = tuple(it for it in whole.they_took if view.theirs.holds >> it & 1)
        last = tuple(it for it in whole.they_threw[-1:] if it not in whole.i_took)
        if last and view.upcard not in held and not view.rules.upcard_sets_limit:
            stock = rng.choice([None, view.stock_count])
            again = PartialPosition(view.rules, whole.hand, last, held, stock=stock).complete().view
            assert (again.hand, again.theirs.holds) == (view.hand, mask_of(held))
            assert (again.pile[-1], again.stock_count) == (last[0], stock or again.stock_count)


def test_stand_ins_are_no_use_to_the_hand():
    _, view, stand_ins = remembered(they_threw="7H", stock=27).complete()
    assert (view.stock_count, len(stand_ins)) == (27, 4)
    assert {each.index for each in stand_ins} <= {"8", "10", "J", "Q"}


@pytest.mark.parametrize(
    ("given", "flaw", "named"),
    [
        ({"hand": "2C 3C"}, Flaw.HAND_SIZE, None),
        ({"they_threw": "7H", "score": (100, 0)}, Flaw.SCORE, None),
        ({"they_threw": "7H", "rules": "oklahoma"}, Flaw.NO_UPCARD, None),
        ({}, Flaw.NOTHING_ON_OFFER, None),
        ({"upcard": "7H", "i_threw": "QS"}, Flaw.NOTHING_ON_OFFER, None),
        ({"they_threw": "KD"}, Flaw.TAKE_NOT_LISTED, "KD"),
        ({"they_threw": "7H", "they_took": "KD"}, Flaw.TWO_PLACES, "KD"),
        ({"they_threw": "7H", "i_took": "QS"}, Flaw.TAKEN_AND_LOST, "QS"),
        ({"they_threw": "KD", "i_took": "KD"}, Flaw.TAKEN_NOT_HELD, "KD"),
        ({"they_threw": "QS 7H", "i_took": "QS", "i_threw": "QS"}, Flaw.THROWN_BACK, "QS"),
        ({"they_threw": "JS QS 7H", "i_took": "QS", "i_threw": "QS 8C"}, Flaw.OUT_OF_ORDER, "QS"),
        ({"they_threw": "QS 7H", "stock": 29}, Flaw.STOCK_TOO_LARGE, None),
        ({"they_threw": "7H", "stock": 30, "dealer": False}, Flaw.WRONG_START, None),
        (
            {"they_threw": DECK[26:][8:] + DECK[4:13], "hand": "AD 2D 3D 4D 5D 6D 7D 8D 9D TD"},
            Flaw.HAND_OVER,
            None,
        ),
    ],
)
def test_an_impossible_position_names_its_cause(given, flaw, named):
    with pytest.raises(PartialPositionError) as raised:
        remembered(**given).complete()
    assert (raised.value.flaw, raised.value.card) == (flaw, named and card(named))


def refusal_of(given):
    with pytest.raises(PartialPositionError) as raised:
        given.complete()
    return raised.value


@pytest.mark.parametrize(
    ("given", "lists"),
    [
        ({"they_threw": "KD 7H"}, ("i_took",)),
        ({"they_threw": "7H", "upcard": "KD"}, ("i_took",)),
        ({"they_threw": "JS QS 7H", "upcard": "QS"}, ("they_took",)),
        ({"they_threw": "8S JS QS 7H", "i_threw": "QS 8C JC"}, ("i_took", "they_took")),
    ],
)
def test_a_take_that_was_left_out_is_asked_for_in_the_list_that_cures_it(given, lists):
    error = refusal_of(position := remembered(**given))
    assert (error.flaw, error.lists) == (Flaw.TAKE_NOT_LISTED, lists)
    assert position._replace(**{lists[-1]: (error.card,)}).complete().view.my_turn


@pytest.mark.parametrize(
    ("given", "lists"),
    [
        ({"i_threw": "KD"}, ("hand", "i_threw")),
        ({"i_threw": "KD", "i_took": "KD"}, ("hand", "i_threw")),
        ({"they_took": "KD"}, ("hand", "they_took")),
    ],
)
def test_a_card_that_no_take_explains_comes_with_the_lists_to_take_it_out_of(given, lists):
    error = refusal_of(remembered(they_threw="7H", **given))
    assert (error.flaw, error.card, error.lists) == (Flaw.TWO_PLACES, card("KD"), lists)


def test_more_cards_taken_than_a_hand_holds_blames_no_single_card():
    ten = "2S 3S 4S 5S 6S 7S 8S TS JS QS"
    error = refusal_of(remembered(they_threw="7H", they_took=f"{ten} KS"))
    assert (error.flaw, error.card, error.number) == (Flaw.THEY_HOLD_TOO_MANY, None, 11)
    full = remembered(they_threw="7H", they_took=ten).complete().view
    assert full.theirs.holds == mask_of(cards(ten))


def test_an_eleven_card_deal_has_no_upcard_and_no_draw_in_its_first_turn():
    rules = Rules(eleven_card_deal=True)
    first = PartialPosition(rules, cards(f"{TEN} QS")).complete()
    assert (first.position.dealer, first.view.stock_count, first.stand_ins) == (False, 31, ())
    second = PartialPosition(rules, cards(TEN), they_threw=cards("7H"))
    assert (second.complete().position.dealer, second.complete().view.stock_count) == (True, 31)
    assert refusal_of(second._replace(upcard=card("8H"))).flaw is Flaw.UPCARD_UNWANTED


def test_two_cards_in_the_stock_before_my_draw_is_the_fiftieth_card():
    last = remembered(they_threw="QS", stock=2)
    assert refusal_of(last).flaw is Flaw.HAND_OVER
    last = last._replace(rules=Rules(fiftieth_card=True))
    assert last.complete().view.phase == "fiftieth"
    error = refusal_of(last._replace(hand=cards(f"{TEN} QS"), i_took=cards("QS")))
    assert (error.flaw, error.card) == (Flaw.CANNOT_KNOCK, card("QS"))


def test_any_lists_at_all_are_completed_as_given_or_refused():
    rng, completed = Random(2), 0
    for _ in range(3000):
        few = rng.sample(DECK, 18)
        lists = [tuple(rng.choices(few[8:], k=rng.randrange(most))) for most in (4, 2, 3, 2)]
        given = PartialPosition(
            rng.choice([*PRESETS.values(), CLUB]),
            tuple(few[: rng.choice([10, 11])]),
            *lists,
            upcard=rng.choice([None, *few[9:]]),
            dealer=rng.choice([None, True, False]),
            stock=rng.choice([None, rng.randint(2, 31)]),
        )
        try:
            again = PartialPosition.of(given.complete().view)
        except PartialPositionError:
            continue
        completed += 1
        assert set(again.hand) == set(given.hand)
        assert (sorted(again.i_took), sorted(again.they_took)) == (
            sorted(lists[3]),
            sorted(lists[1]),
        )
    assert completed > 200
