from play.models import Pulse, Visitor
from play.services import pruning


def test_pruning_is_done_once_a_day(me, wait):
    me.new_game()
    wait(days=400, hours=12)
    assert pruning.prune_if_due() == (0, 0)
    wait(hours=23)
    assert pruning.prune_if_due() is None
    assert Visitor.objects.exists()
    wait(hours=1)
    assert pruning.prune_if_due() == (1, 1)
    assert not Visitor.objects.exists()


def test_of_two_servers_that_find_it_due_only_one_prunes(meanwhile):
    turns = []
    meanwhile(Pulse.objects, "filter", lambda: turns.append(pruning.prune_if_due()))
    turns.append(pruning.prune_if_due())
    assert turns == [(0, 0), None]
