"""The coach's sentences. The engine's tests hold their facts against the cards."""

import re

from engine.coach.facts import Kind
from engine.coach.luck import Luck
from engine.coach.review import Advice, Mistake, warn
from engine.moves import DRAW, parse_move
from play.review.wording.hand import lost_without_mistakes
from play.table.wording.coach import WARNINGS, WHY, advice, reason_in_full, reason_text, warning
from tests.support.positions import mover, position
from tests.support.reasons import FIRST_DRAW, every_sort_of_reason

TWO_LINES = 110


def holding(hand, drawn="AH"):
    return mover(position(hand, upcard="AS", stock=drawn, moves=FIRST_DRAW))


def test_every_reason_and_warning_has_words_that_fit_two_lines_and_name_the_move():
    assert set(WHY) == set(Kind)
    for *_, reason in every_sort_of_reason():
        said = reason_text(reason)
        warned = warning(Mistake(0, reason.rival, Advice(reason.move, reason), 5))
        assert max(len(said), len(warned)) <= TWO_LINES, said
        assert reason.move.card is None or reason.move.card.label in said


def test_nobody_is_told_to_play_on_when_the_hand_must_end():
    ending = [reason for *_, reason in every_sort_of_reason() if reason.ends_hand]
    assert len(ending) > 10
    assert [it for it in map(reason_in_full, ending) if re.search("play(ing)? on", it)] == []


def test_a_knock_is_advised_or_warned_against_by_the_points_and_never_by_its_risk_alone():
    weighed = [reason for *_, reason in every_sort_of_reason() if reason.worth]
    assert len(weighed) > 10
    for reason in weighed:
        said = reason_in_full(reason)
        assert "averages" in said or "the match" in said, said


def test_every_chance_is_said_to_be_about_so_much():
    sentences = map(str, [*WHY.values(), *WARNINGS.values()])
    assert [it for it in sentences if "%%" in it and "about" not in it] == []


def test_a_reason_names_the_move_that_it_beats():
    view, throw = holding("2C 3C 4C 9D 9H 9S KC KD 6H 5D"), parse_move("discard 6H")
    assert advice(view, throw) == "Throw 6♥, not K♣. Keep K♣, and K♥ or K♠ would meld with it."
    assert advice(view, throw, parse_move("discard 3C")) == (
        "Throw 6♥, not 3♣. Throwing 3♣ breaks up your meld of 2♣, 3♣ and 4♣."
    )


def test_many_cards_are_counted_and_not_listed():
    moves = "take, discard QS, draw, discard 7S"
    state = position(
        "2C 3C 9D 9H KC KD 6H 5H JD QS", "7S 7C 7D 8C 8D 8H 2D 2H 3D 3H", upcard="AC", moves=moves
    )
    assert advice(mover(state), DRAW) == (
        "Draw rather than take 7♠. It makes no meld, but 9 unseen cards would."
    )


def test_a_warning_says_what_the_move_spoils():
    view = holding("2C 3C 4C 9D 8H KC KD KS 7H 5D", "QH")
    assert warning(warn(view, parse_move("discard KD"))) == "That breaks your three kings."
    assert warning(warn(view, parse_move("discard 3C"))) == "That breaks your run of 2♣, 3♣ and 4♣."


def test_only_the_worse_cards_are_said_to_have_lost_to_luck():
    good, bad = Luck(30, 5, 3), Luck(60, 5, 1)
    pairs = (bad, good), (good, bad), (good, good)
    said = [lost_without_mistakes(mine, theirs, "Ada") for mine, theirs in pairs]
    assert ["lost to luck" in each for each in said] == [True, False, False]
