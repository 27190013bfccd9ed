"""Web Push: the site's key, each browser's subscription, and the alerts that are yet to go."""

from django.db import models

from play.models.matches import Seat
from play.models.visitors import Device

ENDPOINT_LENGTH = 2000


class PushKey(models.Model):
    """One row. Every subscription is bound to it, so it is stored and backed up with them."""

    private_pem = models.TextField()

    def __str__(self) -> str:
        return "the site's push key"


class Subscription(models.Model):
    device = models.OneToOneField(Device, models.CASCADE, related_name="subscription")
    endpoint = models.CharField(max_length=ENDPOINT_LENGTH, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    language = models.CharField(max_length=10, help_text="The browser's, until one is chosen.")

    def __str__(self) -> str:
        return f"subscription of {self.device_id}"


class Alert(models.Model):
    """It holds no words, and so no name: it is worded when it is sent, from how things then stand.

    Its keys have no constraint, or a friend who signed out at that moment could fail a move.
    """

    subscription = models.ForeignKey(
        Subscription, models.CASCADE, related_name="alerts", db_index=False, db_constraint=False
    )
    topic = models.CharField(max_length=64)
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+", db_constraint=False)
    reason = models.CharField(max_length=16, blank=True)
    path = models.CharField(max_length=200)
    made_at = models.DateTimeField()
    due_at = models.DateTimeField(db_index=True, help_text="Put off by the server that takes it.")
    stale_at = models.DateTimeField()
    tries = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["subscription", "topic"], name="one_alert"),)

    def __str__(self) -> str:
        return f"alert on {self.topic}"
