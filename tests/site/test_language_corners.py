"""Pages that went wrong only in another language, or on changing to one."""

from django.utils import translation

from tests.site.browser import Browser
from tests.site.deals import GIN, OUT
from tests.site.test_devices import link_and_code


def test_changing_language_on_a_device_link_stays_on_it(me):
    link, _ = link_and_code(me.new_game())
    assert Browser().open(link).press("Deutsch").path == link


def test_play_without_mistakes_is_praised_where_nought_has_a_comma(me, dealer):
    dealer.stack(GIN)
    me.new_game().play(OUT).post("/statistics/appraise/")
    with translation.override("de"):
        praise = translation.gettext("Lately the coach has found no mistakes in your play.")
    assert praise in me.open("/statistics/").press("Deutsch").html
