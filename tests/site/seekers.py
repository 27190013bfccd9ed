"""Visitors in the queue, doing what the page's script would."""

from tests.site.browser import Browser, Document


def seek(browser=None):
    browser = browser or Browser()
    assert browser.post("/someone/").status_code == 302
    return browser.open("/someone/")


def answer(browser, word):
    """Where the page stands after this answer; `seated` once it has gone to its table."""
    reply = browser.post("/someone/answer/", {"answer": word, "here": "1"}, htmx=True)
    if "HX-Redirect" in reply:
        browser.open(reply["HX-Redirect"])
        return "seated"
    return Document(reply.text).ids["seek"]["data-state"]


def look(browser, looking=True):
    """Say that the table is in sight, or no longer is."""
    reply = browser.post(f"/m/{browser.match_id}/looking/", {"looking": str(looking).lower()})
    assert reply.status_code == 204
    return browser


def pair_strangers(*browsers):
    """Two who have just been seated and are looking at their table, the first to move first."""
    first, second = map(look, seat_strangers(*browsers))
    return first.reload(), second.reload()


def seat_one_stranger(browser=None):
    """One who has opened the table and moves first, and one who has not."""
    first, second = seek(browser), seek()
    for each in (second, first):
        assert answer(each, "yes") == "agreed"
    assert "HX-Redirect" in second.post("/someone/answer/", {"answer": "yes"}, htmx=True)
    assert answer(first, "yes") == "seated"
    return first, second


def seat_strangers(*browsers):
    """Two who have opened their table, perhaps in tabs that are out of sight."""
    first, second = map(seek, browsers or (None, None))
    states = [answer(each, "yes") for each in (second, first, second, first)]
    assert states == ["agreed", "agreed", "seated", "seated"]
    return first, second
