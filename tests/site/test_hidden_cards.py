"""Rearrange the cards that a seat has not seen, and nothing that it can be sent changes."""

from dataclasses import fields, is_dataclass
from random import Random

import pytest
from django.db.models import Model, QuerySet

from engine.card import text
from engine.round import Round
from play.models import Deal
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch
from tests.site.browser import Browser, seat_friends
from tests.site.deals import GIN, KNOCK, OUT
from tests.site.leaks import assert_nothing_leaks, everything_sent, sent_to_a_watcher
from tests.site.rows import urls
from tests.site.watching.steps import agree
from tests.support.positions import with_unseen_rearranged


@pytest.mark.parametrize("moves", ["", "pass, draw, discard KC, draw"])
def test_nothing_leaks_from_the_computers_hand_or_the_stock(me, dealer, script, moves):
    dealer.stack(KNOCK)
    me.new_game()
    assert_nothing_leaks(me.play(moves) if moves else me, 0)


@pytest.mark.slow
def test_nothing_leaks_to_either_friend_in_a_second_hand(dealer):
    dealer.stack(GIN, KNOCK[:21] + KNOCK[:20:-1])
    host, guest = seat_friends()
    host.play(OUT).press("Next hand")
    guest.reload().press("Next hand").play("take, discard KC")
    host.reload().play("draw").press("#card-KS")
    assert_nothing_leaks(host, 0)
    assert_nothing_leaks(guest, 1)


@pytest.mark.slow
def test_nothing_leaks_to_a_friend_who_is_still_at_the_last_showdown(dealer):
    dealer.stack(GIN)
    host, guest = seat_friends()
    host.play(OUT)
    guest.reload().press("Next hand").play("take")
    assert_nothing_leaks(host, 0)


def test_a_hand_that_was_never_finished_stays_hidden_in_the_record(dealer):
    dealer.stack(GIN)
    host, _ = seat_friends()
    host.play(OUT).press("Next hand").tap("resign now")
    assert host.get(f"/m/{host.match_id}/record/").status_code == 200
    assert_nothing_leaks(host, 0)


def test_a_friends_pick_and_order_are_their_own(dealer):
    dealer.stack(KNOCK)
    host, guest = seat_friends()
    host.play("take")
    before = guest.tap("show").html
    host.press("#card-KC").tap("order KC 5H")
    assert guest.tap("show").html == before


@pytest.mark.parametrize("ending", ["show", "resign now"])
def test_nothing_leaks_to_a_watcher_from_either_hand_or_the_stock(dealer, ending):
    dealer.stack(GIN, KNOCK[:21] + KNOCK[:20:-1])
    host, guest = seat_friends()
    link = agree(host, guest)
    host.play(OUT).press("Next hand")
    guest.reload().press("Next hand").play("take, discard KC")
    host.reload().play("draw").press("#card-KS").tap(ending)
    live = Deal.objects.select_related("match").get(finished_at=None)
    state = conversions.round_of(live, conversions.rules_of(live.match))
    before = sent_to_a_watcher(link)
    for seat in (0, 1):
        # What either player cannot see, a watcher cannot.
        other = with_unseen_rearranged(state, seat, Random(1))
        assert other.hands[1 - seat] != state.hands[1 - seat]
        Deal.objects.filter(pk=live.pk).update(deck=text(other.deck))
        assert sent_to_a_watcher(link) == before
    Deal.objects.filter(pk=live.pk).update(moves="take")
    assert sent_to_a_watcher(link) != before


def test_the_comparison_notices_a_card_that_the_seat_can_see(me):
    me.new_game()
    live = Deal.objects.get()
    before = everything_sent(me, live)
    Deal.objects.update(deck=" ".join(reversed(live.deck.split())))
    assert everything_sent(me, live) != before


def reachable(value):
    yield value
    if isinstance(value, dict):
        parts = value.values()
    elif isinstance(value, list | tuple | set | frozenset):
        parts = value
    else:
        parts = [getattr(value, each.name) for each in fields(value)] if is_dataclass(value) else ()
    for part in parts:
        yield from reachable(part)


def test_no_template_is_handed_a_row_or_a_round(dealer):
    dealer.stack(GIN)
    host = Browser().invite()
    guest = Browser().open(host.invitation)
    replies = [host.response, guest.response, guest.press("Join").response]
    host.post("/settings/", {"pace": "normal", "tracker": "on"})
    replies += [Browser().get(agree(host, guest))]
    replies += [host.reload().response, host.play(OUT).response, host.tap("resign").response]
    replies += [host.post("/statistics/appraise/", htmx=True), host.tap("resign now").response]
    replies += [host.get(url) for url in urls(host.match_id)]
    contexts = [reply.context for reply in replies if reply.context]
    handed = [context[key] for context in contexts for key in keys_of(context)]
    kinds = {type(value) for value in reachable(handed)}
    reached = {"Bar", "Showdown", "Review", "MatchRow", "Graded", "Invitation", "Scene"}
    assert reached <= {it.__name__ for it in kinds}
    assert not [kind for kind in kinds if issubclass(kind, Model | QuerySet | Round | SeatedMatch)]


def keys_of(context):
    return context.keys() if isinstance(context, list) else context.flatten()
