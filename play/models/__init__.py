"""The stored rows, a file a subject. docs/architecture.md describes the format and why it is so."""

from play.models.appraisals import Appraisal
from play.models.daily import DailyTry, Day
from play.models.devices import DeviceLink, RecoveryKey
from play.models.house import HouseRules
from play.models.kinds import Kind
from play.models.learn import FinishedLesson
from play.models.limits import Use
from play.models.matches import Deal, Match, Seat
from play.models.pulses import Pulse
from play.models.puzzles import Answer, OwnMistake, PuzzleRating, Sifting, Solver
from play.models.scorepad import ScorePad
from play.models.shares import Share
from play.models.strangers import Block, Seek, Standing
from play.models.tokens import TOKEN, new_token
from play.models.visitors import NAME_LENGTH, Device, Visitor

__all__ = [
    "NAME_LENGTH",
    "TOKEN",
    "Answer",
    "Appraisal",
    "Block",
    "DailyTry",
    "Day",
    "Deal",
    "Device",
    "DeviceLink",
    "FinishedLesson",
    "HouseRules",
    "Kind",
    "Match",
    "OwnMistake",
    "Pulse",
    "PuzzleRating",
    "RecoveryKey",
    "ScorePad",
    "Seat",
    "Seek",
    "Share",
    "Sifting",
    "Solver",
    "Standing",
    "Use",
    "Visitor",
    "new_token",
]
