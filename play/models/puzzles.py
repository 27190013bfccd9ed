"""Puzzles: ratings, answers, and a visitor's own mistakes. The engine ships the positions."""

from datetime import timedelta

from django.db import models
from django.utils import timezone

from play.models.matches import Deal, Match
from play.models.visitors import Visitor

MIXED, MISTAKES = "mixed", "mistakes"
"""With the engine's themes and habits, these are the courses that a visitor can choose from."""
MISTAKE_RETURNS_AFTER = timedelta(days=3)


class PuzzleRating(models.Model):
    """Made by a puzzle's first answer. Until then, the difficulty that it ships with stands."""

    id = models.CharField(primary_key=True, max_length=24)
    rating = models.FloatField()
    doubt = models.FloatField()

    def __str__(self) -> str:
        return self.id


class Answer(models.Model):
    """A visitor's first answer to a shipped puzzle. There is never a second."""

    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="answers", db_index=False)
    puzzle = models.CharField(max_length=24)
    move = models.CharField(max_length=12)
    right = models.BooleanField()
    rating = models.FloatField(help_text="The visitor's, after it.")
    answered_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["visitor", "puzzle"], name="one_answer"),)

    def __str__(self) -> str:
        return f"{self.visitor_id} on {self.puzzle}"


class MistakeScan(models.Model):
    """Says that a finished deal has been searched for this visitor's mistakes."""

    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="mistake_scans")
    deal = models.ForeignKey(Deal, models.CASCADE, related_name="mistake_scans", db_index=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["deal", "visitor"], name="one_scan"),)

    def __str__(self) -> str:
        return f"{self.visitor_id} in deal {self.deal_id}"


class OwnMistake(models.Model):
    scan = models.ForeignKey(MistakeScan, models.CASCADE, related_name="mistakes")
    step = models.PositiveSmallIntegerField(help_text="How many moves came before it.")
    cost = models.FloatField()
    due = models.DateTimeField(null=True, help_text="None once put right.")
    misses = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.scan} at {self.step}"


class PuzzleProfile(models.Model):
    """A visitor's puzzle rating, and what is on their one puzzle table."""

    visitor = models.OneToOneField(Visitor, models.CASCADE, related_name="puzzle_profile")
    rating = models.FloatField()
    doubt = models.FloatField()
    match = models.OneToOneField(Match, models.CASCADE, related_name="puzzle_profile")
    course = models.CharField(max_length=24)
    posed = models.PositiveIntegerField(default=0, help_text="How many have been on the table.")
    puzzle = models.CharField(max_length=24, blank=True, help_text="Blank for an own mistake.")
    mistake = models.ForeignKey(OwnMistake, models.SET_NULL, null=True, related_name="+")
    answer = models.CharField(max_length=12, blank=True, help_text="Blank until it is answered.")
    right = models.BooleanField(default=False)
    gain = models.IntegerField(default=0, help_text="What the answer did to the rating shown.")

    def __str__(self) -> str:
        return self.visitor_id
