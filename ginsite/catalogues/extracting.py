"""Finding every sentence in the code and the templates, and laying out a catalogue for them."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

import polib
from django.conf import settings
from django.utils.translation import templatize

from ginsite.catalogues import FOLDER, path_of
from ginsite.loader import one_line

PLURALS = {
    "de": "nplurals=2; plural=(n != 1);",
    "es": "nplurals=2; plural=(n != 1);",
    "fr": "nplurals=2; plural=(n > 1);",
}
# What each function's first arguments are. Its `_lazy` and `_noop` forms take the same.
ARGUMENTS = {
    "_": ("msgid",),
    "gettext": ("msgid",),
    "ngettext": ("msgid", "msgid_plural"),
    "pgettext": ("msgctxt", "msgid"),
    "npgettext": ("msgctxt", "msgid", "msgid_plural"),
}
STRING = r"""u?'(?:[^'\\]|\\.)*'|u?"(?:[^"\\]|\\.)*\""""
# `templatize` writes a template's sentences as calls, and blots out all that lies between them.
CALL = re.compile(rf"\b(?:n?p?gettext|_)\((?:(?:{STRING}|count)(?:, )?)+\)")
NOTE = "# Translators: "


def sentences() -> list[polib.POEntry]:
    """Untranslated entries, in the order of the files and of their lines."""
    found: dict[str, polib.POEntry] = {}
    for place, source in _sources():
        for entry in _entries(source):
            first = found.setdefault(entry.msgid_with_context, entry)
            first.msgid_plural = first.msgid_plural or entry.msgid_plural
            if (place, "") not in first.occurrences:
                first.occurrences.append((place, ""))
    return list(found.values())


def forms(language: str) -> int:
    return int(PLURALS[language].removeprefix("nplurals=").partition(";")[0])


def refreshed(language: str) -> polib.POFile:
    """Today's sentences, with the translations of those whose English has not changed."""
    path = path_of(language)
    before = polib.pofile(str(path)) if path.exists() else polib.POFile()
    known = {(entry.msgid_with_context, entry.msgid_plural): entry for entry in before}
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.header = before.header or "Made by a model, and not yet checked by a native speaker."
    catalogue.metadata = {
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": PLURALS[language],
    }
    for entry in sentences():
        if old := known.get((entry.msgid_with_context, entry.msgid_plural)):
            entry.msgstr, entry.msgstr_plural = old.msgstr, old.msgstr_plural
            entry.tcomment, entry.flags = old.tcomment, old.flags
        elif entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(range(forms(language)), "")
        catalogue.append(entry)
    return catalogue


def _sources() -> Iterator[tuple[str, str]]:
    root = FOLDER.parents[1]
    for path in _files(root / "play", "*.py") + _files(root / "ginsite", "*.py"):
        yield path.relative_to(root).as_posix(), path.read_text(encoding="utf-8")
    for path in _files(settings.ASSETS / "templates", "*.*"):
        text = path.read_text(encoding="utf-8")
        # The loader joins lines before Django sees them, which can change a sentence.
        calls = CALL.findall(templatize(one_line(text) if path.suffix == ".html" else text))
        yield path.relative_to(settings.ASSETS).as_posix(), "\n".join(calls)


def _files(folder: Path, pattern: str) -> list[Path]:
    return sorted(folder.rglob(pattern))


def _entries(source: str) -> Iterator[polib.POEntry]:
    lines = source.split("\n")
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        fields = ARGUMENTS.get(name.removesuffix("_lazy").removesuffix("_noop"), ())
        given = [arg.value for arg in call.args[: len(fields)] if isinstance(arg, ast.Constant)]
        if fields and len(given) == len(fields) and all(given):
            note = lines[call.lineno - 2].partition(NOTE)[2]
            yield polib.POEntry(**dict(zip(fields, given, strict=True)), comment=note)
