"""The front door's form."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from engine.players import LEVELS
from play.house.forms import RulesForm
from play.site.forms import LenientForm, TokenField, one_of
from play.site.refusals import MalformedError


class SetupForm(RulesForm):
    level = one_of(LEVELS)


class AbandonForm(LenientForm):
    abandon = TokenField()
    """The match that the player was told a new one would end."""


def valid_setup(data: Mapping[str, Any]) -> SetupForm:
    form = SetupForm(data)
    if not form.is_valid():
        raise MalformedError(_("Choose a level and rules from those shown."))
    return form
