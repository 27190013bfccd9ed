"""A setting that is saved changes no other."""

from play.models import Visitor
from play.models.preferences import Preferences
from play.site.services import visitors
from tests.site.browser import fields_of


def test_an_old_tab_saves_only_what_was_changed_in_it(me):
    old = me.new_game().open("/faq/").tab()
    me.press("Save settings", pace="instant", tracker="on", felt="blue")
    silent = fields_of(old["settings"])
    del silent["sound"]
    old.post("/settings/", silent | {"card_back": "navy"})
    assert Visitor.objects.get().preferences == Preferences(
        pace="instant", tracker=True, felt="blue", sound=False, card_back="navy"
    )


def test_two_requests_at_once_each_keep_their_setting(me):
    me.new_game()
    first, second = Visitor.objects.get(), Visitor.objects.get()
    visitors.prefer(first, felt="blue")
    visitors.prefer(second, sound=False)
    assert Visitor.objects.get().preferences == Preferences(felt="blue", sound=False)
