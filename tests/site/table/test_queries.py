"""What each kind of tap costs the database. Opening and closing a transaction is not counted."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.site.browser import seat_friends
from tests.site.deals import KNOCK, OUT

MOVE = 4
"""The session, the table, and a write each of the match and its deal."""
FRIEND = 2
"""The matches that each has won, and whether people may watch."""
ALERT = 1
"""Whether the friend whose turn it becomes has alerts on."""


def queries(browser, tap):
    with CaptureQueriesContext(connection) as made:
        assert browser.tap(tap).refusal is None
    return sum("SAVEPOINT" not in query["sql"] for query in made)


@pytest.mark.parametrize(
    ("before", "tap", "against_computer", "against_friend"),
    [
        ("", "show", 2, 2 + FRIEND),
        ("", "pass", MOVE, MOVE + FRIEND + ALERT),
        ("", "take QD", MOVE, MOVE + FRIEND),
        ("take", "pick KC", 3, 3 + FRIEND),
        ("take", "discard KC", MOVE, MOVE + FRIEND + ALERT),
        ("take", "knock KC", MOVE, MOVE + FRIEND + ALERT),
        ("take", "order KC", 3, 3 + FRIEND),
        ("take", "sort rank", 4, 4 + FRIEND),
        (OUT, "next 1", 6, 7 + FRIEND + ALERT),
    ],
)
def test_a_tap(me, dealer, script, wait, before, tap, against_computer, against_friend):
    wait()  # On a slow machine, a player could otherwise come to count as away.
    dealer.stack(KNOCK, KNOCK)
    players = me.new_game(), seat_friends()[0]
    counts = [queries(each.play(before) if before else each, tap) for each in players]
    assert counts == [against_computer, against_friend]


def test_a_draw_and_a_hint(me):
    me.new_game(rules="simple")
    assert [queries(me, tap) for tap in ("draw", "hint", "hint")] == [MOVE, 5, 4]
