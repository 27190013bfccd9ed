"""How much the site is used."""

import json
import sys
from typing import Any

from django.core.management import BaseCommand, CommandParser

from ginsite import usage
from ginsite.database import insist_on_a_site

MOST_DAYS = 36_500


class Command(BaseCommand):
    help = "Count the visitors, the matches by day and kind, and the database's size."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=int, default=30, help="how far back to go (default 30)")
        parser.add_argument("--json", action="store_true", help="one JSON object instead of text")

    def handle(self, *args: Any, days: int, **options: Any) -> None:
        if not 1 <= days <= MOST_DAYS:
            sys.exit(f"--days must be from 1 to {MOST_DAYS}, not {days}.")
        insist_on_a_site("count")
        since = usage.start_of(days)
        found = {
            "since": since.date(),
            "visitors": usage.visitors(),
            "visitors_since": usage.visitors(since),
            "visitors_today": usage.visitors(usage.start_of(1)),
            "database_bytes": usage.database_bytes(),
            "matches": [day._asdict() for day in usage.matches_by_day(since)],
        }
        self.stdout.write(json.dumps(found, default=str) if options["json"] else _text(**found))


def _text(matches: Any, database_bytes: Any, **figures: Any) -> str:
    row = "{day!s:<12}{kind:<12}{started:>8}{finished:>10}".format
    totals = {name: sum(day[name] for day in matches) for name in ("started", "finished")}
    visitors = (
        "Visitors: {visitors}, of whom {visitors_since} since {since} and {visitors_today} today"
    )
    return "\n".join(
        [
            visitors.format(**figures),
            f"Database: {database_bytes / 1e6:.1f} MB",
            "",
            row(day="Day (UTC)", kind="Matches", started="Started", finished="Finished"),
            *(row(**day) for day in matches),
            row(day="Total", kind="", **totals),
        ]
    )
