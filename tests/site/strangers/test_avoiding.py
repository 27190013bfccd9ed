"""The wish never to meet a stranger again."""

from play.models import Block
from tests.site.browser import Browser
from tests.site.devices import merge, visitor_of
from tests.site.seekers import pair_strangers


def test_two_who_avoided_each_other_do_not_avoid_themselves_once_merged():
    first, second = pair_strangers()
    first.press("#block")
    second.press("#block")
    third = visitor_of(Browser().new_game())
    Block.objects.create(visitor=visitor_of(second), other=third)
    kept = merge(first, second)
    assert list(Block.objects.values_list("visitor", "other")) == [(kept.pk, third.pk)]
