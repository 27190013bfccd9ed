"""What is said at a practice table."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

# By how the cards did this time and in the real hand: 1 won, -1 lost, 0 scored nothing.
COMPARISONS = {
    (1, 1): gettext_noop("This time these cards won %(now)s; in the real hand they won %(then)s."),
    (1, -1): gettext_noop(
        "This time these cards won %(now)s; in the real hand they lost %(then)s."
    ),
    (1, 0): gettext_noop(
        "This time these cards won %(now)s; in the real hand they scored nothing."
    ),
    (-1, 1): gettext_noop(
        "This time these cards lost %(now)s; in the real hand they won %(then)s."
    ),
    (-1, -1): gettext_noop(
        "This time these cards lost %(now)s; in the real hand they lost %(then)s."
    ),
    (-1, 0): gettext_noop(
        "This time these cards lost %(now)s; in the real hand they scored nothing."
    ),
    (0, 1): gettext_noop(
        "This time these cards scored nothing; in the real hand they won %(then)s."
    ),
    (0, -1): gettext_noop(
        "This time these cards scored nothing; in the real hand they lost %(then)s."
    ),
    (0, 0): gettext_noop("These cards scored nothing, this time and in the real hand."),
}


def label(swapped: bool) -> str:
    return _("Practice with their cards") if swapped else _("Practice, not scored")


def back() -> str:
    return _("Back to your match")


def back_to_review() -> str:
    return _("Back to the review")


def comparison(now: int, then: int) -> str:
    """Each is the points that these cards won, or less than nothing for those that they lost."""
    signs = (now > 0) - (now < 0), (then > 0) - (then < 0)
    compared = _(COMPARISONS[signs]) % {"now": abs(now), "then": abs(then)}
    return " ".join([compared, _("No score has changed.")])
