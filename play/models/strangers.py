"""The queue for a match with a stranger, ratings, and who is never to be met again."""

from django.db import models
from django.utils import timezone

from play.models.matches import Seat
from play.models.tokens import new_token
from play.models.visitors import Visitor


class Seek(models.Model):
    """A visitor's place in the queue. It goes when they are seated, or stop looking."""

    id = models.CharField(primary_key=True, max_length=24, default=new_token)
    visitor = models.OneToOneField(Visitor, models.CASCADE, related_name="seek")
    version = models.PositiveIntegerField(default=0, help_text="Raised to wake their page.")
    rating = models.FloatField()
    since = models.DateTimeField(help_text="When pairing begins: later, after walking away.")
    connected_until = models.DateTimeField(help_text="Renewed for as long as a page is open.")
    others_waiting = models.BooleanField(default=False, help_text="Someone else is waiting too.")
    partner = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    offered_at = models.DateTimeField(null=True, help_text="When the partner was proposed.")
    first_yes = models.DateTimeField(null=True)
    last_yes = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.id


class Standing(models.Model):
    """A visitor's rating after one match with a stranger. The latest not superseded stands."""

    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="standings")
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="standing")
    rating = models.FloatField()
    doubt = models.FloatField(help_text="The rating's standard deviation.")
    change = models.FloatField(null=True, help_text="None for a match that did not count.")
    walked_away = models.BooleanField(default=False)
    superseded = models.BooleanField(
        default=False, db_default=False, help_text="A merge brought a better-founded rating."
    )
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.visitor_id}: {self.rating:.0f}"


class Block(models.Model):
    """A visitor's wish never to be paired with another. The other is not told."""

    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="blocks", db_index=False)
    other = models.ForeignKey(Visitor, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["visitor", "other"], name="one_block"),)

    def __str__(self) -> str:
        return f"{self.visitor_id} avoids {self.other_id}"
