"""The commands for analysis and puzzles."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from engine.coach import analysis
from engine.coach.chances import WEIGHTS as CHANCES
from engine.players import LEVELS
from engine.puzzles import store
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


def chances(options: Namespace) -> None:
    import torch

    from engine.train import calibration

    torch.set_num_threads(1)
    if options.task == "fit":
        calibration.fit(options.file, options.positions)
    else:
        print(calibration.audit(options.file, options.positions, options.against))


def puzzles(options: Namespace) -> None:
    if options.task == "print":
        for puzzle in store.load(options.file).values():
            answers = [str(move) for move in puzzle.answers]
            print(json.dumps(pipe.write_position(puzzle.view()) | {"answers": answers}))
        return
    import torch

    from engine.train import mining

    torch.set_num_threads(1)
    if options.task == "mine":
        found = mining.mine(options.hands)
        store.save(found, options.file)
        print(f"{len(found):,} puzzles are in {options.file}")
    else:
        print(mining.audit(store.load(options.file).values(), options.other))


def add_commands(add: Callable[..., ArgumentParser], positive: Callable[[str], int]) -> None:
    sub = add("analyse", help="answer JSON positions on standard input with every move's cost")
    sub.set_defaults(run=analyse)

    sub = add("chances", help="fit or audit the coach's chances (train extra)")
    sub.set_defaults(run=chances)
    sub.add_argument("task", choices=("fit", "audit"))
    sub.add_argument("--file", type=Path, default=CHANCES, help="the file to write or to audit")
    sub.add_argument("--positions", type=positive, default=20_000, help="for each kind of chance")
    sub.add_argument("--against", choices=LEVELS, default="expert", help="whose play to audit on")

    sub = add("puzzles", help="print the puzzles, or mine or audit them (train extra)")
    sub.set_defaults(run=puzzles)
    sub.add_argument("task", nargs="?", choices=("print", "mine", "audit"), default="print")
    sub.add_argument("--file", type=Path, default=store.FILE, help="the file to write or to read")
    sub.add_argument("--hands", type=positive, default=20_000, help="the most hands to mine")
    sub.add_argument("--other", type=Path, help="the weights of a second network, for the audit")
