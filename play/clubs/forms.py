"""What is posted to a club's pages."""

import re

from django import forms
from django.utils.translation import gettext_lazy as _

from play.clubs import MOST_POINTS
from play.models.clubs import CLUB_NAME_LENGTH, Medium, State, TableResult
from play.site.forms import (
    FlagField,
    LenientForm,
    NameField,
    SmallNumberField,
    StrictForm,
    TokenField,
    TypedNumberField,
    one_of,
)

NOT_OFFERED = _("That is not one of the choices on this page.")
BOTH_SCORES = _("Type both players’ final scores.")
SCORES = range(MOST_POINTS + 1)


class ActionForm(LenientForm):
    """Which of a page's buttons was pressed, and what it was about."""

    do = forms.CharField()
    of = TokenField()


class PollForm(LenientForm):
    since = forms.CharField()


class ClubNameForm(StrictForm):
    club = NameField(CLUB_NAME_LENGTH)

    def clean_club(self) -> str:
        if not (name := self.cleaned_data["club"]):
            raise forms.ValidationError(_("Give the club a name."))
        return str(name)


class NewClubForm(ClubNameForm):
    name = NameField()


class JoinForm(StrictForm):
    name = NameField()
    claim = forms.CharField(required=False)


class NamesForm(StrictForm):
    """Several names, with commas or new lines between them."""

    names = forms.CharField(error_messages={"required": _("Type a name first.")})
    here = FlagField()

    def clean_names(self) -> list[str]:
        typed = re.split(r"[,;\r\n]", self.cleaned_data["names"])
        if not (names := [name for each in typed if (name := NameField().clean(each))]):
            raise forms.ValidationError(self.fields["names"].error_messages["required"])
        return names


class TickForm(LenientForm):
    """One of the two holds a member's id."""

    arrives = TokenField()
    leaves = TokenField()


class MediumForm(StrictForm):
    medium = one_of(Medium.values, NOT_OFFERED)


class RoundForm(MediumForm):
    after = SmallNumberField()
    """How many rounds the page showed."""
    duplicate = forms.BooleanField(required=False)

    def clean_duplicate(self) -> bool:
        """The switch is hidden while real cards are chosen."""
        on_cards = self.cleaned_data.get("medium") == Medium.CARDS
        return bool(self.cleaned_data["duplicate"]) and not on_cards


class ScoresForm(StrictForm):
    first = TypedNumberField(SCORES, error_messages={"required": BOTH_SCORES})
    second = TypedNumberField(SCORES, error_messages={"required": BOTH_SCORES})
    lower_won = forms.BooleanField(required=False)
    """With bonuses for each hand, whoever reaches the target can still have the lower total."""

    def result(self) -> TableResult:
        values = self.values()
        first, second = values["first"], values["second"]
        winner = None if first == second else int((second > first) != values["lower_won"])
        return TableResult(State.PLAYED, winner, first, second)


class SeenForm(LenientForm):
    seen = forms.CharField()


class RivalsForm(LenientForm):
    of = TokenField()


class DownloadForm(LenientForm):
    standings = FlagField()


class ReplayForm(LenientForm):
    table = TokenField()
    """With none, it is Expert's play."""
    seat = one_of((0, 1), coerce=int)


class PageForm(LenientForm):
    page = SmallNumberField()
