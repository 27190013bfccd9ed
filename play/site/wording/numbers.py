"""Numbers for people to read. One in an attribute, a drawing or an address never comes here."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _


def tenths(value: float) -> str:
    return number_format(f"{value:.1f}")


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def percentage(share: float) -> str:
    return _("%(percent)s%%") % {"percent": round(100 * share)}
