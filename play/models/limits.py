from django.db import models


class RateLimitHit(models.Model):
    """One use of something that is limited. It counts until it expires, and is then deleted."""

    key = models.CharField(max_length=24, help_text="A keyed hash of a visitor or an address.")
    limit = models.CharField(max_length=24)
    expires = models.DateTimeField(db_index=True)

    class Meta:
        indexes = (models.Index(fields=["key", "limit", "expires"], name="uses_by_key"),)

    def __str__(self) -> str:
        return f"{self.limit} until {self.expires}"
