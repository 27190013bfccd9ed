"""Any values, to any route: never a server error, and no change that the rules do not allow."""

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.card import DECK
from engine.moves import parse_move
from play.models import Deal, Match
from play.table.storage import conversions
from tests.site.browser import seat_friends
from tests.site.deals import KNOCK, NEARLY_FIVE, OUT
from tests.site.rows import urls

FIELDS = ["match", "version", "tap", "level", "rules", "target", "big_gin", "abandon", "name"]
FIELDS += ["from", "pace", "back", "tracker"]
VERBS = "pass take draw discard knock big-gin pick hint next sort order name rematch close cancel"
VERBS += " again resign show setup new invite"
JUNK = st.one_of(
    st.text(max_size=30),
    st.binary(max_size=8),
    st.integers().map(str),
    st.sampled_from(
        ["", "\0", "0", "1", "²", "٣", "swap", "easy", "simple", "normal", "/a:b", "/"]
    ),
)
ARGUMENTS = st.sampled_from(NEARLY_FIVE.split()) | st.sampled_from(DECK).map(str) | JUNK
TAPS = st.builds("{} {}".format, st.sampled_from(VERBS.split()), st.just("") | ARGUMENTS)
# Of an emptied seat, and of a new name.
TELLS_THE_FRIEND = {"/data/erase/": {"version"}, "/data/": {"news"}}
EXAMPLES = settings(max_examples=100, derandomize=True, deadline=None, database=None)


def snapshot(match_id):
    rounds = Deal.objects.filter(match=match_id).values("deck", "salt", "moves", "result")
    return Match.objects.filter(pk=match_id).values().first(), list(rounds.order_by("number"))


@pytest.mark.slow
def test_arbitrary_values_on_any_route_change_no_match(dealer):
    dealer.stack(KNOCK)
    host, _ = seat_friends()
    match_id = host.play(OUT).press("Next hand").match_id
    before = snapshot(match_id)

    @settings(EXAMPLES, max_examples=12)
    @given(st.fixed_dictionaries(dict.fromkeys(FIELDS, JUNK)), st.booleans())
    def post_everywhere(values, htmx):
        cookie = host.client.cookies["gin_session"].value
        for url in urls(match_id):
            with transaction.atomic():
                assert host.post(url, values, htmx).status_code < 500
                after, rounds = snapshot(match_id)
                assert rounds == before[1]
                changed = {name for name, value in after.items() if value != before[0][name]}
                assert changed <= TELLS_THE_FRIEND.get(url, set()), url
                transaction.set_rollback(True)
            host.client.cookies["gin_session"] = cookie

    post_everywhere()


@pytest.mark.parametrize("opening", ["", "take"])
def test_an_arbitrary_tap_changes_the_match_only_if_it_is_a_legal_move(me, dealer, script, opening):
    dealer.stack(KNOCK)
    me.new_game()
    if opening:
        me.play(opening)
    match, before = Match.objects.get(), snapshot(me.match_id)
    state = conversions.round_of(Deal.objects.get(), conversions.rules_of(match))
    applied = set()

    @EXAMPLES
    @given(
        TAPS.map(str.strip) | st.sampled_from(["pass", "knock KC"]),
        st.dictionaries(st.sampled_from(FIELDS), JUNK, max_size=1),
    )
    def tap(tapped, spoiled):
        form = {"match": match.pk, "version": str(match.version), "tap": tapped} | spoiled
        with transaction.atomic():
            assert me.post("/tap/", form, htmx=True).status_code < 500
            if (after := snapshot(match.pk)) != before:
                assert (form["match"], form["version"]) == (match.pk, str(match.version))
                legal = state.play(parse_move(form["tap"]), 0)
                assert after[1][0]["moves"].startswith(conversions.moves_text(legal))
                applied.add(tapped)
            transaction.set_rollback(True)

    tap()
    assert applied
