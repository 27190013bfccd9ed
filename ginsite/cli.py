"""The `ginsite` command, which is also `manage.py`."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError


def prepare_environment() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ginsite.settings")
    # Expert's matrices are small: more threads only burn CPU. This must come before NumPy loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def main() -> None:
    if sys.platform == "win32":
        sys.exit("The site runs on Linux and macOS. On Windows, use WSL or Docker.")
    prepare_environment()
    try:
        # Django would put a bad setting off until later, and then show a traceback.
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"A setting is wrong: {error}")
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        place = "DATABASE_URL" if os.environ.get("DATABASE_URL") else "GIN_DATA_DIR"
        sys.exit(f"Cannot use the database (see {place}): {' '.join(str(error).split())}")
