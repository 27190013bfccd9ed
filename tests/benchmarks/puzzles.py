"""The next puzzle, and the answer to it, on a database full of answers.

Run as a module with a session key and a number, it stores that many answers.
"""

import sys
from random import Random
from statistics import median

import django

from engine.puzzles import shipped
from tests.benchmarks.rig import cost, ms, percentile, run_python, site
from tests.support.client import Player

TITLE = "Puzzles"
COLUMNS = ("Measure", "Median", "p95", "Median server CPU")
PUZZLES = 60
OWN_SHARE = 0.02
"""Of the answers, these are the measured player's: at full size, most of the puzzles."""
ANSWERS_A_VISITOR = 100


async def measure(cluster, options):
    with site(cluster) as server:
        player = Player(server)
        await player.visit("/puzzles/")
        begun = await player.request("/puzzles/", {"course": "mixed"})
        await player.visit(begun.headers["location"])
        player.close()  # The server would hang up on an idle line meanwhile.
        run_python(server, "-m", __name__, player.cookies["gin_session"], str(options.answers))
        answers, nexts = [], []
        for _ in range(PUZZLES):
            if player.table.next_tap().startswith("pick"):
                await player.tap()
            answers.append(await cost(server, player.tap()))
            nexts.append(await cost(server, player.tap("next")))
        player.close()
    stored = f"{options.answers:,} stored answers"
    return [_row(f"{stored}: the next puzzle", nexts), _row(f"{stored}: an answer", answers)]


def _row(name, costs):
    cpu, waited = zip(*costs, strict=True)
    return name, ms(median(waited), 1), ms(percentile(waited, 0.95), 1), ms(median(cpu), 1)


def fill(session_key, total):
    from play.models import Answer, PuzzleProfile, PuzzleRating, Visitor

    solver, rng = PuzzleProfile.objects.get(visitor__devices__session_key=session_key), Random(1)
    names = [name for name in shipped() if name != solver.puzzle]
    own = min(int(total * OWN_SHARE), len(names) - PUZZLES)
    others = range(0, total - own, ANSWERS_A_VISITOR)
    counts = {solver.visitor: own} | {
        visitor: min(ANSWERS_A_VISITOR, total - own - start)
        for visitor, start in zip(
            Visitor.objects.bulk_create(Visitor() for _ in others), others, strict=True
        )
    }
    Answer.objects.bulk_create(
        Answer(visitor=visitor, puzzle=name, move="draw", right=True, rating=1500)
        for visitor, count in counts.items()
        for name in rng.sample(names, count)
    )
    PuzzleRating.objects.bulk_create(
        PuzzleRating(each.id, each.difficulty, 80) for each in shipped().values()
    )


if __name__ == "__main__":
    django.setup()
    fill(sys.argv[1], int(sys.argv[2]))
