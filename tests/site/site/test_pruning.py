from play.models import JobHeartbeat, Visitor
from play.site.services import erasure


def test_pruning_is_done_once_a_day(me, wait):
    me.new_game()
    wait(days=400, hours=12)
    assert erasure.prune_if_due() == (0, 0)
    wait(hours=23)
    assert erasure.prune_if_due() is None
    assert Visitor.objects.exists()
    wait(hours=1)
    assert erasure.prune_if_due() == (1, 1)
    assert not Visitor.objects.exists()


def test_of_two_servers_that_find_it_due_only_one_prunes(meanwhile):
    turns = []
    meanwhile(JobHeartbeat.objects, "filter", lambda: turns.append(erasure.prune_if_due()))
    turns.append(erasure.prune_if_due())
    assert turns == [(0, 0), None]
