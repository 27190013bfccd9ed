"""The stored rows, a file a subject. docs/architecture.md describes the format and why it is so."""

from play.models.alerts import Alert, PushKey, Subscription
from play.models.appraisals import Appraisal
from play.models.clubs import (
    Attendance,
    Club,
    ClubRound,
    ClubTable,
    Correction,
    Member,
    Night,
    Season,
)
from play.models.daily import DailyTry, Day
from play.models.devices import DeviceLink, RecoveryKey
from play.models.heartbeats import JobHeartbeat
from play.models.house import HouseRules
from play.models.learn import FinishedLesson
from play.models.limits import RateLimitHit
from play.models.matches import Deal, Match, Seat
from play.models.puzzles import Answer, MistakeScan, OwnMistake, PuzzleProfile, PuzzleRating
from play.models.scorepad import ScorePad
from play.models.shares import Share
from play.models.strangers import Block, Seek, Standing
from play.models.tokens import TOKEN, new_token
from play.models.visitors import NAME_LENGTH, Device, Visitor
from play.models.watching import Audience, Gallery

__all__ = [
    "NAME_LENGTH",
    "TOKEN",
    "Alert",
    "Answer",
    "Appraisal",
    "Attendance",
    "Audience",
    "Block",
    "Club",
    "ClubRound",
    "ClubTable",
    "Correction",
    "DailyTry",
    "Day",
    "Deal",
    "Device",
    "DeviceLink",
    "FinishedLesson",
    "Gallery",
    "HouseRules",
    "JobHeartbeat",
    "Match",
    "Member",
    "MistakeScan",
    "Night",
    "OwnMistake",
    "PushKey",
    "PuzzleProfile",
    "PuzzleRating",
    "RateLimitHit",
    "RecoveryKey",
    "ScorePad",
    "Season",
    "Seat",
    "Seek",
    "Share",
    "Standing",
    "Subscription",
    "Visitor",
    "new_token",
]
