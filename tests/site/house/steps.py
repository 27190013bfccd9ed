"""Making house rules through their form."""

from engine.rules import Rules
from play.models import HouseRules

SAVE = "Save and use"


def make(browser, start="standard", **typed):
    return browser.open(f"/house-rules/new/?rules={start}").press(SAVE, **typed)


def kept():
    return [(row.name, Rules(**row.rules)) for row in HouseRules.objects.order_by("chosen_at")]
