"""Reads a record's lines, forgiving what e-mail and editors do to text."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from bs4 import UnicodeDammit

from engine.card import Card, cards
from engine.record import LAST_LINE, MAX_BYTES, TITLE

ENCODINGS = ("utf-8", "windows-1252", "latin-1")
"""For a file with no byte-order mark. Only names go beyond ASCII: too little to guess from."""
_START = re.compile(
    TITLE.replace(" ", r"\s+") + r"\s*:\s*(?P<version>\d+(?:\.\d+)?)", re.IGNORECASE
)
_END = re.compile(LAST_LINE.replace(" ", r"\s+"), re.IGNORECASE)
_NOT_A_CARD = re.compile(r"(?<!\S)(?![2-9atjqk][cdhs](?!\S))\S{1,20}")


class Fault(StrEnum):
    """What is wrong with a record. The first four are faults of the whole file, with no line."""

    TOO_LARGE = "too-large"
    NOT_A_RECORD = "not-a-record"
    SEVERAL_RECORDS = "several-records"
    CUT_OFF = "cut-off"
    UNKNOWN_FORMAT = "unknown-format"
    UNEXPECTED_LINE = "unexpected-line"
    RULES = "rules"
    DEALER = "dealer"
    MALFORMED_SEAL = "malformed-seal"
    BROKEN_SEAL = "broken-seal"
    DEAL = "deal"
    MOVE = "move"
    SPREAD = "spread"
    SCORE = "score"


class RecordError(ValueError):
    """The record cannot be read, or one of its lines is wrong."""

    def __init__(
        self, kind: Fault, cause: str, line: int | None = None, expected: str | None = None
    ) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.kind, self.line = kind, line
        self.expected = expected
        """How the line should read, or start if it is unexpected, where only one way is right."""


class Line(NamedTuple):
    number: int
    label: str
    parts: list[str]
    """The value: in more than one part if the line was wrapped."""

    @property
    def text(self) -> str:
        return f"{self.label}:{' '.join(self.parts)}"


def _split(text: str) -> list[Line]:
    lines: list[Line] = []
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        start, colon, value = line.lstrip("> \t\ufeff").strip("\x1a").partition(":")
        if not (label := " ".join(start.lower().split())):
            continue
        if colon or not lines or label == TITLE.lower() or _END.search(label):
            lines.append(Line(number, label, [value]))
        else:
            lines[-1].parts.append(start)
    return lines


def _first_lines(lines: list[Line]) -> Iterator[tuple[int, Line]]:
    """Each record's place and first line, without what a chat may have put beside it."""
    for place, (line, following) in enumerate(pairwise([*lines, Line(0, "", [])])):
        # A subject line, or a player's name, may quote the title without starting a record.
        if following.label == "player 1" and (title := _START.search(line.text)):
            yield place, Line(line.number, TITLE.lower(), [title["version"]])
        elif line.label == TITLE.lower():
            yield place, line


def _until_last_line(lines: list[Line]) -> list[Line]:
    """The lines up to the record's last, without whatever shares that one."""
    for place, line in enumerate(lines):
        if not line.label.startswith("player ") and (end := _END.search(line.text)):
            # The line before may have been joined to it.
            joined = _split(line.text[: end.start()]) if line.label == "match" else []
            before = [each._replace(number=line.number) for each in joined]
            return [*lines[:place], *before, Line(line.number, LAST_LINE.lower(), [])]
    cause = f"the record is cut off: it does not end with '{LAST_LINE}'"
    raise RecordError(Fault.CUT_OFF, cause)


class Lines:
    """The `label: value` lines of a record, in lower case, read one at a time."""

    def __init__(self, data: bytes | str) -> None:
        if len(data) > MAX_BYTES:
            cause = f"the file is over {MAX_BYTES:,} bytes, too large for a record"
            raise RecordError(Fault.TOO_LARGE, cause)
        if isinstance(data, bytes):
            data = UnicodeDammit(data, user_encodings=ENCODINGS).unicode_markup or ""
        lines = _split(data)
        starts = list(_first_lines(lines))
        if not starts:
            cause = f"this is not a record: no line starts with '{TITLE}'"
            raise RecordError(Fault.NOT_A_RECORD, cause)
        if len(starts) > 1:
            cause = "the file holds more than one record: check them one at a time"
            raise RecordError(Fault.SEVERAL_RECORDS, cause)
        # A greeting before the record and a signature after it are not part of it.
        place, first = starts[0]
        self._lines, self._next = [first, *_until_last_line(lines[place + 1 :])], 0

    @property
    def label(self) -> str:
        """The label of the line that comes next."""
        return self._lines[self._next].label

    @property
    def number(self) -> int:
        return self._lines[self._next].number

    def text(self, label: str) -> str:
        """Read a line that may hold anything, in its own letter case."""
        value = self._value(label)
        self._next += 1
        return value

    @contextmanager
    def read(self, label: str, fault: Fault, expected: str | None = None) -> Iterator[str]:
        """Give the next line's value, and blame that line for any ValueError in the block."""
        value = self._value(label)
        try:
            yield value.lower()
        except ValueError as error:
            cause = str(error)
            if len(self._lines[self._next].parts) > 1:
                cause += " (the line after it has no label, so it was read as a wrapped part)"
            raise RecordError(fault, cause, self.number, expected) from None
        self._next += 1

    def expect(self, label: str, right: str, fault: Fault) -> None:
        with self.read(label, fault, f"{label}: {right}") as value:
            if value != right.lower():
                raise ValueError(f"this should read '{label}: {right}'")

    def _value(self, label: str) -> str:
        if self.label != label.lower():
            cause = f"expected a line that starts with '{label}'"
            raise RecordError(Fault.UNEXPECTED_LINE, cause, self.number, label)
        return " ".join(" ".join(self._lines[self._next].parts).split())


def number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", text):
        raise ValueError(f"{text[:20]!r} is not a number")
    return int(text)


def card_list(text: str) -> tuple[Card, ...]:
    """Only as a record writes them: to read a whole file of typed cards would take seconds."""
    text = text.replace("10", "t")
    if wrong := _NOT_A_CARD.search(text):
        raise ValueError(f"{wrong[0]!r} is not a card")
    return cards(text)
