"""The daily pruning, which any number of servers share."""

from datetime import timedelta

from django.utils import timezone

from play.models import Pulse
from play.services.erasure import prune

JOB = "prune"
INTERVAL = timedelta(days=1)


def prune_if_due() -> tuple[int, int] | None:
    """Count the visitors and matches removed, or return None if a server has had today's turn.

    A turn that is cut short loses nothing: the next one finds what it left.
    """
    now = timezone.now()
    pulse, _ = Pulse.objects.get_or_create(job=JOB)
    if pulse.at and now - pulse.at < INTERVAL:
        return None
    # Of servers that get this far together, only one changes the row.
    return prune() if Pulse.objects.filter(job=JOB, at=pulse.at).update(at=now) else None
