"""Who may watch a match, and how many do."""

from django.db import models
from django.utils import timezone

from play.models.matches import Match
from play.models.tokens import new_token


class Gallery(models.Model):
    """The watchers' side of a match. It moves on to a rematch, and is deleted to end it."""

    class Access(models.TextChoices):
        ASKED = "asked", "One player has asked, and nobody may watch yet"
        LINK = "link", "Anybody with the link"
        PRIVATE = "private", "Those whom the match's own feature lets in"

    token = models.CharField(primary_key=True, max_length=24, default=new_token)
    match = models.OneToOneField(Match, models.CASCADE, related_name="gallery")
    access = models.CharField(max_length=7, choices=Access)
    asked_by = models.PositiveSmallIntegerField(null=True, help_text="A seat's index.")
    made_at = models.DateTimeField(default=timezone.now)
    rematches = models.PositiveIntegerField(default=0)
    watchers = models.PositiveIntegerField(default=0, help_text="As the players were last told.")

    def __str__(self) -> str:
        return f"gallery of {self.match_id}"


class Audience(models.Model):
    """How many of a gallery's streams one worker holds. Nothing is stored of who they are."""

    token = models.CharField(max_length=24, help_text="The gallery's, which may have just ended.")
    worker = models.CharField(max_length=24)
    watchers = models.PositiveIntegerField()
    until = models.DateTimeField(help_text="Renewed while the worker lives.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["token", "worker"], name="one_audience"),)

    def __str__(self) -> str:
        return f"{self.watchers} at {self.worker}"
