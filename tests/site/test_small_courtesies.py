"""A bad setting, an overtaken join and the end of a match each leave the player a way on."""

import pytest

from play.friends import services
from play.models import Match, Visitor
from play.site.refusals import StaleError
from tests.site.browser import Browser, seat_friends
from tests.site.deals import GIN, OUT


@pytest.mark.parametrize(
    ("path", "field", "named"),
    [
        ("/settings/", "pace", "a pace"),
        ("/settings/", "felt", "a felt"),
        ("/settings/", "card_back", "card backs"),
        ("/language/", "language", "a language"),
    ],
)
def test_a_bad_setting_is_named(me, path, field, named):
    reply = me.post(path, {"pace": "normal", field: "plaid"})
    assert reply.status_code == 400
    assert f"Choose {named} from those shown." in reply.text
    assert not Visitor.objects.exists()


@pytest.mark.parametrize("address", ["/house-rules/new/?rules=classic", "/de/faq/"])
def test_saving_settings_without_scripts_returns_to_the_whole_address(me, address):
    fields = me.open(address)["settings"].all("input", "name")
    back = next(field["value"] for field in fields if field["name"] == "back")
    assert me.post("/settings/", {"pace": "normal", "back": back})["Location"] == address


def test_a_join_that_is_always_overtaken_is_tried_twice_and_can_be_pressed_again(me, monkeypatch):
    me.open().invite()
    guest, tries = Browser().open(me.invitation), []

    def overtaken(*args):
        tries.append(args)
        raise StaleError

    with monkeypatch.context() as patch:
        patch.setattr(services, "join", overtaken)
        assert (guest.press("Join").status, len(tries)) == (409, 2)
    guest.press("Join")
    assert Match.objects.get().status == Match.Status.PLAYING


def test_the_result_of_a_friends_match_offers_more_than_a_rematch(dealer):
    dealer.stack(GIN)
    host, guest = seat_friends(target=50)
    for player in (host.play(OUT), guest.reload()):
        assert [it["id"] for it in player["buttons"].all("button")] == ["rematch", "stay-on"]
        assert "question" in player.press("#stay-on")
