"""The stored rows. docs/architecture.md describes the format and why it is so."""

import secrets

from django.db import models
from django.utils import timezone

FORMAT = 1
NAME_LENGTH = 24
TOKEN = "[0-9a-f]{24}"


def new_token() -> str:
    return secrets.token_hex(12)


class Visitor(models.Model):
    """A browser that has played. Its id lives in the session."""

    id = models.CharField(primary_key=True, max_length=24, default=new_token)
    session_key = models.CharField(max_length=40, help_text="How `prune` knows who can return.")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    counting_since = models.DateTimeField(default=timezone.now, help_text="The last reset.")

    def __str__(self) -> str:
        return self.id


class Match(models.Model):
    class Status(models.TextChoices):
        INVITED = "invited"
        CANCELLED = "cancelled"
        PLAYING = "playing"
        FINISHED = "finished"
        RESIGNED = "resigned"
        ABANDONED = "abandoned"

    id = models.CharField(primary_key=True, max_length=24, default=new_token)
    format = models.PositiveSmallIntegerField(default=FORMAT)
    series = models.CharField(
        max_length=24,
        help_text="Shared by matches that follow each other at one table: a pair's rematches, or "
        "a visitor's matches against the computer.",
    )
    rules = models.JSONField()
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    version = models.PositiveIntegerField(default=0)
    pad = models.JSONField(
        default=list, help_text="[winning seat, points, outcome] for each round."
    )
    turn = models.PositiveSmallIntegerField(null=True, help_text="The seat to move, if any.")
    winner = models.PositiveSmallIntegerField(null=True)
    invitation = models.CharField(max_length=24, blank=True)
    practice_of = models.CharField(
        max_length=24, blank=True, help_text="The match whose deal this one replays for practice."
    )
    started_at = models.DateTimeField(default=timezone.now)
    moved_at = models.DateTimeField(default=timezone.now, help_text="The last move, or the end.")

    class Meta:
        indexes = (models.Index(fields=["series", "started_at"], name="series_in_order"),)
        constraints = (
            models.UniqueConstraint(
                fields=["series"], condition=models.Q(status="playing"), name="one_match_in_play"
            ),
            models.UniqueConstraint(
                fields=["invitation"], condition=models.Q(invitation__gt=""), name="one_invitation"
            ),
        )

    def __str__(self) -> str:
        return self.id

    @property
    def ended(self) -> bool:
        return self.status not in (self.Status.INVITED, self.Status.PLAYING)

    @property
    def was_dealt(self) -> bool:
        return self.status not in (self.Status.INVITED, self.Status.CANCELLED)


class Round(models.Model):
    """One deal. Its result is kept as it was shown, so that no later solver can change it."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    dealer = models.PositiveSmallIntegerField()
    deck = models.CharField(max_length=155)
    salt = models.CharField(max_length=64, blank=True, help_text="Blank for an unsealed deal.")
    moves = models.TextField(blank=True, help_text="Both seats' moves, separated by commas.")
    hinted = models.BooleanField(default=False)
    finished_at = models.DateTimeField(null=True)
    outcome = models.CharField(max_length=8, blank=True)
    ender = models.PositiveSmallIntegerField(null=True, help_text="The seat that moved last.")
    result = models.JSONField(null=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["match", "number"], name="one_round"),)

    def __str__(self) -> str:
        return f"{self.match_id} round {self.number}"


class Seat(models.Model):
    """A visitor or a computer level. With neither, a friend is awaited, or has left."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    index = models.PositiveSmallIntegerField()
    visitor = models.ForeignKey(Visitor, models.SET_NULL, null=True, related_name="seats")
    level = models.CharField(max_length=10, blank=True)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    round = models.ForeignKey(
        Round,
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="The round on this visitor's screen. Each leaves a showdown in their own time.",
    )
    wants_rematch = models.BooleanField(default=False)
    order = models.CharField(max_length=32, blank=True, help_text="The cards in their own order.")
    marks = models.JSONField(default=dict, help_text="The pick and the hint, with their version.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["match", "index"], name="one_seat"),)

    def __str__(self) -> str:
        return f"{self.match_id} seat {self.index}"


class Appraisal(models.Model):
    """What the coach made of one seat's finished round. It is worked out when first wanted."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="appraisals", db_index=False)
    seat_index = models.PositiveSmallIntegerField()
    cost = models.FloatField(help_text="The estimated points that the seat's mistakes gave up.")
    luck = models.JSONField(help_text="[deadwood dealt, draws, draws that melded]: own, other's.")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["round", "seat_index"], name="one_appraisal"),
        )

    def __str__(self) -> str:
        return f"round {self.round_id} seat {self.seat_index}"


class Start(models.Model):
    """A recent new match, counted against the hourly limits and then deleted."""

    visitor_id = models.CharField(max_length=24)
    address = models.CharField(max_length=24, help_text="A keyed hash, not the address itself.")
    at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        indexes = (
            models.Index(fields=["visitor_id"], name="starts_by_visitor"),
            models.Index(fields=["address"], name="starts_by_address"),
        )

    def __str__(self) -> str:
        return f"{self.visitor_id} at {self.at}"
