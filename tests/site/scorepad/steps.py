"""Keeping a score pad through its forms."""

from tests.site.browser import Browser, words


def start(browser=None, **choices):
    named = {"first": "Ann", "second": "Bob"} | choices
    return (browser or Browser()).open("/scorepad/").press("#start", **named)


def score(browser, knocker, count="", against="", **more):
    return browser.press("#enter", knocker=knocker, count=count, against=against, **more)


def notice(browser):
    return next(words(it) for it in browser.all("p") if it.get("role") == "alert")


def hands(browser):
    return [row[1:] for row in browser.all("tbody")[0].rows]
