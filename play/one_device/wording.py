"""What two people at one device are told."""

from django.utils.translation import gettext as _


def pass_to(name: str) -> str:
    return _("Pass the device to %(name)s") % {"name": name}


def uncover(name: str) -> str:
    return _("Show %(name)s’s cards") % {"name": name}


def turn_of(name: str) -> str:
    return _("%(name)s’s turn") % {"name": name}


def set_up() -> str:
    return _("Change names or rules")
