"""What the cards gave each seat."""

from engine.coach.luck import Luck, luck
from tests.support.positions import position


def test_luck_counts_the_deal_and_the_stock_draws_that_melded_but_no_takes():
    first, second = "2C 3C 4C 9D 9H 9S JH QH KC 6D", "7C 7S 7D TS JS QS 8D 6H 4S KH"
    moves = "pass, pass, draw, discard 6D, draw, discard KH, take, knock KC"
    state = position(first, second, upcard="8H", stock="5C AD", moves=moves)
    assert [luck(state, seat) for seat in (0, 1)] == [Luck(36, 1, 1), Luck(28, 1, 0)]
