"""constraints.txt pins everything that `make` installs. If this fails, run `make lock`."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]


def requirements_in(name):
    lines = (line.partition("#")[0].strip() for line in (ROOT / name).read_text().splitlines())
    return [Requirement(line) for line in lines if line]


def test_every_requirement_is_pinned_within_its_range():
    pins = {pin.name: str(pin.specifier) for pin in requirements_in("constraints.txt")}
    assert all(pin.startswith("==") for pin in pins.values())
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [line for extra in project["optional-dependencies"].values() for line in extra]
    for wanted in (*requirements_in("requirements.txt"), *map(Requirement, extras)):
        assert pins[canonicalize_name(wanted.name)].removeprefix("==") in wanted.specifier, wanted


def test_the_range_leaves_out_a_granian_that_cannot_start_on_python_3_14():
    (granian,) = [each for each in requirements_in("requirements.txt") if each.name == "granian"]
    assert "2.8.1" not in granian.specifier
