"""The site installed outside the checkout, with nothing but its declared dependencies."""

import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.support.servers import ROOT, Server

PACKAGED = ("engine", "ginsite", "play", "static", "templates")
BESIDE = (".gitignore", "README.md", "manage.py", "pyproject.toml", "requirements.txt")


def run(*command, cwd=None):
    subprocess.run([*map(str, command)], cwd=cwd, check=True)


def wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    for name in PACKAGED:
        shutil.copytree(ROOT / name, folder / name)
    for name in BESIDE:
        shutil.copy(ROOT / name, folder)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for command in (("init", "-q"), ("add", "."), ("commit", "-qm", "Copy", "--no-gpg-sign")):
        run(*git, *command, cwd=folder)
    return f"git+{folder.as_uri()}"


def lend(lines, packages, extras=()):
    """Link these requirements, and theirs, into another environment: it needs no download."""
    for wanted in map(Requirement, lines):
        if wanted.marker and not any(wanted.marker.evaluate({"extra": e}) for e in ("", *extras)):
            continue
        found = distribution(wanted.name)
        for name in {path.parts[0] for path in found.files} - {"..", "__pycache__"}:
            if not (packages / name).is_symlink():
                (packages / name).symlink_to(found.locate_file(name))
        lend(found.requires or (), packages, wanted.extras)


@pytest.mark.parametrize("source", [wheel, git_url])
async def test_an_installed_site_plays_a_match(source, tmp_path, browser):
    home, prefix = tmp_path / "home", tmp_path / "venv"
    venv.create(prefix, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": prefix}))
    builders = tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]
    lend([*(ROOT / "requirements.txt").read_text().splitlines(), *builders], packages)
    pip = (sys.executable, "-m", "pip", "--python", prefix / "bin/python", "install")
    run(*pip, "--no-index", "--no-build-isolation", "--no-compile", source(tmp_path / "source"))
    installed = set(packages.rglob("*"))

    defaults = {"HOME": str(home), "XDG_DATA_HOME": "", "GIN_DATA_DIR": "", "PYTHONPATH": ""}
    command = [prefix / "bin/ginsite"]
    workers = 2 if source is wheel else 1
    with Server(tmp_path / "elsewhere", workers=workers, command=command, **defaults) as server:
        player = await browser(server).start(level="expert")
        await player.play_until("over")
        # The review needs the coach's weights, as the match needed Expert's.
        review = await player.visit(f"/m/{player.table.match}/hands/1/")
        assert review.status == 200
        assert (await player.request(review.find(r'href="(/static/site/[^"]+)"'))).status == 200

    assert len(list(home.rglob("ginsite/gin.sqlite3"))) == 1
    assert all("__pycache__" in path.parts for path in set(packages.rglob("*")) - installed)
