"""A person, and the browsers that they play in."""

from django.db import models
from django.utils import timezone

from play.models.preferences import Preferences
from play.models.tokens import new_token

NAME_LENGTH = 24


class Visitor(models.Model):
    id = models.CharField(primary_key=True, max_length=24, default=new_token)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    settings = models.JSONField(default=dict, help_text="What differs from the usual Preferences.")
    table = models.CharField(max_length=24, blank=True, help_text="The match last played at.")
    key_offer_match_id = models.CharField(
        max_length=24, blank=True, help_text="The one match whose end offers a recovery key."
    )
    counting_since = models.DateTimeField(default=timezone.now, help_text="The last reset.")
    last_visit = models.DateTimeField(
        default=timezone.now, db_index=True, help_text="On any device. Written once a day."
    )

    def __str__(self) -> str:
        return self.id

    @property
    def knows_the_game(self) -> bool:
        """They have won a match, or have made a recovery key."""
        return bool(self.key_offer_match_id)

    @property
    def preferences(self) -> Preferences:
        return Preferences(**self.settings)


class Device(models.Model):
    """A browser, known by its session."""

    id = models.CharField(primary_key=True, max_length=24, default=new_token)
    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="devices")
    session_key = models.CharField(max_length=40, unique=True)
    last_visit = models.DateTimeField(default=timezone.now, help_text="Written once a day.")
    added_at = models.DateTimeField(null=True, help_text="When a link or a key let it in.")
    browser = models.CharField(max_length=16, blank=True, help_text="A brand, such as Safari.")
    system = models.CharField(max_length=16, blank=True, help_text="A brand, such as iPhone.")
    alert_offer = models.CharField(
        max_length=40,
        blank=True,
        default="",
        db_default="",
        help_text="The one wait in which alerts are offered: a match and its version.",
    )

    has_other_devices = False
    """Whether the visitor has other devices. It is read with the session."""

    def __str__(self) -> str:
        return self.id
