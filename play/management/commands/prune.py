from typing import Any

from django.core.management import BaseCommand
from django.db import DEFAULT_DB_ALIAS, connections

from play.site.services.erasure import prune
from play.site.storage.locks import set_timeouts


class Command(BaseCommand):
    help = "Remove expired sessions, and the visitors and matches that nobody can reach any more."

    def handle(self, *args: Any, **options: Any) -> None:
        set_timeouts(connections[DEFAULT_DB_ALIAS])
        visitors, matches = prune()
        self.stdout.write(f"Removed {visitors} visitors and {matches} matches.")
