"""Hints, reviews, practice and history."""

import pytest

from engine import Rules
from engine.coach.review import mistakes
from engine.habits import KNOWN
from play.models import Deal, Match
from play.site import queries
from play.table.storage import conversions
from tests.site.browser import seat_friends
from tests.site.deals import GIN, JUNK, KNOCK, NEARLY_FIVE, OUT, deck
from tests.site.rows import games


def hinted(browser):
    return [it["id"] for it in browser.all(having="class") if "hinted" in it["class"].split()]


@pytest.fixture
def review(me, dealer, script):
    """A second tab on the review of a first hand that I won by 61."""
    dealer.stack(KNOCK)
    return me.new_game().play(OUT).tab().open(f"/m/{me.match_id}/hands/1/?step=0")


def test_a_hint_marks_a_legal_move_at_every_decision_and_makes_none(me, script):
    me.new_game()
    for _ in range(5):
        before, prompt = games(), me["message"].text
        marked = hinted(me.press("Hint"))
        assert (games(), me["message"].text != prompt) == (before, True)
        assert me.press(f"#{marked[0]}").refusal is None
        if marked[0].startswith("card-"):
            me.press("Discard")
        assert hinted(me) == []
    assert Deal.objects.get().hinted


def test_a_hint_argues_against_the_card_that_is_picked(me, dealer, script):
    dealer.stack(deck(JUNK, NEARLY_FIVE))
    me.new_game().play("take").press("#card-2C").press("Hint")
    assert ", not 2" in me["message"].text


def test_there_are_no_hints_against_a_friend():
    host, _ = seat_friends()
    assert "hint" not in host
    assert host.tap("hint").refusal
    assert not Deal.objects.get().hinted


def test_a_review_steps_through_the_hand_with_both_sides_open(review):
    assert set(review["board"].cards) == {*NEARLY_FIVE.split(), *JUNK.split(), "QD"}
    for step in ("1", "2", "2"):
        review.open(review.path + "?" + review["step-on"]["href"].partition("?")[2])
        assert review["replay"]["data-step"] == step
    assert "KC" not in review["board"].cards
    opening = review.open(review.path)["replay"]["data-step"]
    for odd in ("-1", "x", "²", "9" * 5000):
        assert review.open(f"{review.path}?step={odd}")["replay"]["data-step"] == opening


def test_both_friends_can_review_a_hand_once_it_is_over(dealer):
    dealer.stack(KNOCK)
    host, guest = seat_friends()
    url = f"/m/{host.match_id}/hands/1/"
    assert guest.get(url).status_code == 404
    host.play(OUT)
    assert guest.get(url).status_code == host.get(url).status_code == 200
    assert sorted(guest.open(url).press("Swap seats").hand) == sorted(NEARLY_FIVE.split())


def test_a_review_shows_the_three_costliest_of_many_mistakes(me, dealer, script):
    dealer.stack(KNOCK)
    wrecking = "take, discard AS, draw, discard 8C, draw, discard TD, draw, discard 2S"
    me.new_game().play(wrecking)
    while me.phase != "showdown":
        me.play("draw")
        me.tap(f"discard {me.hand[0]}")
    final = conversions.round_of(Deal.objects.get(), Rules())
    found = mistakes(final, 0, (0, 0), opponent=KNOWN["normal"])
    costliest = sorted(found, key=lambda each: each.cost, reverse=True)[:3]
    notes = me.open(f"/m/{me.match_id}/hands/1/")["coach"].all("ol")[0].all("a")
    assert len(found) > 3
    assert [note["id"] for note in notes] == [f"note-{each.step}" for each in costliest]
    assert f"{costliest[0].cost:.1f} points" in notes[0].text


def test_a_hand_lost_without_a_mistake_is_put_down_to_luck(dealer):
    dealer.stack(GIN)
    host, guest = seat_friends()
    url = f"/m/{host.play(OUT).match_id}/hands/1/"
    assert "lost to luck" in guest.open(url)["says"].text
    assert "lost to luck" not in host.open(url)["says"].text


def test_try_again_starts_at_the_decision_and_changes_no_score(me, review):
    real, figures = Match.objects.values().get(), me.statistics()
    review.open(f"{review.path}?step=1").press("Try again")
    assert (review.phase, len(review.hand)) == ("discard", 11)
    assert (review.play("knock 5H").phase, review.showdown) == ("over", ("knock", 56, "you"))
    assert "won 56; in the real hand they won 61" in review["result"].text
    assert review.tap("next 1").refusal
    assert review.tap("again").refusal
    assert (Match.objects.values().get(practice_of=""), me.statistics()) == (real, figures)
    assert me.open().match_id == real["id"]
    assert len(me.listed("/history/")) == len(me.listed("/tables/")) == 1


def test_swap_seats_deals_me_the_other_hand_and_changes_no_score(me, review, script):
    figures = me.statistics()
    assert sorted(review.tab().press("Swap seats").hand) == sorted(JUNK.split())
    script(OUT)
    assert review.press("Swap seats").showdown == ("knock", 61, "them")
    assert "their cards" in review["bar"].text
    assert "lost 61; in the real hand they lost 61" in review["result"].text
    assert (me.reload().totals, me.statistics()) == ((61, 0), figures)


def test_practice_of_a_practice_still_leads_back_to_the_real_hand(me, review):
    review.press("Try again").play(OUT).open(f"/m/{review.match_id}/hands/1/?step=0")
    links = [link["href"] for link in review.press("Try again").play(OUT)["table"].all("a")]
    assert f"/m/{me.match_id}/hands/1/?step=0" in links
    assert {me.get(link).status_code for link in links} == {200}


@pytest.mark.parametrize(("chosen", "status"), [("2", 409), ("99", 409), ("-1", 400), ("", 400)])
def test_practice_starts_only_from_one_of_my_decisions(review, chosen, status):
    assert review.post(f"{review.path}practice/", {"from": chosen}).status_code == status
    assert Match.objects.count() == 1


def test_history_lists_each_match_once_with_its_pad_and_reviews(me, dealer, monkeypatch):
    monkeypatch.setattr(queries, "PAGE_SIZE", 2)
    dealer.stack(GIN)
    won = me.new_game(target=50).play(OUT).match_id
    left, playing = me.new_game().match_id, me.new_game().match_id
    assert {match for match, _ in me.listed("/history/")} == {playing, left}
    assert me.listed("/history/?page=2") == me.listed("/history/?page=99") == [(won, "Won")]
    assert me.get(f"/m/{playing}/record/").status_code == 404
    assert me.open(f"/m/{won}/pad/").totals == (316, 0)
    assert {f"/m/{won}/hands/1/", f"/m/{won}/record/"} <= {link["href"] for link in me.all("a")}
