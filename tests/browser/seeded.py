"""The settings of a server that deals the same cards, on the same day, every time it is run."""

import os
from datetime import timedelta
from random import Random

import time_machine
from django.apps import AppConfig

from ginsite import settings as usual
from ginsite.settings import *  # noqa: F403

INSTALLED_APPS = [*usual.INSTALLED_APPS, "tests.browser.seeded.Seeded"]


class Seeded(AppConfig):
    name = "tests.browser"

    def ready(self):
        from engine.round import shuffled
        from play.clubs.services import nights
        from play.puzzles import services as puzzles
        from play.strangers.services import matches, pairing
        from play.table.services import clocks, dealing, moves

        time_machine.travel(timedelta(seconds=float(os.environ["SECONDS_AHEAD"]))).start()
        decks = Random(1)
        dealing.fresh_deck, dealing.first_dealer = lambda: shuffled(decks), lambda: 1
        moves.computer_rng = lambda seated, view: Random(len(view.events))
        nights.LOTS.seed(1)
        puzzles.RNG.seed(1)
        matches.alias = lambda visitor_id: "Meadow Sparrow"
        # However slow the machine, nobody is too late to answer or to sit down.
        pairing.TIME_TO_ANSWER = pairing.FRESH = pairing.PRESENCE = timedelta(hours=1)
        clocks.WAIT = 3600
