"""The commands that measure the levels, and that teach Expert about its opponents."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from engine.expert.network import WEIGHTS
from engine.habits import KNOWN, STRANGER
from engine.players import PLAYERS
from engine.rules import PRESETS
from engine.tools import grading
from engine.tools.arena import share_with_margin


def adapt(options: Namespace) -> None:
    import torch

    from engine.train import adapting

    torch.set_num_threads(1)
    adapting.adapt(options.weights, options.out, options.decisions, options.games, options.seed)
    print(f"The weights are in {options.out}")


def trial(options: Namespace) -> None:
    import torch

    from engine.train import trials
    from engine.train.adviser import Whole
    from engine.train.styles import STYLES

    torch.set_num_threads(1)
    told = KNOWN.get(options.partners[0], STRANGER) if options.told else STRANGER
    partner, whole = [STYLES[name] for name in options.partners], Whole.load(options.weights)
    shares = trials.trial(
        whole, partner, PRESETS[options.rules], options.matches, told, options.seed
    )
    share, margin = share_with_margin(shares.tolist())
    print(f"Expert won {share:.1%} ± {100 * margin:.1f} of {2 * len(shares):,} matches")


def habits(options: Namespace) -> None:
    for level, known in KNOWN.items():
        if known.known:
            print(level, grading.habits(level, options.hands, options.seed))


def grades(options: Namespace) -> None:
    print(grading.grades(options.hands, options.seed))


def add_commands(add: Callable[..., ArgumentParser], positive: Callable[[str], int]) -> None:
    sub = add("adapt", help="train Expert's adviser against many styles and rules (train extra)")
    sub.set_defaults(run=adapt)
    sub.add_argument("--weights", type=Path, default=WEIGHTS, help="the weights to go on from")
    sub.add_argument("--out", type=Path, default=Path("runs/adapted.npz"))
    sub.add_argument("--decisions", type=positive, default=10_000_000)
    sub.add_argument("--games", type=positive, default=512, help="games played in step")
    sub.add_argument("--seed", type=int, default=0)

    sub = add("trial", help="measure Expert in the simulator, which is fast (train extra)")
    sub.set_defaults(run=trial)
    sub.add_argument("partners", nargs="+", choices=PLAYERS, help="several take turns in a match")
    sub.add_argument("--told", action="store_true", help="tell Expert who the first one is")
    sub.add_argument("--matches", type=positive, default=4000, help="rounded up to whole pairs")
    sub.add_argument("--rules", type=str.lower, choices=PRESETS, default="standard")
    sub.add_argument("--weights", type=Path, default=WEIGHTS)
    sub.add_argument("--seed", type=int, default=0)

    for name, run, what in (
        ("habits", habits, "count each level's habits"),
        ("grades", grades, "grade each level against each other"),
    ):
        sub = add(name, help=what)
        sub.set_defaults(run=run)
        sub.add_argument("--hands", type=positive, default=600)
        sub.add_argument("--seed", type=int, default=0)
