"""The daily deal: a day's cards, and a visitor's try at them."""

from django.db import models

from play.models.matches import Match
from play.models.par import ParHand
from play.models.visitors import Visitor

PLAYER = 0
"""Everyone sits in this seat, and so does Expert when it sets par."""


class Day(models.Model):
    """Shuffled when its first player sits down, so there is nothing to learn before that."""

    date = models.DateField(primary_key=True)
    rules = models.JSONField()
    dealt = models.JSONField(help_text="A ParHand for each hand.")
    edition = models.PositiveSmallIntegerField(
        default=1, db_default=1, help_text="Of the Expert that set the par, and plays every try."
    )

    def __str__(self) -> str:
        return str(self.date)

    @property
    def hands(self) -> list[ParHand]:
        return [ParHand(*each) for each in self.dealt]


class DailyTry(models.Model):
    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="daily_try")
    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="daily_tries")
    day = models.ForeignKey(Day, models.PROTECT, related_name="tries")
    late = models.BooleanField(help_text="It was begun after its day, by the player's own clock.")
    counted = models.BooleanField(default=True, help_text="Only a merge leaves one that is not.")

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["visitor", "day"], condition=models.Q(counted=True), name="one_try_a_day"
            ),
        )

    def __str__(self) -> str:
        return f"{self.visitor_id} on {self.day_id}"
