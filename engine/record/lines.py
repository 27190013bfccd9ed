"""Reads a record's lines, forgiving what e-mail and editors do to text."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager

from engine.record import LAST_LINE, MAX_BYTES, TITLE


class RecordError(ValueError):
    """The record cannot be read, or one of its lines is wrong."""


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    # Only names go beyond ASCII, and nothing is checked against them.
    return data.decode("utf-8-sig", errors="replace")


class Lines:
    """The `label: value` lines of a record, in lower case, read one at a time."""

    def __init__(self, data: bytes) -> None:
        if len(data) > MAX_BYTES:
            raise RecordError(f"the file is over {MAX_BYTES:,} bytes, too large for a record")
        self._lines = []
        for number, line in enumerate(re.split(r"\r\n|\r|\n", _decode(data)), 1):
            label, _, value = line.lstrip("> \t").strip("\x1a").lower().partition(":")
            if label.strip():
                self._lines.append((number, " ".join(label.split()), " ".join(value.split())))
        labels = [label for _, label, _ in self._lines]
        if TITLE.lower() not in labels:
            raise RecordError(f"this is not a record: no line starts with '{TITLE}'")
        if labels.count(TITLE.lower()) > 1:
            raise RecordError("the file holds more than one record: check them one at a time")
        if LAST_LINE.lower() not in labels:
            raise RecordError(f"the record is cut off: it does not end with '{LAST_LINE}'")
        # A greeting before the record and a signature after it are not part of it.
        self._next = labels.index(TITLE.lower())
        if LAST_LINE.lower() not in labels[self._next :]:
            raise RecordError(f"'{LAST_LINE}' comes before the record starts")

    @property
    def label(self) -> str:
        """The label of the line that comes next."""
        return self._lines[self._next][1]

    @property
    def number(self) -> int:
        return self._lines[self._next][0]

    @contextmanager
    def read(self, label: str) -> Iterator[str]:
        """Give the next line's value, and blame that line for any ValueError in the block."""
        number, found, value = self._lines[self._next]
        try:
            if found != label.lower():
                raise ValueError(f"expected a line that starts with '{label}'")
            yield value
        except ValueError as error:
            raise RecordError(f"line {number}: {error}") from None
        self._next += 1

    def expect(self, label: str, right: str) -> None:
        with self.read(label) as value:
            if value != right.lower():
                raise ValueError(f"this should read '{label}: {right}'")
