import pytest

from engine.record.check import check
from play.models import Visitor
from tests.site.browser import Browser, seat_friends
from tests.site.deals import GIN, OUT
from tests.site.rows import urls

SCRIPTS = ["Zoë", "李小龍", "نیک\u200cبخت", "שרה", "प्रिया", "ᠨᠠᠷ\u180eᠠ", "👩\u200d🚀", "界" * 24]

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("name", [*SCRIPTS, f"Ann {SCOTLAND}"])
def test_a_name_in_any_script_reaches_the_friend_and_the_record(name):
    host, _ = seat_friends(guest_name=name)
    assert name in host["bar"].text
    record = host.tap("resign now").get(f"/m/{host.match_id}/record/").content
    assert f"Player 2: {name}\n" in record.decode()
    assert check(record).match == "player 1 resigned"


@pytest.mark.parametrize("name", ["</title><xx a='\">&lt;", 'é"><xx>K♠{{7}}'])
def test_markup_in_a_name_stays_text_everywhere(dealer, name):
    dealer.stack(GIN)
    host = Browser().invite(target=50).press("#save-name", name=name)
    guest = Browser().open(host.invitation)
    assert name in guest.all("h1")[0].text
    pages = [host.html, guest.html, guest.press("Join", name=name).html]
    assert name in guest.all("title")[0].text
    pages += [guest.tap("resign").html, host.reload().play(OUT).press("Rematch").html]
    for url in urls(host.match_id):
        replies = [guest.get(url), guest.get(url, htmx=True)]
        pages += [it.text for it in replies if it["Content-Type"].startswith("text/html")]
    assert not [page for page in pages if "<xx" in page]
    record = guest.get(f"/m/{host.match_id}/record/")
    assert record["Content-Type"].startswith("text/plain")
    assert record["X-Content-Type-Options"] == "nosniff"
    assert name in record.text
    assert check(record.content).hands == 1


@pytest.mark.parametrize("name", ["x" * 25, "a\0b", "a\x1b[2J"])
def test_a_bad_name_is_refused_wherever_it_is_typed(me, name):
    assert me.invite().press("#save-name", name=name).refusal
    assert Browser().open(me.invitation).press("Join", name=name).status == 400
    assert me.open("/data/").press("Save", name=name).status == 400
    assert list(Visitor.objects.values_list("name", flat=True)) == [""]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\u202aAnn\u202c", "Ann"),
        (" A\nB ", "A B"),
        ("\u200d", ""),
        (f"Ann{SCOTLAND[1:]}", "Ann"),
        ("Zoe\u0308", "Zoë"),
    ],
)
def test_what_cannot_be_seen_is_tidied_away(me, typed, kept):
    me.open("/data/").press("Save", name=typed)
    assert Visitor.objects.get().name == kept


@pytest.mark.parametrize("name", ["Com\u200dputer", "\uff23omputer", "Y o u"])
def test_a_disguised_name_is_still_marked_as_a_friend(name):
    host, _ = seat_friends(guest_name=name)
    assert "(friend)" in host["bar"].text


def test_a_friend_cannot_pass_for_the_computer():
    host, _ = seat_friends(guest_name="Computer (Expert)")
    assert "(friend)" in host["bar"].text
    assert "(Expert) (friend)" in host.tap("resign now").get(f"/m/{host.match_id}/record/").text


def test_a_new_name_reaches_a_match_in_play():
    host, guest = seat_friends(guest_name="Ann")
    guest.open("/data/").press("Save", name="Bea")
    assert "Bea" in host.reload()["bar"].text
