"""What the table shows and says, so that a player can follow the hand."""

import pytest

from engine.pad import tally
from engine.rules import Rules
from play.models import Match, Visitor
from play.models.preferences import Preferences
from play.table.wording import answers, hollywood, pad
from play.table.wording.short_names import for_the_bar
from tests.site import deals
from tests.site.browser import Browser, words


@pytest.mark.parametrize(
    ("setting", "shown"),
    [
        ("gentle", {"easy", "casual"}),
        ("never", set()),
        ("always", {"easy", "casual", "expert", ""}),
    ],
)
def test_their_taken_cards_are_shown_by_level_or_by_choice(setting, shown):
    chosen = Preferences(show_taken=setting)
    assert set(filter(chosen.shows_taken, ("easy", "casual", "expert", ""))) == shown


def test_a_taken_card_is_in_view_until_it_is_thrown(me, dealer, script):
    dealer.stack(deals.GIN)
    script("take,discard 2C,draw,discard QD")
    assert me.new_game(level="easy").play("pass")["taken"].cards == ["QD"]
    assert "taken" not in me.play("draw, discard KC")


def test_large_faces_from_the_last_release_are_bigger_cards_and_text(me):
    me.new_game()
    Visitor.objects.update(settings={"large_faces": True})
    assert "data-bigger" in me.reload().all("html")[0]
    assert "disabled" not in me["bigger"]


def test_eleven_cards_count_what_they_add_up_to_on_the_analysis_board(me):
    me.open("/analysis/?hand=3H+4H+5H+9C+9D+9S+AS+2C+4D+KS+8S&they_threw=JD")
    assert "Deadwood 25 at best 15 after a throw" in words(me.all("main")[0])


def test_a_question_changes_nothing_and_a_covered_table_answers_none(me):
    me.new_game().tap("ask stock")
    assert me["table"]["data-say"] == "31 cards in the stock."
    assert (Match.objects.get().version, me.tap("ask deck").refusal is None) == (0, False)
    covered = Browser().open("/one-device/").press("#start")
    assert covered.phase == "covered"
    for topic in ("hand", "pile", "taken"):
        assert covered.tap(f"ask {topic}")["table"]["data-say"] == answers.no_hand()


def test_the_clock_is_read_in_minutes_and_seconds():
    assert answers.clock("mine", 61) == "Your time: 1 minute 1 second."
    assert answers.clock("theirs", 45) == "Their time: 45 seconds."


def test_a_loser_with_the_higher_total_is_explained():
    many_small_wins = tally([*[(1, 9)] * 10, (0, 100)], Rules())
    assert "Reaching 100 first wins" in pad.final_score(many_small_wins, 100)
    assert "Reaching" not in pad.final_score(tally([(1, 9), (0, 100)], Rules()), 100)
    hands = [*[(1, 1)] * 20, (0, 1), (0, 99), (0, 1), (1, 99)]
    games = tally(hands, Rules(hollywood=True))
    assert "games decide" in hollywood.result(games, 0, "Ann")


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (("Grandma", "Grandpa"), ("Grandma", "Grandpa")),
        (("Wilhelmina", "Christopher"), ("Wilhelmina", "Christopher")),
        (("Christopher", "Christophe"), ("C’er", "C’he")),
    ],
)
def test_long_names_that_begin_alike_keep_what_differs(names, shown):
    assert for_the_bar(*names) == shown


def test_the_bar_names_both_players(me):
    assert words(me.new_game()["open-pad"]).startswith("You 0 Computer 0")
