"""Keeping a score pad through its forms."""

from urllib.parse import urlencode

from engine import Rules
from play.house import services
from play.house.queries import at_hand
from play.models import ScorePad
from tests.site.browser import Browser, fields_of, words

KNOCKER = "AS 2S 3S 7H 7D 7C 9D 10D JD 4C"
DEFENDER = "4s 5s, K♥ K♦ K♣ qd 2h 3d 8c 9c"


def start(browser=None, **choices):
    named = {"first": "Ann", "second": "Bob"} | choices
    return (browser or Browser()).open("/scorepad/").press("#start", **named)


def score(browser, knocker, count="", against="", **more):
    return browser.press("#enter", knocker=knocker, count=count, against=against, **more)


def notice(browser):
    return next(words(it) for it in browser.all("p") if it.get("role") == "alert")


def hands(browser):
    return [row[1:] for row in browser.all("tbody")[0].rows]


def start_three(browser=None, **choices):
    return start(browser, **{"seating": "three", "third": "Cy"} | choices)


def start_partners(browser=None, **choices):
    return start(browser, **{"seating": "partners", "third": "Cy", "fourth": "Di"} | choices)


def give(browser, winner, points="", **more):
    """Only the winner, as 0 or 1 of the two who are playing, and the points."""
    return browser.press("#enter", by="points", winner=winner, points=points, **more)


def second(**fields):
    """For the other hand that partners play."""
    return {f"second-{name}": value for name, value in fields.items()}


def give_both(browser, one, other):
    return give(browser, *one, **second(by="points", winner=other[0], points=other[1]))


def sentences(browser, element_id):
    return [words(it) for it in browser[element_id].all("p")]


def labels(browser):
    rows = browser.all("tbody")[0].rows
    return [" ".join(row[0].split()).removeprefix("Correct: ") for row in rows]


def sums(browser):
    return {label: figures for label, *figures in browser.all("tfoot")[0].rows}


def follow(browser, element_id):
    return browser.open(browser[element_id]["href"])


def submit(browser, button_id, **typed):
    """Send a form whose method is GET."""
    form = next(it for it in browser[button_id].lineage() if it.tag == "form")
    return browser.open(f"{form.get('action', browser.path)}?{urlencode(fields_of(form) | typed)}")


def keep_house_rules(**values):
    """A browser that has kept these rules, and the value that chooses them."""
    browser = start()
    visitor = ScorePad.objects.get(pk=browser.path.split("/")[2]).visitor
    services.save(visitor, "Club", Rules(**values))
    return browser, at_hand(visitor.pk)[0].id
