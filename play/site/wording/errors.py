"""The title and the text of each error page."""

from django.utils.translation import gettext as _


def bad_request() -> tuple[str, str]:
    return _("That request made no sense here"), _("Nothing has changed.")


def too_large(kilobytes: int) -> tuple[str, str]:
    text = _("The limit is %(size)s KB. Nothing has changed.") % {"size": kilobytes}
    return _("That request is too large"), text


def too_slow() -> tuple[str, str]:
    text = _("Check your connection, and try again. Nothing has changed.")
    return _("That request did not arrive whole"), text


def busy() -> tuple[str, str]:
    text = _("Your matches are safe, and nothing has changed. Try again in a moment.")
    return _("The site is very busy"), text


def not_found() -> tuple[str, str]:
    return _("There is nothing here"), _("The link may be mistyped, or out of date.")


def no_such_table() -> tuple[str, str, str]:
    """The same whether or not there is such a match, so that it tells a stranger nothing."""
    invited = _(
        "A match’s own address opens only for its players. If a friend sent it to invite you, ask "
        "them for the invitation link, which their table shows while it waits for you."
    )
    own = _("If the match is yours, this device was signed out or has not been added.")
    practice = _("Only your last ten practice hands are kept.")
    return _("This match does not open here"), invited, " ".join([own, practice])


def out_of_date() -> tuple[str, str]:
    text = _("The page was out of date, or cookies are switched off. Nothing has changed.")
    return _("Please try that again"), text


def no_database() -> tuple[str, str]:
    text = _("The site cannot reach its database. Your matches are safe: try again in a minute.")
    return _("The table is closed for a moment"), text


def our_fault() -> tuple[str, str]:
    return _("Something went wrong"), _("The fault is ours. Your matches are safe.")


def settings_not_saved(reason: str) -> tuple[str, str]:
    return _("Settings not saved"), reason
