from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.models import Appraisal
from play.review.services import appraisals
from tests.site.browser import seat_friends
from tests.site.deals import GIN, KNOCK, NARROW, OUT, UNDERCUT


def test_the_figures_of_two_matches_worked_by_hand(me, dealer, script):
    dealer.stack(UNDERCUT, UNDERCUT, NARROW, KNOCK, GIN, GIN)
    script(f"{OUT},{OUT},{OUT}")
    # Easy: I am undercut, I undercut, I knock, it knocks, and my gin wins by 122 to 90.
    me.new_game(level="easy").press("Hint").play(OUT).press("Next hand").press("Next hand")
    me.play(OUT).press("Next hand").press("Next hand").play(OUT)
    # Expert: its gin wins.
    dealer.first = 0
    me.new_game(level="expert", target=50)
    assert me.statistics() == {
        "Matches won": (1, 1, 0, 0, 0),
        "Matches played": (2, 1, 0, 1, 0),
        "Current streak": (0, 1, 0, 0, 0),
        "Longest streak": (1, 1, 0, 0, 0),
        "Hands won": (3, 3, 0, 0, 0),
        "Hands played": (6, 5, 0, 1, 0),
        "Gins": (1, 1, 0, 0, 0),
        "Knocks": (2, 2, 0, 0, 0),
        "Undercuts made": (1, 1, 0, 0, 0),
        "Undercuts suffered": (1, 1, 0, 0, 0),
        "Hands with help": (1, 1, 0, 0, 0),
    }


def test_a_hand_between_friends_counts_once_from_each_side(dealer):
    dealer.stack(UNDERCUT)
    host, guest = seat_friends()
    host.play(OUT)
    labels = ("Hands played", "Hands won", "Undercuts made", "Undercuts suffered")
    mine, theirs = host.statistics(), guest.statistics()
    assert [mine[label][4] for label in labels] == [1, 0, 0, 1]
    assert [theirs[label][4] for label in labels] == [1, 1, 1, 0]


def test_a_wall_is_played_and_won_by_nobody(me, dealer, script):
    dealer.stack(KNOCK)
    me.new_game(rules="simple")
    for card in KNOCK[21:50:2]:
        me.play(f"draw, discard {card}")
    figures = me.statistics()
    assert [figures[label][0] for label in ("Hands played", "Hands won", "Knocks")] == [1, 0, 0]


def test_a_loss_ends_a_streak_and_an_abandoned_match_does_not(me, dealer, script):
    for result in ("won", "won", "left", "won", "lost", "won"):
        dealer.stack(GIN)
        dealer.first = int(result != "lost")
        if result == "lost":
            script(OUT)
        me.new_game(target=50)
        if result == "won":
            me.play(OUT)
    figures = me.statistics()
    labels = ("Matches played", "Current streak", "Longest streak")
    assert [figures[label][0] for label in labels] == [5, 1, 3]


def test_a_reset_asks_first_and_touches_neither_history_nor_the_friend(dealer):
    dealer.stack(GIN, GIN)
    host, guest = seat_friends(target=50)
    host.play(OUT).open("/statistics/reset/")
    assert host.statistics()["Gins"][0] == 1
    host.press("Reset")
    assert set(host.statistics().values()) == {(0,) * 5}
    assert len(host.listed("/history/")) == guest.statistics()["Matches played"][0] == 1
    assert host.new_game().play(OUT).statistics()["Gins"][0] == 1


def test_the_lists_take_as_many_queries_for_many_matches_as_for_one(me, dealer):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for url in ("/statistics/", "/history/", "/tables/", "/data/download/"):
                assert me.get(url).status_code == 200
        return len(made)

    dealer.stack(*[GIN] * 5)
    me.new_game(target=50).play(OUT).invite()
    for_one = queries()
    for level in ("easy", "normal", "expert", "easy"):
        me.new_game(level=level).play(OUT).invite()
    assert queries() == for_one


def test_the_coach_goes_through_a_few_hands_at_a_time_and_sets_luck_side_by_side(
    me, dealer, monkeypatch
):
    monkeypatch.setattr(appraisals, "BATCH", 2)
    dealer.stack(*[GIN] * 3)
    for _ in range(3):
        me.new_game(target=50).play(OUT)
    me.open("/statistics/").press("Go through")
    assert Appraisal.objects.count() == 2
    me.press("Go through")
    assert me["progress"].all("form") == []
    assert "So far: 3" in me["grade"].text
    assert me["luck"].rows[1][1:] == ["30.0", "66.0"]
