"""The site's benchmarks, as Markdown. Each plays real matches on loopback, and stops by itself.

python -m tests.benchmarks [PART ...] [--database sqlite] [--against FOLDER] [--quick]
"""

import argparse
import os
import platform
import sqlite3
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import psutil
import psycopg
import uvloop

from engine.players import LEVELS
from engine.tools.cli import positive
from ginsite.server.listener import allow_many_connections
from tests.benchmarks import (
    against,
    erasing,
    heavy,
    history,
    live,
    load,
    memory,
    pairing,
    puzzles,
    taps,
    watchers,
)
from tests.support import postgres
from tests.support.servers import ROOT

SITE_PARTS = {
    "taps": taps,
    "against": against,
    "history": history,
    "erasing": erasing,
    "heavy": heavy,
    "memory": memory,
    "puzzles": puzzles,
    "load": load,
    "live": live,
    "watchers": watchers,
    "pairing": pairing,
}
PARTS = (*SITE_PARTS, "solver")
CROWDS = [250, 350, 500, 624, 750, 876, 1000, 1250, 1500]
SIZES = {
    # Each option's meaning, its full size, and its size with --quick.
    "taps": ("taps to measure, for `taps`, `against` and `history`", 2000, 40),
    "matches": ("stored matches, for `history`", 100_000, 200),
    "hands": ("one visitor's hands, for `history`; hands for `solver`", 10_000, 100),
    "erased": ("hands to erase, and matches to prune, for `erasing`", 5000, 100),
    "record": ("hands in the record, for `heavy`", 1060, 20),
    "report": ("hands in the reported match, for `heavy`", 111, 2),
    "renamings": ("of a long pad, for `memory`", 800, 8),
    "answers": ("stored answers, for `puzzles`", 100_000, 200),
    "players": ("crowds to try in turn, for `load`", CROWDS, [12]),
    "seconds": ("for each crowd of `load`, and the waiting of `live`", 18, 3),
    "watchers": ("of one match, for `watchers`", 200, 4),
    "tables": ("waiting tables for `live`, and people for `pairing`", 200, 4),
}


def parse():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} (all)")
    parser.add_argument("--database", choices=("sqlite", "postgres"), help="only this one")
    parser.add_argument("--quick", action="store_true", help="tiny sizes, to see that it runs")
    parser.add_argument("--level", choices=LEVELS, default="normal", help="in `taps` and `against`")
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="a checkout, for `against`")
    parser.add_argument("--by-verb", action="store_true", help="a row for each kind of tap")
    for name, (meaning, full, _) in SIZES.items():
        many = "+" if isinstance(full, list) else None
        parser.add_argument(f"--{name}", type=positive, nargs=many, help=f"{meaning} ({full})")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if options.against:
        options.against = options.against.expanduser().resolve()
        if not (options.against / "manage.py").is_file():
            parser.error(f"--against: {options.against} is not a checkout: it has no manage.py")
    elif "against" in options.parts:
        parser.error("`against` needs --against FOLDER")
    for name, (_, full, quick) in SIZES.items():
        setattr(options, name, getattr(options, name) or (quick if options.quick else full))
    return options


def databases(stack, only):
    """Each database's name, with its cluster if it has one."""
    found = {} if only == "postgres" else {f"SQLite {sqlite3.sqlite_version}": None}
    if only == "sqlite":
        return found
    if postgres.programs() is None:
        if only:
            sys.exit(postgres.MISSING)
        print(f"{postgres.MISSING} Measuring SQLite alone.", file=sys.stderr)
        return found
    cluster = stack.enter_context(postgres.Cluster(durable=True))
    with psycopg.connect(cluster.url()) as connection:
        return found | {f"PostgreSQL {connection.info.server_version // 10_000}": cluster}


def print_row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def main():
    options = parse()
    parts = options.parts or [name for name in PARTS if name != "against" or options.against]
    allow_many_connections()
    print(
        f"{os.cpu_count()} cores ({platform.machine()}), "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}, "
        f"Python {platform.python_version()}."
    )
    with ExitStack() as stack:
        chosen = [part for name, part in SITE_PARTS.items() if name in parts]
        clusters = databases(stack, options.database) if chosen else {}
        for part in chosen:
            print(f"\n### {part.TITLE}\n")
            print_row("Database", *part.COLUMNS)
            print(f"|---|---|{'--:|' * (len(part.COLUMNS) - 1)}")
            for name, cluster in clusters.items():
                for row in uvloop.run(part.measure(cluster, options)):
                    print_row(name, *row)
    if "solver" in parts:
        print("\n### Best deadwood of ten cards\n", flush=True)
        command = [sys.executable, "-m", "tests.benchmarks.solver", "--hands", str(options.hands)]
        subprocess.run(command, cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
