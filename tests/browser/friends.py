"""Two friends who sit down as people do, at a known deal, on any database."""

from engine.card import text
from tests.browser.databases import execute
from tests.browser.staging import UPCARD


def invite(host, name="Ann"):
    host.open()
    host.tap("button[value=invite]")
    host("#name").fill(name)
    host.tap("#save-name")
    return host("#invite").input_value()


def join(guest, link, name="Bob"):
    """The server's one match is then dealt `UPCARD`, with the host to move."""
    guest.page.goto(link)
    guest("[name=name]").fill(name)
    guest.page.get_by_role("button", name="Join").click()
    guest.page.wait_for_url("**/m/*/")
    execute(
        guest.server,
        f"UPDATE play_deal SET deck = '{text(UPCARD.deck)}', dealer = 1",
        "UPDATE play_match SET turn = 0, version = version + 1",
    )
    guest.reload()
