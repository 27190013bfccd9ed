"""What the end of a match says, and where it leads."""

from engine.rules import Rules
from play.table.wording import rules as words
from tests.site.deals import GIN, OUT


def test_the_step_up_from_easy_is_casual_and_then_normal(me, dealer, script):
    dealer.stack(GIN, GIN)
    assert "Casual" in me.new_game(level="easy", target=50).play(OUT)["step-up"].text
    assert "Normal" in me.press("#step-up").play(OUT)["step-up"].text
    assert me.statistics()["Matches won"] == (2, 1, 0, 0, 0, 1)


def test_a_match_without_bonuses_ends_on_a_whole_sentence(me, dealer):
    dealer.stack(GIN)
    me.new_game(rules="simple", target=50).play(OUT.removeprefix("pass, pass, "))
    mine, theirs = me.totals
    assert f"First to 50, by {mine} points to {theirs}." in me["finale"].text
    assert "bonuses, that is" not in me["finale"].text


def test_only_a_real_level_can_follow_a_win(me, dealer):
    dealer.stack(GIN)
    me.new_game(level="expert", target=50).play(OUT)
    assert "step-up" not in me
    assert me.tap("again grandmaster").refusal


def test_the_pads_caption_names_big_gin_once():
    rules = Rules(big_gin=True)
    assert f"{words.title(rules)}. {words.unusual(rules)}".count("Big Gin") == 1
