from django.db import models
from django.utils import timezone

from play.models.matches import Deal
from play.models.tokens import new_token
from play.models.visitors import Visitor


class Share(models.Model):
    """A finished deal that anyone with its link may review, from one seat."""

    token = models.CharField(primary_key=True, max_length=24, default=new_token)
    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="shares")
    deal = models.ForeignKey(Deal, models.CASCADE, related_name="shares", db_index=False)
    seat_index = models.PositiveSmallIntegerField()
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["deal", "seat_index"], name="one_share"),)

    def __str__(self) -> str:
        return f"deal {self.deal_id} seat {self.seat_index}"
