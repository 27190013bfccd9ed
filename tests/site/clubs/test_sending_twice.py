"""A press whose reply was lost comes again, after it has taken its own page away."""

import pytest

from tests.site.clubs.steps import Club


@pytest.mark.parametrize(
    ("page", "button"),
    [
        (lambda club: club.olga.open(f"{club.home}settings/"), "#delete"),
        (lambda club: club.page_of("Gran"), "#remove"),
        (lambda club: club.page_of("Ann", seen_by="Ann"), "#remove"),
        (lambda club: club["Olga"].press("Start a night"), "#end-night"),
    ],
    ids=["the club", "a member", "oneself", "an empty night"],
)
def test_a_deletion_that_comes_twice_leads_on(page, button):
    shown = page(Club("Ann", no_device="Gran"))
    again = shown.tab()
    assert shown.press(button, press="one").status == 200
    assert (again.press(button, press="one").status, again.path) == (200, "/clubs/")
