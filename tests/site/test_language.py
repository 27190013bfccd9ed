"""In a made-up language, whose every sentence is the English in brackets, no English is left."""

import re
from contextlib import contextmanager

import pytest
from django.utils.translation import trans_real

from engine.record.check import check
from ginsite import languages
from play.models import Seat
from play.wording.language import speaking
from tests.site.browser import Browser, Document, seat_friends
from tests.site.deals import GIN, KNOCK, OUT, UNDERCUT
from tests.site.rows import urls
from tests.site.strangers import pair_strangers, seek

SPOKEN = ("aria-label", "alt", "title", "placeholder", "data-say", "data-knock")
NOT_LANGUAGE = ("code", "kbd", "script", "time", "textarea")
BRACKETED = re.compile("⟦[^⟦⟧]*⟧")
WORD = re.compile("[A-Za-z]*[a-z]{2,}")


class MadeUp:
    def gettext(self, message):
        return f"⟦{message.rpartition(chr(4))[2]}⟧"

    def ngettext(self, one, many, number):
        return self.gettext(one if number == 1 else many)

    def to_language(self):
        return "en-zz"


@pytest.fixture
def made_up(monkeypatch):
    monkeypatch.setitem(trans_real._translations, "en-zz", MadeUp())

    @contextmanager
    def spoken():
        with monkeypatch.context() as patch, speaking("en-zz"):
            patch.setattr(languages, "asked_for", lambda request: "en-zz")
            yield

    return spoken


def read_out(element):
    if isinstance(element, str):
        return element
    if element.tag in NOT_LANGUAGE or element.get("translate") == "no":
        return ""
    spoken = [element.get(name) or "" for name in SPOKEN]
    if element.get("name") == "description":
        spoken.append(element["content"])
    return " ".join([*spoken, *map(read_out, element.children)])


def english_in(reply):
    if not reply.get("Content-Type", "").startswith("text/html"):
        return []
    text, removed = read_out(Document(reply.text).root), 1
    while removed:
        text, removed = BRACKETED.subn("", text)
    return [(reply.request["PATH_INFO"], word) for word in WORD.findall(text)]


@pytest.mark.slow
def test_no_page_is_left_in_english(dealer, made_up):
    dealer.stack(GIN)
    host, _ = seat_friends(target=50)
    host.play(OUT).post("/statistics/appraise/")
    pages = [*urls(host.match_id), host.tab().invite().invitation, "/nowhere/"]
    with made_up():
        replies = [browser.get(url) for url in pages for browser in (host, Browser())]
    assert sum("⟦" in reply.text for reply in replies if not reply.streaming) > 20
    assert [word for reply in replies for word in english_in(reply)] == []


@pytest.mark.parametrize("rules", ["standard", "oklahoma"])
def test_no_table_is_left_in_english(me, dealer, script, made_up, rules):
    dealer.stack(KNOCK, UNDERCUT, GIN, GIN)
    me.new_game(rules=rules, big_gin="on").post("/settings/", {"pace": "normal", "tracker": "on"})
    script(OUT)
    against_computer = ["draw", "hint", "take", "hint", "pick KC", "sort rank", "knock KC"]
    against_computer += ["next 1", "next 2", "take", "discard KC", "setup", "knock KC"]
    with made_up():
        replies = [me.tap(tap).response for tap in against_computer]
        replies += [me.post(f"/m/{me.match_id}/hands/1/practice/", {"from": "swap"})]
        replies += [me.get(replies[-1]["Location"])]
    host, guest = seat_friends()
    with made_up():
        for tap in ("pass", "resign", "resign now", "rematch"):
            replies += [host.tap(tap).response, guest.tap("show").response]
    first, second = pair_strangers()
    with made_up():
        for tap in ("say thanks", "block", "resign now"):
            replies += [first.tap(tap).response, second.tap("show").response]
        replies += [seek(first).response, first.get("/faq/")]
    names = set(Seat.objects.values_list("name", flat=True))
    left = [found for reply in replies for found in english_in(reply)]
    assert [found for found in left if not any(found[1] in name for name in names)] == []


def test_words_that_are_remembered_do_not_cross_into_another_language(me, made_up):
    english = me.new_game().tap("show").html
    with made_up():
        assert "⟦" in me.tap("show").html
    assert me.tap("show").html == english


def test_a_record_is_in_english_in_any_language(me, dealer, made_up):
    dealer.stack(GIN)
    url = f"/m/{me.new_game(target=50).play(OUT).match_id}/record/"
    with made_up():
        record = me.get(url).content
    assert record == me.get(url).content
    assert check(record).hands == 1
