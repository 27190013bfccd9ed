"""What a device, and a person's games, are called."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext


def device(browser: str, system: str) -> str:
    if browser and system:
        return _("%(browser)s on %(system)s") % {"browser": browser, "system": system}
    return browser or system or _("A browser")


def owner(name: str) -> str:
    return name or _("A player with no name")


def matches(count: int) -> str:
    return ngettext("%(count)s match", "%(count)s matches", count) % {"count": count}
