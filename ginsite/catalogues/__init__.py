"""The translations in play/locale: see docs/languages.md. None of this needs a gettext program."""

from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "play" / "locale"


def path_of(language: str) -> Path:
    return FOLDER / language / "LC_MESSAGES" / "django.po"
