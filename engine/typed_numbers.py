"""Reads a whole number as people type it."""

import re
import unicodedata
from enum import StrEnum

from engine.typed_text import plain

LONGEST_NUMBER = 100
"""In characters, which is room for a sum of ten cards."""
_ARABIC_MARKS = str.maketrans("\u066b\u066c", ".,")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[,. '’][0-9]{3})+")
_NUMBER = re.compile(r"(?P<whole>[-−]?[0-9]+)(?:[.,](?P<fraction>[0-9]*))?")


class BadNumber(StrEnum):
    NOT_A_NUMBER = "not-a-number"
    NOT_WHOLE = "not-whole"
    OUT_OF_RANGE = "out-of-range"


class NumberError(ValueError):
    """`typed` is cut short if it is long. `allowed` is the range that was asked for, if any."""

    def __init__(self, kind: BadNumber, typed: str, allowed: range | None) -> None:
        self.kind, self.typed, self.allowed = kind, typed.strip()[:20], allowed
        super().__init__(f"{self.typed!r} is {kind.replace('-', ' ')}")


def read_number(typed: str, allowed: range | None = None) -> int | None:
    """Read `18`, `18.`, `+18`, `1,000` or a sum such as `10+5+3`. A blank gives None.

    A point or a comma before three digits marks thousands, whatever the language.
    """
    text = plain(typed).translate(_ARABIC_MARKS).strip()
    if not text:
        return None
    # Made plain, 10² would be 102.
    raised = any(unicodedata.category(each) == "No" for each in typed)
    if raised or len(text) > LONGEST_NUMBER:
        raise NumberError(BadNumber.NOT_A_NUMBER, typed, allowed)
    total = 0
    for term in map(str.strip, text.removeprefix("+").removesuffix(".").split("+")):
        digits = re.sub("[^0-9]", "", term) if _THOUSANDS.fullmatch(term) else term
        if not (number := _NUMBER.fullmatch(digits)):
            raise NumberError(BadNumber.NOT_A_NUMBER, typed, allowed)
        if int(number["fraction"] or 0):
            raise NumberError(BadNumber.NOT_WHOLE, typed, allowed)
        total += int(number["whole"].replace("−", "-"))
    if allowed is not None and total not in allowed:
        raise NumberError(BadNumber.OUT_OF_RANGE, typed, allowed)
    return total
