"""What the cards gave each seat."""

import pytest

from engine.coach.luck import Fortune, Luck, fortune, luck
from tests.support.positions import position


def test_luck_counts_the_deal_and_the_stock_draws_that_melded_but_no_takes():
    first, second = "2C 3C 4C 9D 9H 9S JH QH KC 6D", "7C 7S 7D TS JS QS 8D 6H 4S KH"
    moves = "pass, pass, draw, discard 6D, draw, discard KH, take, knock KC"
    state = position(first, second, upcard="8H", stock="5C AD", moves=moves)
    assert [luck(state, seat) for seat in (0, 1)] == [Luck(36, 1, 1), Luck(28, 1, 0)]


@pytest.mark.parametrize(
    ("mine", "theirs", "verdict"),
    [
        (Luck(30, 5, 2), Luck(60, 5, 1), Fortune.BETTER),
        (Luck(60, 5, 1), Luck(30, 5, 1), Fortune.WORSE),
        (Luck(48, 5, 0), Luck(50, 5, 3), Fortune.WORSE),
        (Luck(52, 5, 1), Luck(50, 5, 1), Fortune.EVEN),
        (Luck(30, 5, 0), Luck(60, 5, 3), Fortune.EVEN),
        (Luck(50, 1, 1), Luck(50, 8, 2), Fortune.EVEN),
    ],
)
def test_cards_are_worse_only_if_clearly_behind_in_one_way_and_ahead_in_none(mine, theirs, verdict):
    assert fortune(mine, theirs) is verdict
