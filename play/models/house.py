"""Rules that a visitor has made and kept."""

from typing import NamedTuple

from django.db import models
from django.utils import timezone

from engine.rules import Rules
from play.models.tokens import new_token
from play.models.visitors import NAME_LENGTH, Visitor


class HouseRules(models.Model):
    """A match takes a copy of the values, so changing or deleting these changes no match."""

    id = models.CharField(primary_key=True, max_length=24, default=new_token)
    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="house_rules")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    rules = models.JSONField(help_text="Every value, as a match holds them.")
    chosen_at = models.DateTimeField(default=timezone.now, help_text="Last saved, or picked out.")

    class Meta:
        verbose_name_plural = "house rules"

    def __str__(self) -> str:
        return self.id


class Kept(NamedTuple):
    id: str
    name: str
    rules: Rules


def kept(row: HouseRules) -> Kept:
    return Kept(row.pk, row.name, Rules(**row.rules))
