"""A QR code, as one SVG path."""

import re
from typing import NamedTuple

import segno

QUIET_ZONE = 4


class QR(NamedTuple):
    size: int
    path: str


def qr(url: str) -> QR:
    matrix = segno.make(url, micro=False, error="l").matrix
    strokes = [
        f"M{found.start() + QUIET_ZONE} {y + QUIET_ZONE}.5h{len(found[0])}"
        for y, row in enumerate(matrix)
        for found in re.finditer(b"\x01+", bytes(row))
    ]
    return QR(len(matrix) + 2 * QUIET_ZONE, "".join(strokes))
