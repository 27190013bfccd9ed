"""Undoes what keyboards and copying do to text, before cards or numbers are read from it."""

import unicodedata

INVISIBLE = ("Cf", "Mn")
"""Unicode's categories for direction marks, and for accents and the selectors after an emoji."""


def plain(typed: str) -> str:
    """In lower case, with ASCII digits, and without accents or invisible marks."""
    letters = unicodedata.normalize("NFKD", typed).casefold().replace("œ", "oe")
    return "".join(
        str(unicodedata.decimal(each, each))
        for each in letters
        if unicodedata.category(each) not in INVISIBLE
    )
