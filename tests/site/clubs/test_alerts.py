"""The alert that says whom a member plays, for as long as that is true."""

import pytest

from play.alerts.services import delivery
from play.models import Alert
from tests.site.alerts.steps import subscribe
from tests.site.clubs.steps import Club
from tests.support.push import PushService


@pytest.fixture
def club():
    return Club("Ann Bea").start()


@pytest.fixture
def box(club, settings):
    """Ann's."""
    with PushService() as service:
        settings.PUSH_ORIGINS = [service.origin]
        yield subscribe(club.browsers["Ann"], service)


def test_it_is_in_their_language_and_has_the_name_as_it_is_by_then(club, box):
    club.pair()
    club.browsers["Ann"].post("/language/", {"language": "de"})
    club.page_of("Bea").press("#rename", name="Beatrix")
    delivery.send_due()
    assert box.said == ["Durchgang 1: Du spielst gegen Beatrix, an Tisch 1."]
    assert box.pushes[0].payload["url"] == club.home


def test_whoever_has_the_bye_is_told(club, box):
    club.score(club.pair()[0], 100, 40)
    club.tick("Olga")
    for _ in range(2):
        (table,) = club.pair()
        delivery.send_due()
        club.score(table, 100, 40)
    assert box.said.count("You sit this round out. It counts as a win.") == 1
    assert len(box.said) == 2


def test_an_erased_name_is_neither_kept_nor_sent(club, box):
    club.pair()
    club.browsers["Bea"].post("/data/erase/")
    (unsent,) = Alert.objects.values()
    assert not any("Bea" in str(unsent[it]) for it in unsent.keys() - {"topic", "path"})
    delivery.send_due()
    assert (box.calls, Alert.objects.count()) == (0, 0)


@pytest.mark.parametrize("button", ["#take-back", "#end-night"])
def test_none_is_sent_for_a_round_that_will_not_be_played(club, box, button):
    club.pair()
    club["Olga"].press(button)
    delivery.send_due()
    assert (box.calls, Alert.objects.count()) == (0, 0)


def test_only_those_who_have_no_alerts_are_offered_them(club, box):
    assert ["club-alerts" in club[name] for name in ("Ann", "Bea")] == [False, True]
