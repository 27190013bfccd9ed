"""The commands for analysis and puzzles."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from engine.coach import analysis
from engine.coach.chances import WEIGHTS as CHANCES
from engine.coach.judge import WEIGHTS as JUDGE
from engine.expert.network import WEIGHTS
from engine.players import PLAYERS
from engine.puzzles import store
from engine.puzzles.answers import judged_again
from engine.rules import PRESETS
from engine.tools import pipe


def analyse(_: Namespace) -> None:
    for line in pipe.lines_of(sys.stdin.buffer):
        print(json.dumps(analysed(line)), flush=True)


def analysed(line: str) -> dict[str, object]:
    try:
        view = pipe.read_position(line)
    except ValueError as error:
        return {"error": str(error)}
    options, held = analysis.analyse(view)
    return {
        "moves": [_figures(option) for option in options],
        "held": {str(card): round(held[card], 3) for card in sorted(held)},
    }


def _figures(option: analysis.Option) -> dict[str, object]:
    figures: dict[str, object] = {
        "move": str(option.move),
        "cost": option.cost,
        "deadwood": option.deadwood,
        "outs": [str(card) for card in option.outs],
    }
    if option.danger is not None:
        figures["danger"] = round(option.danger, 3)
    if option.undercut is not None:
        figures["undercut"] = round(option.undercut, 3)
    if option.then is not None:
        figures["then"] = str(option.then)
    return figures


def calibrate(options: Namespace) -> None:
    import torch

    from engine.train import calibration, judging, scenes

    torch.set_num_threads(1)
    fitter = judging if options.subject == "judge" else calibration
    given = options.weights, options.file, options.cases
    if options.task == "audit":
        print(fitter.audit(*given, scenes.against(options.against, PRESETS[options.rules])))
    else:
        fitter.fit(*given, "usual" if options.task == "fit" else "adapted")


def _in_use(file: Path) -> list[store.Puzzle]:
    return [each for each in store.load(file).values() if not each.retired]


def puzzles(options: Namespace) -> None:
    if options.task == "print":
        for puzzle in _in_use(options.file):
            answers = [str(move) for move in puzzle.answers]
            print(json.dumps(pipe.write_position(puzzle.view()) | {"answers": answers}))
        return
    if options.task == "judge":
        judged = [judged_again(each) for each in store.load(options.file).values()]
        store.save(judged, options.file)
        print(f"{sum(each.retired for each in judged):,} of {len(judged):,} puzzles are retired")
        return
    import torch

    from engine.train import mining

    torch.set_num_threads(1)
    if options.task == "mine":
        found = mining.mine(options.hands)
        store.save(found, options.file)
        print(f"{len(found):,} puzzles are in {options.file}")
    else:
        print(mining.audit(_in_use(options.file), options.other))


def add_commands(add: Callable[..., ArgumentParser], positive: Callable[[str], int]) -> None:
    sub = add("analyse", help="answer JSON positions on standard input with every move's cost")
    sub.set_defaults(run=analyse)

    for subject, what, file, cases in (
        ("judge", "cost estimates", JUDGE, "decisions"),
        ("chances", "chances", CHANCES, "positions"),
    ):
        sub = add(subject, help=f"fit or audit the coach's {what} (train extra)")
        sub.set_defaults(run=calibrate, subject=subject)
        tasks = "fit is for a strong opponent and Standard scoring, and adapt for all others"
        sub.add_argument("task", choices=("fit", "adapt", "audit"), help=tasks)
        sub.add_argument("--weights", type=Path, default=WEIGHTS)
        sub.add_argument(
            "--file", f"--{subject}", type=Path, default=file, help="to change or audit"
        )
        sub.add_argument(f"--{cases}", dest="cases", type=positive, default=20_000, metavar="N")
        sub.add_argument("--against", choices=PLAYERS, default="expert", help="in an audit")
        sub.add_argument("--rules", type=str.lower, choices=PRESETS, default="standard")

    sub = add(
        "puzzles", help="print the puzzles, judge them again, or mine or audit them (train extra)"
    )
    sub.set_defaults(run=puzzles)
    sub.add_argument(
        "task", nargs="?", choices=("print", "judge", "mine", "audit"), default="print"
    )
    sub.add_argument("--file", type=Path, default=store.FILE, help="the file to write or to read")
    sub.add_argument("--hands", type=positive, default=20_000, help="the most hands to mine")
    sub.add_argument("--other", type=Path, help="the weights of a second network, for the audit")
