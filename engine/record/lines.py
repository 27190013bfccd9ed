"""Reads a record's lines, forgiving what e-mail and editors do to text."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import NamedTuple

from engine.record import LAST_LINE, MAX_BYTES, TITLE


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


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    # Only names go beyond ASCII, and nothing is checked against them.
    return data.decode("utf-8-sig", errors="replace")


def _split(text: str) -> list[Line]:
    lines: list[Line] = []
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        start, colon, value = line.lstrip("> \t").strip("\x1a").partition(":")
        if not (label := " ".join(start.lower().split())):
            continue
        if colon or not lines or label in (TITLE.lower(), LAST_LINE.lower()):
            lines.append(Line(number, label, [value]))
        else:
            lines[-1].parts.append(start)
    return lines


class Lines:
    """The `label: value` lines of a record, in lower case, read one at a time."""

    def __init__(self, data: bytes) -> None:
        if len(data) > MAX_BYTES:
            cause = f"the file is over {MAX_BYTES:,} bytes, too large for a record"
            raise RecordError(Fault.TOO_LARGE, cause)
        self._lines = _split(_decode(data))
        labels = [line.label for line in self._lines]
        if TITLE.lower() not in labels:
            cause = f"this is not a record: no line starts with '{TITLE}'"
            raise RecordError(Fault.NOT_A_RECORD, cause)
        if labels.count(TITLE.lower()) > 1:
            cause = "the file holds more than one record: check them one at a time"
            raise RecordError(Fault.SEVERAL_RECORDS, cause)
        # A greeting before the record and a signature after it are not part of it.
        self._next = labels.index(TITLE.lower())
        if LAST_LINE.lower() not in labels[self._next :]:
            cause = f"the record is cut off: it does not end with '{LAST_LINE}'"
            raise RecordError(Fault.CUT_OFF, cause)
        del self._lines[labels.index(LAST_LINE.lower(), self._next)].parts[1:]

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
