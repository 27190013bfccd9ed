"""A club and its members. It has seasons of nights, and a night has rounds of tables."""

from typing import NamedTuple

from django.db import models
from django.utils import timezone

from play.models.matches import Match
from play.models.par import ParHand
from play.models.tokens import new_token
from play.models.visitors import NAME_LENGTH, Visitor

CLUB_NAME_LENGTH = 48


class Club(models.Model):
    id = models.CharField(primary_key=True, max_length=24, default=new_token)
    name = models.CharField(max_length=CLUB_NAME_LENGTH)
    rules = models.JSONField(help_text="Every value, as a match holds them.")
    link = models.CharField(
        max_length=24, unique=True, default=new_token, help_text="Whoever knows it can join."
    )
    version = models.PositiveIntegerField(default=0, help_text="Raised by what its people do.")
    started_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.id


class Member(models.Model):
    """A place in a club. It outlasts its holder, so that the others' results stay whole."""

    class Status(models.TextChoices):
        CURRENT = "current"
        LEFT = "left"
        REMOVED = "removed"
        MERGED = "merged", "The second place of someone who was at one night in both"
        ERASED = "erased"

    id = models.CharField(primary_key=True, max_length=24, default=new_token)
    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    visitor = models.ForeignKey(
        Visitor,
        models.SET_NULL,
        null=True,
        related_name="memberships",
        help_text="None for someone with no device, until they claim the place.",
    )
    name = models.CharField(max_length=NAME_LENGTH, blank=True, help_text="Blank once erased.")
    status = models.CharField(max_length=8, choices=Status, default=Status.CURRENT)
    organiser = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["club", "visitor"], condition=~models.Q(status="merged"), name="one_place"
            ),
        )

    def __str__(self) -> str:
        return self.id

    @property
    def is_current(self) -> bool:
        return self.status == self.Status.CURRENT


class Season(models.Model):
    id = models.CharField(primary_key=True, max_length=24, default=new_token)
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveSmallIntegerField()
    closed_at = models.DateTimeField(null=True, help_text="From then on nothing in it changes.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["club", "number"], name="one_season"),)

    def __str__(self) -> str:
        return self.id


class Night(models.Model):
    id = models.CharField(primary_key=True, max_length=24, default=new_token)
    season = models.ForeignKey(Season, models.CASCADE, related_name="nights")
    date = models.DateField(help_text="By the clock of the organiser who started it.")
    version = models.PositiveIntegerField(default=0, help_text="Raised by each result.")
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["season"], condition=models.Q(ended_at=None), name="one_night_at_a_time"
            ),
        )

    def __str__(self) -> str:
        return self.id


class Attendance(models.Model):
    night = models.ForeignKey(Night, models.CASCADE, related_name="attendances", db_index=False)
    member = models.ForeignKey(Member, models.RESTRICT, related_name="attendances")
    here = models.BooleanField(default=True, help_text="False once they have left for the night.")
    lot = models.FloatField(help_text="Drawn on arrival, so that each night is paired differently.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["night", "member"], name="one_attendance"),)

    def __str__(self) -> str:
        return f"{self.member_id} at {self.night_id}"


class Medium(models.TextChoices):
    """How a table is played."""

    ONLINE = "online"
    CLOCK = "clock"
    CARDS = "cards"


class ClubRound(models.Model):
    id = models.CharField(primary_key=True, max_length=24, default=new_token)
    night = models.ForeignKey(Night, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    rules = models.JSONField(help_text="The club's, when the round was paired.")
    medium = models.CharField(max_length=6, choices=Medium, help_text="Its tables may differ.")
    dealt = models.JSONField(default=list, help_text="In duplicate, a ParHand for each hand.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["night", "number"], name="one_club_round"),)

    def __str__(self) -> str:
        return self.id

    @property
    def is_duplicate(self) -> bool:
        return bool(self.dealt)

    @property
    def hands(self) -> list[ParHand]:
        return [ParHand(*each) for each in self.dealt]


class State(models.TextChoices):
    """How a table stands."""

    OPEN = "open"
    FINISHED = "finished", "Duplicate that is played, and waits for the other tables"
    PLAYED = "played"
    COMPARED = "compared", "Duplicate that is scored: the winner has the whole margin"
    RESIGNED = "resigned"
    TIMED_OUT = "timed out"
    FORFEIT = "forfeit"
    VOID = "void"
    BYE = "bye"


class TableResult(NamedTuple):
    state: str = State.OPEN
    winner: int | None = None
    """A seat. None is a draw, at a table that counts."""
    first_points: int = 0
    second_points: int = 0

    @property
    def counts(self) -> bool:
        return self.state not in (State.OPEN, State.FINISHED, State.VOID)

    @property
    def fingerprint(self) -> str:
        """A form sends this back, to say which result it was meant to replace."""
        return " ".join(map(str, self))


class ClubTable(models.Model):
    """Two members in a round, or one with a bye. It keeps its result when its match is erased."""

    id = models.CharField(
        primary_key=True, max_length=24, default=new_token, help_text="Its matches' series."
    )
    round = models.ForeignKey(ClubRound, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField(help_text="0 for a bye.")
    first = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    second = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")
    medium = models.CharField(max_length=6, choices=Medium)
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="club_table")
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    winner = models.PositiveSmallIntegerField(null=True)
    first_points = models.PositiveIntegerField(default=0)
    second_points = models.PositiveIntegerField(default=0)
    lines = models.JSONField(default=list, help_text="Its pad for real cards, as on a score pad.")
    lines_written = models.PositiveIntegerField(default=0)
    hand_points = models.JSONField(
        default=list, help_text="In duplicate, seat 0's points in each hand that was finished."
    )

    def __str__(self) -> str:
        return self.id

    @property
    def result(self) -> TableResult:
        return TableResult(self.state, self.winner, self.first_points, self.second_points)

    @property
    def member_ids(self) -> tuple[str, ...]:
        """By seat."""
        return (self.first_id, self.second_id) if self.second_id else (self.first_id,)


class Correction(models.Model):
    """An organiser's change to a result, which every member is shown."""

    table = models.ForeignKey(ClubTable, models.CASCADE, related_name="corrections")
    by = models.ForeignKey(Member, models.RESTRICT, related_name="corrections")
    at = models.DateTimeField(default=timezone.now)
    before = models.JSONField(help_text="A TableResult.")
    after = models.JSONField(help_text="A TableResult.")

    def __str__(self) -> str:
        return f"{self.table_id} by {self.by_id}"
