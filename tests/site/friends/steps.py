"""Steps that the tests of friends share."""

from tests.site.browser import Browser


def joined_without_hearing_back(link):
    guest = Browser().open(link)
    guest.post(link)
    del guest.client.cookies["gin_session"]
    return guest
