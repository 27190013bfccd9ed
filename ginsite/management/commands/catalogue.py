from argparse import ArgumentParser
from typing import Any

import polib
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from ginsite.catalogues import path_of
from ginsite.catalogues.checking import faults
from ginsite.catalogues.extracting import PLURALS, refreshed, sentences


class Command(BaseCommand):
    help = "In a checkout, bring a language's catalogue into line with the English, or check it."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("language", choices=sorted(PLURALS))
        parser.add_argument("--check", action="store_true", help="list its faults; change nothing")

    def handle(self, *args: Any, language: str, check: bool, **options: Any) -> None:
        if not (settings.ASSETS / "manage.py").exists():
            raise CommandError("Catalogues are edited in a checkout, not in an installed package.")
        try:
            if check:
                self.list_faults(language)
            else:
                self.refresh(language)
        except OSError as error:
            raise CommandError(error) from None

    def refresh(self, language: str) -> None:
        path, catalogue = path_of(language), refreshed(language)
        path.parent.mkdir(parents=True, exist_ok=True)
        catalogue.save(str(path), newline="\n")
        left = len(catalogue.untranslated_entries())
        self.stdout.write(f"{path}: {len(catalogue)} entries, {left} to translate.")

    def list_faults(self, language: str) -> None:
        found = list(faults(language, polib.pofile(str(path_of(language))), sentences()))
        if found:
            self.stdout.write("\n".join(found))
            raise CommandError(f"Faults in {language}: {len(found)}.")
        self.stdout.write(f"No faults in {language}.")
