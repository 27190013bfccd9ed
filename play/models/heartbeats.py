from django.db import models


class JobHeartbeat(models.Model):
    """When some server last did a job that all of them share. Writing it also takes a lock."""

    job = models.CharField(primary_key=True, max_length=10)
    at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.job
