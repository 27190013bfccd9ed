"""Django reads compiled catalogues. They are made on starting, and kept in the data folder."""

import hashlib
import tempfile
from collections.abc import Iterable
from pathlib import Path

import polib

from ginsite.catalogues import path_of


def compiled(languages: Iterable[str], folder: Path) -> list[Path]:
    """The folders for LOCALE_PATHS. Each is named after its source's hash, so none is stale."""
    return [_compile(language, folder) for language in languages]


def _compile(language: str, folder: Path) -> Path:
    source = path_of(language)
    home = folder / f"{language}-{hashlib.sha256(source.read_bytes()).hexdigest()[:16]}"
    target = home / language / "LC_MESSAGES" / "django.mo"
    if not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        # Servers may start together, so the file appears whole or not at all.
        with tempfile.TemporaryDirectory(dir=home) as scratch:
            draft = Path(scratch) / target.name
            polib.pofile(str(source)).save_as_mofile(str(draft))
            draft.replace(target)
    return home
