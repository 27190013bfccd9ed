"""The site's own settings, with waits short enough for a test."""

from ginsite.settings import *  # noqa: F403

SILENCE_SECONDS = BODY_SECONDS = HOUSEKEEPING_SECONDS = 1
