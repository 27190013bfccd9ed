"""A match, its deals and its two seats."""

from django.db import models
from django.utils import timezone

from play.models.kinds import TRAITS, Traits
from play.models.tokens import new_token
from play.models.visitors import NAME_LENGTH, Visitor

FORMAT = 3


class Match(models.Model):
    class Status(models.TextChoices):
        INVITED = "invited"
        CANCELLED = "cancelled"
        PLAYING = "playing"
        FINISHED = "finished"
        RESIGNED = "resigned"
        ABANDONED = "abandoned"
        TIMED_OUT = "timed out"
        VOID = "void"

    UNDEALT = (Status.INVITED, Status.CANCELLED)
    UNENDED = (Status.INVITED, Status.PLAYING)

    id = models.CharField(primary_key=True, max_length=24, default=new_token)
    format = models.PositiveSmallIntegerField(default=FORMAT)
    kind = models.CharField(max_length=10, help_text="The name of a feature's TableKind.")
    series = models.CharField(
        max_length=24,
        help_text="Shared by matches that follow each other at one table: a pair's rematches, or "
        "a visitor's matches against the computer.",
    )
    deal_set = models.CharField(
        max_length=24,
        blank=True,
        default="",
        db_default="",
        help_text="Shared by matches that are dealt the same decks.",
    )
    """Until all of those have ended, a finished hand shows its showdown and nothing more."""
    rules = models.JSONField()
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    version = models.PositiveIntegerField(default=0)
    news = models.PositiveIntegerField(
        default=0, db_default=0, help_text="Raised by what the tables must show but is no move."
    )
    pad = models.JSONField(
        default=list,
        help_text="Each deal's winning seat, points, outcome, multiplier and any boxes.",
    )
    turn = models.PositiveSmallIntegerField(null=True, help_text="The seat to move, if any.")
    winner = models.PositiveSmallIntegerField(null=True)
    invitation = models.CharField(max_length=24, blank=True)
    practice_of = models.CharField(
        max_length=24, blank=True, help_text="The match whose deal this one replays for practice."
    )
    review_step = models.PositiveSmallIntegerField(
        default=0, help_text="Where that deal's review was left."
    )
    first_step = models.PositiveSmallIntegerField(
        default=0, help_text="How many moves of its deal were given, and not played in it."
    )
    started_at = models.DateTimeField(default=timezone.now)
    moved_at = models.DateTimeField(default=timezone.now, help_text="The last move, or the end.")
    showdown_at = models.DateTimeField(null=True, help_text="When the last hand ended.")
    clock = models.JSONField(null=True, help_text="Both seats' reserves, and whose time runs.")
    deadline = models.DateTimeField(
        null=True, help_text="Set only while the clock runs, or a wait for the players does."
    )
    patience = models.PositiveSmallIntegerField(
        default=3, db_default=3, help_text="Days of waiting, after which a player may close it."
    )

    class Meta:
        indexes = (
            models.Index(fields=["series", "started_at"], name="series_in_order"),
            models.Index(
                fields=["deadline"], condition=models.Q(deadline__isnull=False), name="running"
            ),
            models.Index(
                fields=["deal_set"], condition=models.Q(deal_set__gt=""), name="same_decks"
            ),
        )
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
    def traits(self) -> Traits:
        return TRAITS[self.kind]

    @property
    def clock_runs(self) -> bool:
        return self.deadline is not None and not (self.clock or {}).get("waiting")

    @property
    def ended(self) -> bool:
        return self.status not in self.UNENDED

    @property
    def was_dealt(self) -> bool:
        return self.status not in self.UNDEALT


class Deal(models.Model):
    """One hand. Its result is kept as it was shown, so that no later solver can change it."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="deals", db_index=False)
    number = models.PositiveSmallIntegerField()
    dealer = models.PositiveSmallIntegerField()
    deck = models.CharField(max_length=155)
    salt = models.CharField(max_length=64, blank=True, help_text="Blank for an unsealed deal.")
    moves = models.TextField(blank=True, help_text="Both seats' moves, separated by commas.")
    hinted = models.BooleanField(default=False)
    habits = models.JSONField(
        null=True,
        help_text="How each seat was known to play before this deal: a level, or the counts from "
        "earlier hands. With none, nothing was known of either.",
    )
    finished_at = models.DateTimeField(null=True)
    outcome = models.CharField(max_length=8, blank=True)
    ender = models.PositiveSmallIntegerField(null=True, help_text="The seat that moved last.")
    result = models.JSONField(null=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["match", "number"], name="one_round"),)

    def __str__(self) -> str:
        return f"{self.match_id} deal {self.number}"


class Seat(models.Model):
    """A visitor or a computer level. With neither, a friend is awaited, or has left."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    index = models.PositiveSmallIntegerField()
    visitor = models.ForeignKey(Visitor, models.SET_NULL, null=True, related_name="seats")
    level = models.CharField(max_length=10, blank=True)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    deal = models.ForeignKey(
        Deal,
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="The deal on this visitor's screen. Each leaves a showdown in their own time.",
    )
    counting_since = models.DateTimeField(
        null=True, help_text="A reset of statistics, made before its visitor merged with another."
    )
    erased_friend = models.CharField(
        max_length=24,
        blank=True,
        default="",
        db_default="",
        help_text="The same in this player's matches against one erased friend.",
    )
    wants_rematch = models.BooleanField(default=False)
    order = models.CharField(max_length=32, blank=True, help_text="The cards in their own order.")
    order_shown = models.BooleanField(
        default=True, db_default=True, help_text="False while they look at a sorted hand instead."
    )
    first_row = models.PositiveSmallIntegerField(
        default=0, db_default=0, help_text="How many cards of that order stand in the upper row."
    )
    highlights = models.JSONField(default=dict, help_text="The pick and hint, with their version.")
    last_tap = models.CharField(
        max_length=24, blank=True, help_text="The id of the last tap made, which may be sent again."
    )
    connected_until = models.DateTimeField(null=True, help_text="Renewed while a page is open.")
    looking_until = models.DateTimeField(
        null=True, help_text="Renewed while they look at a table that waits for both players."
    )
    came = models.BooleanField(
        default=False, db_default=False, help_text="They opened it before its clock started."
    )
    phrase = models.CharField(max_length=12, blank=True, db_default="", default="")
    phrase_at = models.DateTimeField(null=True)
    seen_at = models.DateTimeField(null=True, help_text="When they last had this table in sight.")
    left_at = models.DateTimeField(null=True, help_text="When their last absence began.")
    back_at = models.DateTimeField(null=True, help_text="When it ended.")
    reminded_at = models.DateTimeField(
        null=True, help_text="When they were last warned that the match may be closed."
    )
    proposed_patience = models.PositiveSmallIntegerField(
        null=True, help_text="In days, until the other player answers."
    )

    class Meta:
        indexes = (
            models.Index(
                fields=["connected_until"],
                condition=models.Q(connected_until__isnull=False),
                name="connected",
            ),
            models.Index(
                fields=["looking_until"],
                condition=models.Q(looking_until__isnull=False),
                name="looking",
            ),
        )
        constraints = (models.UniqueConstraint(fields=["match", "index"], name="one_seat"),)

    def __str__(self) -> str:
        return f"{self.match_id} seat {self.index}"

    @property
    def is_looking(self) -> bool:
        return self.looking_until is not None and self.looking_until > timezone.now()
