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


def pair_strangers(*browsers):
    """Two who have just been seated, the first to move first."""
    first, second = map(seek, browsers or (None, None))
    states = [answer(each, "yes") for each in (second, first, second, first)]
    assert states == ["agreed", "agreed", "seated", "seated"]
    return first, second
