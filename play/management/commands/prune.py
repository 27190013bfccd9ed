from typing import Any

from django.core.management import BaseCommand

from play.services.erasure import prune


class Command(BaseCommand):
    help = "Remove expired sessions, and the visitors and matches that nobody can reach any more."

    def handle(self, *args: Any, **options: Any) -> None:
        visitors, matches = prune()
        self.stdout.write(f"Removed {visitors} visitors and {matches} matches.")
