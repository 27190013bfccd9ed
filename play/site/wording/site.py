"""What the site says of itself, and how sentences are strung together."""

from django.utils.translation import gettext as _

from play.site.wording.language import per_language


def name() -> str:
    return _("Gin Rummy")


def description() -> str:
    return _("Gin Rummy against the computer or a friend. Free, with no account.")


def front_title() -> str:
    return _("Gin Rummy: play free against the computer or a friend")


@per_language(1024)
def title(of: str) -> str:
    return _("%(title)s · Gin Rummy") % {"title": of}


def aloud(*sentences: str) -> str:
    """Whole sentences in a row, each with its stop, as a screen reader needs them."""
    return " ".join(it if it[-1] in ".!?…" else f"{it}." for it in sentences if it)
