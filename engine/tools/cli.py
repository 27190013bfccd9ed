"""The engine's command line."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random

from tqdm import trange

from engine.expert.network import WEIGHTS, Network
from engine.habits import KNOWN, STRANGER
from engine.house import OFFERED, YES_OR_NO, describe, house_rules
from engine.players import PLAYERS, Player, expert
from engine.record import MAX_BYTES
from engine.record.check import check
from engine.rules import PRESETS
from engine.tools import coaching, measuring, pipe
from engine.tools.arena import Arena

TRAIN_EXTRA = ("torch", "numba")


def bot(options: argparse.Namespace) -> None:
    rng = Random(options.seed)
    for position in pipe.lines_of(sys.stdin.buffer):
        reply = pipe.answer(position, PLAYERS[options.level], rng)
        # An error quotes the line, which may hold characters that the output cannot encode.
        print(reply.encode("ascii", "backslashreplace").decode(), flush=True)


def arena(options: argparse.Namespace) -> None:
    names = options.first, options.second
    changes = {field: value for field, value in vars(options).items() if field in OFFERED}
    rules = house_rules(options.rules, changes)
    first, second = (_player(name, options.compiled) for name in names)
    told = [KNOWN.get(name, STRANGER) if options.told else STRANGER for name in names]
    contest = Arena((first, second), rules, options.seed, (told[0], told[1]))
    for _ in trange(-(-options.matches // 2), unit=" matches", unit_scale=2, leave=False):
        contest.play_pair()
    print(contest.report(names))


def _player(name: str, compiled: bool) -> Player:
    if name in PLAYERS and name != "expert":
        return PLAYERS[name]
    weights = WEIGHTS if name == "expert" else Path(name)
    if weights.suffix != ".npz":
        raise ValueError(f"{name!r} is not one of {', '.join(PLAYERS)}, or a .npz file of weights")
    if not compiled:
        return partial(expert.choose, network=Network(weights))
    from engine.train.compiled_network import CompiledNetwork

    return partial(expert.choose, network=CompiledNetwork(weights))


def train(options: argparse.Namespace) -> None:
    import torch

    from engine.train.run import Plan, Trainer

    torch.set_num_threads(options.threads)
    plan = Plan(options.decisions, options.width, options.games, options.seed, options.optimiser)
    Trainer(plan, options.folder).run()
    print(f"The weights are in {options.folder / 'policy.npz'}")


def replay(options: argparse.Namespace) -> None:
    with options.file.open("rb") as file:
        print(check(file.read(MAX_BYTES + 1)))


def positive(text: str) -> int:
    number = int(text)
    if number < 1:
        raise ValueError(text)
    return number


def _add_house_rules(sub: argparse.ArgumentParser) -> None:
    group = sub.add_argument_group(
        "house rules", "Each replaces the preset's value.", argument_default=argparse.SUPPRESS
    )
    for field, offered in OFFERED.items():
        flag = "--" + field.replace("_", "-")
        if isinstance(offered, range):
            group.add_argument(flag, type=int, metavar="N", help=describe(offered))
        elif offered == YES_OR_NO:
            group.add_argument(flag, action=argparse.BooleanOptionalAction)
        else:
            group.add_argument(flag, choices=offered)


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="python -m engine", description="Gin Rummy engine tools.")
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    sub = commands.add_parser("bot", help="answer JSON positions on standard input with moves")
    sub.set_defaults(run=bot)
    sub.add_argument("level", choices=PLAYERS)
    sub.add_argument("--seed", type=int, help="make the replies repeatable")

    sub = commands.add_parser("arena", help="play matches between two players on mirrored deals")
    sub.set_defaults(run=arena)
    sub.add_argument("first", help=f"{', '.join(PLAYERS)}, or a .npz file of weights")
    sub.add_argument("second")
    sub.add_argument("--matches", type=positive, default=200, help="rounded up to whole pairs")
    sub.add_argument("--rules", type=str.lower, choices=PRESETS, default="standard")
    _add_house_rules(sub)
    sub.add_argument("--seed", type=int, default=0)
    sub.add_argument("--told", action="store_true", help="tell each player the other's level")
    sub.add_argument("--compiled", action="store_true", help="speed Expert up (train extra)")

    sub = commands.add_parser("replay", help="check every seal, move and score in a match record")
    sub.set_defaults(run=replay)
    sub.add_argument("file", type=Path)

    sub = commands.add_parser("train", help="train Expert from nothing, or resume (train extra)")
    sub.set_defaults(run=train)
    sub.add_argument("--folder", type=Path, default=Path("runs/expert"))
    sub.add_argument("--decisions", type=positive, default=45_000_000)
    sub.add_argument("--width", type=positive, default=128)
    sub.add_argument("--games", type=positive, default=512, help="games played in step")
    sub.add_argument("--optimiser", choices=("muon", "adam"), default="muon")
    sub.add_argument("--seed", type=int, default=0)
    sub.add_argument("--threads", type=positive, default=1)

    measuring.add_commands(commands.add_parser, positive)
    coaching.add_commands(commands.add_parser, positive)
    return top


def main(arguments: Sequence[str] | None = None) -> int | str:
    """Returns the exit status, or the message to exit with."""
    options = parser().parse_args(arguments)
    try:
        options.run(options)
    except ModuleNotFoundError as error:
        if error.name not in TRAIN_EXTRA:
            raise
        return f'error: this needs {error.name}. Install it with: pip install ".[train]"'
    except BrokenPipeError:
        return 0
    except (ValueError, OSError) as error:
        return f"error: {error}"
    except KeyboardInterrupt:
        return 130
    return 0
