"""What is wrong with a catalogue, entry by entry."""

import re
from collections.abc import Iterator

import polib

from ginsite.catalogues.extracting import PLURALS, forms

TAG = re.compile(r"</?[a-z][^<>]*>")
# What a translation must carry over from the English, in any order.
CARRIED = {
    "placeholders": re.compile(r"%\(\w+\)[-+#,.\d]*[a-z]|%[%sd]?|\{\w*\}"),
    "HTML tags": TAG,
    "card labels": re.compile("(?:10|[2-9AJQK])?[♣♦♥♠]"),
}


def faults(language: str, catalogue: polib.POFile, wanted: list[polib.POEntry]) -> Iterator[str]:
    if catalogue.metadata.get("Plural-Forms") != PLURALS[language]:
        yield f"plural forms: the header should say {PLURALS[language]}"
    left = {_name(entry): entry for entry in catalogue}
    if len(left) < len(catalogue):
        yield "repeated: an entry stands twice"
    for name in map(_name, wanted):
        entry = left.pop(name, None)
        for fault in _faults_of(entry, language) if entry else ["missing"]:
            yield f"{fault}: {name}"
    for name in left:
        yield f"stale: {name}"


def _name(entry: polib.POEntry) -> str:
    parts = (entry.msgctxt, entry.msgid, entry.msgid_plural)
    return " | ".join(repr(part) for part in parts if part)


def _faults_of(entry: polib.POEntry, language: str) -> Iterator[str]:
    english = [text for text in (entry.msgid, entry.msgid_plural) if text]
    said = list(entry.msgstr_plural.values()) or [entry.msgstr]
    if entry.obsolete or not all(said):
        yield "missing"
        return
    if entry.fuzzy:
        yield "fuzzy"
    if len(said) != (forms(language) if entry.msgid_plural else 1):
        yield "plural forms"
    for what, pattern in CARRIED.items():
        # Only the first form may follow the English singular, which can leave the number out.
        one, many = (set(pattern.findall(text)) for text in (english[0], english[-1]))
        first, *others = (set(pattern.findall(text)) for text in said)
        if first not in (one, many) or any(other != many for other in others):
            yield f"{what} differ"
    # Templates trust a translation, so a straight quote would end the attribute that it is in.
    if '"' not in TAG.sub("", "".join(english)) and '"' in TAG.sub("", "".join(said)):
        yield "straight quotes"
