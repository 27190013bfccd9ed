"""Every kind of reason that the coach gives, held against the cards."""

from collections import defaultdict
from random import Random

import pytest

from engine.card import cards
from engine.coach.facts import Kind, per_cent
from engine.coach.reasons import explain
from engine.moves import DRAW, PASS, TAKE, parse_move
from tests.engine.reason_checks import HOLDS, Case, hints
from tests.support.positions import idle_until, mover, position
from tests.support.reasons import NINE_MELDED, every_sort_of_reason

MOST_OF_A_KIND = 8


@pytest.fixture(scope="module")
def reasons():
    found = defaultdict(list)
    for state, score, reason in every_sort_of_reason():
        found[reason.kind].append((state, score, reason))
    return found


@pytest.mark.parametrize("kind", Kind, ids=lambda kind: kind.name)
def test_a_reason_is_true_of_the_cards_and_favours_its_move(reasons, kind):
    assert reasons[kind]
    for given in Random(0).sample(reasons[kind], min(len(reasons[kind]), MOST_OF_A_KIND)):
        case = Case(*given)
        assert HOLDS[kind](case), (case.reason, sorted(case.hand))


def test_nearly_every_hint_has_a_fact_on_its_side():
    kinds = [reason.kind for *_, reason in hints(8, "quick")]
    assert kinds.count(Kind.JUDGEMENT) + kinds.count(Kind.ALIKE) < len(kinds) / 20


def holding(hand, drawn):
    return mover(position(hand, upcard="AS", stock=drawn, moves="pass, pass, draw"))


def test_the_rival_is_the_move_that_was_made_or_else_the_natural_one():
    view, throw = holding("2C 3C 4C 9D 9H 9S KC KD 6H 5D", "AH"), parse_move("discard 6H")
    natural = explain(view, throw)
    assert (str(natural.rival), natural.kind) == ("discard KC", Kind.KEEPS_OUTS)
    assert natural.cards == cards("KH KS")
    made = explain(view, throw, parse_move("discard 9H"))
    assert (str(made.rival), made.kind) == ("discard 9H", Kind.BREAKS_MELD)
    for no_rival in (throw, TAKE, parse_move("discard QS")):
        assert explain(view, throw, no_rival) == natural


def test_a_card_is_not_called_the_highest_beside_another_of_its_value():
    throw = parse_move("discard KC")
    alone = explain(holding("2C 3C 4C 9D 9H 9S KC 8C 6H 4D", "AH"), throw)
    assert (alone.rival, alone.kind) == (None, Kind.HIGHEST_AND_IDLE)
    beside = explain(holding("2C 3C 4C 9D 9H 9S KC QS 6H 4D", "AH"), throw)
    assert str(beside.rival) == "discard QS"


def test_a_draw_and_a_take_are_each_others_rivals():
    state = position(f"{NINE_MELDED} 5C", upcard="7D")
    assert str(explain(mover(state), PASS).rival) == "take 7D"
    assert explain(mover(state), TAKE).rival == PASS
    assert explain(mover(state.play(PASS).play(PASS)), DRAW).rival is None


def test_gin_is_not_promised_when_the_wall_comes_first():
    start = position(f"{NINE_MELDED} 6D", "5C AC 9C TH 7S 7D 7H JS QS KS", upcard="8H")
    view = mover(idle_until(start, 2))
    assert explain(view, parse_move(f"discard {view.drawn}")).kind is not Kind.WAIT_FOR_GIN


def test_only_a_certainty_is_stated_as_one():
    assert [per_cent(chance) for chance in (0, 0.001, 0.34, 0.999, 1)] == [0, 5, 35, 95, 100]


def test_no_risk_is_cited_against_one_knock_and_passed_over_in_another_without_what_decides(
    reasons,
):
    bare = (Kind.KNOCK_EARLY, Kind.GIN_IS_FAR, Kind.KNOCK_WINS, Kind.LAST_CHANCE)
    accepted = [100 - reason.numbers[0] for kind in bare for *_, reason in reasons[kind]]
    assert max(accepted) < min(reason.numbers[0] for *_, reason in reasons[Kind.UNDERCUT_RISK])
    for kind in (Kind.UNDERCUT_RISK, Kind.KNOCK_DESPITE_RISK, Kind.THEY_ARE_CLOSE):
        assert all(reason.worth[0] > reason.worth[1] for *_, reason in reasons[kind])


def test_a_reason_tells_whether_a_throw_ends_the_hand(reasons):
    throws = [
        (state.play(reason.move).over, reason.ends_hand)
        for given in reasons.values()
        for state, _, reason in given
        if reason.move.action == "discard"
    ]
    assert set(throws) == {(False, False), (True, True)}
