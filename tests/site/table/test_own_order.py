"""The player's own order of the hand."""

import pytest

from play.models import Seat
from tests.site.deals import KNOCK


def test_sorting_comes_round_to_my_own_order_again(me, dealer):
    dealer.stack(KNOCK)
    mine = me.new_game().play("take").tap("order KC QD 5H AS").hand
    offered = []
    for _ in range(4):
        offered.append(me["sort"]["value"])
        assert (me.press("#sort").hand == mine) == (offered[-1] == "sort mine")
    assert offered == ["sort melds", "sort suit", "sort rank", "sort mine"]


def test_with_no_order_of_my_own_sorting_does_not_offer_one(me):
    me.new_game().tap("sort rank")
    assert me["sort"]["value"] == "sort melds"


@pytest.mark.parametrize(("row", "kept"), [("6", 6), ("-1", 0), ("99999999", 0)])
def test_only_a_row_that_could_have_been_seen_is_kept(me, row, kept):
    me.new_game().tap(f"order {' '.join(reversed(me.hand))}", row=row)
    assert Seat.objects.exclude(order="").get().first_row == kept
