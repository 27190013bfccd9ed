"""The game's words explain themselves, and a first table states the goal."""

import pytest

from tests.site.browser import seat_friends
from tests.site.deals import GIN, KNOCK, OUT, UNDERCUT


def explained(browser):
    """Each word on the table that is a link, with the meaning that the page holds for it."""
    words = [it for it in browser["table"].all("a") if it.get("class") == "word"]
    page = browser.tab().reload()
    return {it.text.strip(): page[it["href"][1:]].all("p")[0].text for it in words}


def test_the_felts_words_are_explained_by_the_page_and_by_no_tap(me):
    meanings = explained(me.new_game())
    assert meanings.keys() == {"Stock", "Knock limit", "Deadwood"}
    assert "face-down" in meanings["Stock"]
    assert not [it for it in meanings.values() if it in me.tap("show").html]


@pytest.mark.parametrize(
    ("deck", "says"), [(KNOCK, "knock limit"), (GIN, "every card"), (UNDERCUT, "instead")]
)
def test_a_showdown_explains_how_the_hand_ended(me, dealer, deck, says):
    dealer.stack(deck)
    (meaning,) = explained(me.new_game(target=250).play(OUT)).values()
    assert says in meaning


def test_the_goal_is_stated_until_a_players_first_move_of_the_match(dealer):
    dealer.stack(KNOCK)
    host, guest = seat_friends()
    assert "10 or less" in host["goal"].text
    assert "goal" not in host.play("take")
    assert "goal" in guest.reload()
    assert "goal" not in host.play("knock KC").press("Next hand")


def test_the_goal_is_not_stated_to_someone_who_has_won_a_match(me, dealer):
    dealer.stack(GIN, GIN)
    assert "goal" in me.new_game(target=50)
    assert "goal" not in me.play(OUT).new_game()
