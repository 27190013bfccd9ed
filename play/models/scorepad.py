"""A score pad for a match that is played with real cards."""

from django.db import models
from django.utils import timezone

from play.models.visitors import Visitor


class ScorePad(models.Model):
    """Its lines hold what was entered, so that a correction changes all that follows."""

    id = models.CharField(primary_key=True, max_length=24)
    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="score_pads")
    names = models.JSONField(help_text="Two, three, or four for partners. Any may be empty.")
    rules = models.JSONField(help_text="Every value, as a match holds them.")
    first_dealer = models.PositiveSmallIntegerField()
    first_matchup = models.PositiveSmallIntegerField(
        null=True, help_text="Who plays whom first, if that follows from the match before."
    )
    lines = models.JSONField(default=list, help_text="Each hand as it was entered, with an id.")
    lines_written = models.PositiveIntegerField(default=0, help_text="The last id given out.")
    series = models.CharField(
        max_length=24, blank=True, default="", help_text="The same on pads joined by Play again."
    )
    settled = models.JSONField(
        null=True,
        help_text="[ahead, behind, points] for each pair of columns, as last worked out.",
    )
    started_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.id
