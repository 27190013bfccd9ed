"""Templates are indented for people. This takes the indentation out, once, as each is compiled."""

import re

from django.template import Origin
from django.template.loaders import filesystem

INLINE = r"(?:a|b|bdi|button|code|em|i|input|kbd|label|small|span|strong|svg|time)\b"
AFTER_A_TAG = re.compile(rf"(<(?!/{INLINE})[^<>]*>)\n")
BEFORE_A_TAG = re.compile(rf"\n(?=<(?!{INLINE}))")
BEFORE_A_BRANCH = re.compile(r"\n(?={% (?:if|elif|else|endif|for|empty|endfor)\b[^\n%]*%}\n)")
"""Such a tag on a line of its own would otherwise leave two spaces."""


def one_line(source: str) -> str:
    """A line break becomes a space, or nothing at the edge of an element or beside a block."""
    lines = BEFORE_A_BRANCH.sub("", re.sub(r"\s*\n\s*", "\n", source.strip()))
    return BEFORE_A_TAG.sub("", AFTER_A_TAG.sub(r"\1", lines)).replace("\n", " ")


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        return one_line(source) if origin.name.endswith(".html") else source
