"""How far a visitor has come through the lessons."""

from django.db import models
from django.utils import timezone

from play.models.visitors import Visitor


class FinishedLesson(models.Model):
    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="lessons", db_index=False)
    lesson = models.CharField(max_length=24)
    finished_at = models.DateTimeField(default=timezone.now, help_text="The first time.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["visitor", "lesson"], name="one_lesson"),)

    def __str__(self) -> str:
        return f"{self.visitor_id} {self.lesson}"
