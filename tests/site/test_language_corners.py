"""Pages that went wrong only in another language, or on changing to one."""

from django.template import Context, Template
from django.utils import translation

from play.table.wording import players
from tests.site.browser import Browser
from tests.site.devices import link_and_code


def test_changing_language_on_a_device_link_stays_on_it(me):
    link, _ = link_and_code(me.new_game())
    assert Browser().open(link).press("Deutsch").path == link


def test_remembered_words_follow_a_change_of_language_within_a_page():
    said = '{% translate "Hint" %}'
    page = Template(f'{said} {{% language "de" %}}{said}{{% endlanguage %}} {said}')
    with translation.override("fr"):
        assert page.render(Context()) == "Indice Tipp Indice"
        assert players.you() == "Vous"
        with translation.override(None):
            assert players.you() == "You"
        assert players.you() == "Vous"
    assert players.you() == "You"
