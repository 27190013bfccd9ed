"""The site's own settings, with a throwaway data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["GIN_DATA_DIR"] = tempfile.mkdtemp(prefix="gin-tests-")
atexit.register(shutil.rmtree, os.environ["GIN_DATA_DIR"], ignore_errors=True)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")

from ginsite.settings import *  # noqa: F403
from ginsite.settings import DATA_DIR, DATABASES, STATIC_ROOT

STATIC_ROOT.mkdir()
# No test may reach a real push service. Nothing is sent unless a test starts its own stand-in.
PUSH_ORIGINS = ["https://push.invalid"]
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, as in production: an in-memory database locks differently between threads.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
