"""The site's own settings, with the floor view among its routes."""

from ginsite.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.floor.urls"
