from django.db import models

from play.models.matches import Deal


class Appraisal(models.Model):
    """What the coach made of one seat's finished deal. It is worked out when first wanted."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="appraisals", db_index=False)
    seat_index = models.PositiveSmallIntegerField()
    cost = models.FloatField(help_text="The estimated points that the seat's mistakes gave up.")
    kinds = models.JSONField(null=True, help_text="That cost by kind of decision.")
    mistakes = models.JSONField(null=True, help_text="[step, kind, cost] of each.")
    turns = models.PositiveSmallIntegerField(
        null=True, help_text="With none, the row is an earlier release's, and is worked out again."
    )
    counted = models.FloatField(null=True, help_text="The cost, as a grade counts it.")
    lapses = models.JSONField(null=True, help_text="[cost, costliest step] of each named habit.")
    luck = models.JSONField(help_text="[deadwood dealt, draws, draws that melded]: own, other's.")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["deal", "seat_index"], name="one_appraisal"),
        )

    def __str__(self) -> str:
        return f"deal {self.deal_id} seat {self.seat_index}"
