"""A made-up language, whose every sentence is the English in brackets."""

import re

from tests.site.browser import Document

SPOKEN = ("aria-label", "alt", "title", "placeholder", "data-say", "data-knock")
NOT_LANGUAGE = ("code", "kbd", "script", "time", "textarea")
BRACKETED = re.compile("⟦[^⟦⟧]*⟧")
WORD = re.compile("[A-Za-z]*[a-z]{2,}")


class MadeUp:
    def gettext(self, message):
        return f"⟦{message.rpartition(chr(4))[2]}⟧"

    def ngettext(self, one, many, number):
        return self.gettext(one if number == 1 else many)

    def to_language(self):
        return "en-zz"


def read_out(element):
    if isinstance(element, str):
        return element
    if element.tag in NOT_LANGUAGE or element.get("translate") == "no":
        return ""
    spoken = [element.get(name) or "" for name in SPOKEN]
    if element.get("name") == "description":
        spoken.append(element["content"])
    return " ".join([*spoken, *map(read_out, element.children)])


def english_in(reply):
    if not reply.get("Content-Type", "").startswith("text/html"):
        return []
    text, removed = read_out(Document(reply.text).root), 1
    while removed:
        text, removed = BRACKETED.subn("", text)
    return [(reply.request["PATH_INFO"], word) for word in WORD.findall(text)]
