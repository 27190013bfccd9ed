"""Names short enough for Hollywood's narrow columns, which can still be told apart."""

import unicodedata
from collections.abc import Sequence

ROOM, ROOM_IN_THE_BAR = 4, 9
"""Letters."""
ISOLATES = "\u2068\u2069"
"""Put round a name for a sentence. A heading stands alone, and needs none."""


def short_names(names: Sequence[str]) -> tuple[str, ...]:
    """Grandma and Grandpa become G’ma and G’pa. What cannot be told apart so is left whole."""
    bare = [name.strip(ISOLATES) for name in names]
    usual = [_shortened(name) for name in bare]
    short = []
    for place, name in enumerate(bare):
        alike = [
            other
            for at, other in enumerate(bare)
            if at != place and usual[at].casefold() == usual[place].casefold()
        ]
        short.append(_where_it_differs(name, alike) if alike else usual[place])
    told_apart = len({each.casefold() for each in short}) == len(short)
    return tuple(short if told_apart else bare)


def for_the_bar(*names: str) -> tuple[str, ...]:
    """The bar cuts a long name's end, which will do unless both begin alike."""
    first, second = (name.strip(ISOLATES) for name in names)
    too_long = max(len(first), len(second)) > ROOM_IN_THE_BAR
    return short_names(names) if too_long and _begin_alike(first, second, ROOM) else names


def _stays_whole(name: str) -> bool:
    """It fits, or a cut could part a letter from its marks, or break up an emoji."""
    kinds = {unicodedata.category(letter) for letter in name}
    return len(name) <= ROOM or bool(kinds & {"Mn", "Mc", "So", "Cf"})


def _shortened(name: str) -> str:
    if _stays_whole(name):
        return name
    words = name.split()
    return "".join(word[0] for word in words[:ROOM]) if words[1:] else f"{name[: ROOM - 1]}."


def _begin_alike(name: str, other: str, letters: int) -> bool:
    return name[:letters].casefold() == other[:letters].casefold()


def _where_it_differs(name: str, others: Sequence[str]) -> str:
    if _stays_whole(name):
        return name
    start = 1
    while start < len(name) - 2 and any(_begin_alike(name, it, start + 1) for it in others):
        start += 1
    return f"{name[0]}’{name[start : start + 2].strip()}"
