"""The two secrets that let another browser in. Only their hashes are stored."""

from django.db import models
from django.utils import timezone

from play.models.visitors import Visitor


class DeviceLink(models.Model):
    """A link and a short code. Using either deletes the row."""

    visitor = models.OneToOneField(Visitor, models.CASCADE, related_name="device_link")
    token = models.CharField(max_length=24, unique=True)
    code = models.CharField(max_length=24, unique=True)
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"link for {self.visitor_id}"


class RecoveryKey(models.Model):
    """A visitor has one, or after a merge those of both sides."""

    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="recovery_keys")
    digest = models.CharField(
        max_length=64, unique=True, help_text="Plain SHA-256, to outlive the site's secret key."
    )
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"key for {self.visitor_id}"
