import pytest

from play.alerts.services import delivery, tables
from tests.site.alerts.steps import subscribe
from tests.site.browser import seat_friends
from tests.site.deals import GIN, KNOCK
from tests.support.push import PushService


@pytest.fixture
def service(settings):
    with PushService() as running:
        settings.PUSH_ORIGINS = [running.origin]
        yield running


@pytest.fixture
def send(wait):
    """Let time pass, by default enough for every table to be out of sight, and run the jobs."""

    def run_the_jobs(**time):
        wait(**time or {"seconds": 11})
        tables.remind()
        delivery.send_due()

    return run_the_jobs


@pytest.fixture
def friends(dealer, service):
    """Ann, who moves first, Bob, and the mailbox of Bob's browser."""
    dealer.stack(KNOCK, GIN)
    ann, bob = seat_friends("Ann", "Bob", target=100)
    return ann, bob, subscribe(bob, service)
