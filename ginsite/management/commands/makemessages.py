"""Django's command would drop every sentence that only `catalogue` knows how to find."""

from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser, call_command


class Command(BaseCommand):
    help = "Run `catalogue` for some languages, or for all that are offered."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        which = parser.add_mutually_exclusive_group()
        which.add_argument("-l", "--locale", action="append", help="a language; may be repeated")
        which.add_argument("-a", "--all", action="store_true", help="every language (the default)")

    def handle(self, *args: Any, locale: list[str] | None, **options: Any) -> None:
        for language in locale or settings.TRANSLATIONS:
            call_command("catalogue", language, stdout=self.stdout)
