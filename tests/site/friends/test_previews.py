"""An invitation's link is previewed in its host's language, and read in its guest's."""

from urllib.parse import urlsplit

import pytest

from tests.site.browser import Browser, speaking


def link_from(language):
    host = speaking(language).open("/").press("#invite-friend").press("#save-name", name="Ann")
    return urlsplit(host["invite"]["value"])._replace(scheme="", netloc="").geturl()


def preview(page):
    return {tag["property"]: tag["content"] for tag in page.all("meta", "property")}


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_the_preview_is_the_same_whatever_fetches_it(language):
    link = link_from(language)
    at_home = speaking(language).open(link)
    assert preview(at_home)["og:title"] == at_home.all("title")[0].text
    for fetcher in ("", "en", "de"):
        assert preview(speaking(fetcher).open(link)) == preview(at_home)


def test_the_guest_reads_and_plays_in_their_own_language():
    guest = speaking("en").open(link_from("fr"))
    assert "vous invite" in preview(guest)["og:title"]
    assert guest.all("h1")[0].text == "Ann invites you to play"
    assert guest.press("Join").all("html")[0]["lang"] == "en"


def test_a_language_that_is_not_offered_is_previewed_in_english(me):
    page = Browser().open(f"{me.invite().invitation}?lang=../x")
    assert preview(page)["og:title"] == "A friend invites you to play · Gin Rummy"
