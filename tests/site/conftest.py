import re
import traceback
from contextlib import contextmanager
from datetime import timedelta
from functools import cache
from random import Random

import pytest
from django.db import connection
from django.utils import timezone, translation
from django.utils.translation import trans_real

from engine.moves import parse_move
from engine.players import LEVELS, expert
from engine.round import shuffled
from ginsite import languages
from play.table.services import dealing, moves
from tests.site.browser import Browser
from tests.site.made_up import MadeUp

PRESENTING = re.compile(r"play\.\w+\.(presenters|wording)\b")


class Dealer:
    """Deals the stacked decks in turn, and then seeded shuffles. Seat 0 moves first."""

    def __init__(self):
        self.decks, self.first, self.rng = [], 1, Random(1)

    def stack(self, *decks):
        self.decks += decks

    def deck(self):
        return self.decks.pop(0) if self.decks else shuffled(self.rng)


@cache
def experts_move(view):
    """Expert goes by the view alone, and many tests have it play the same seeded deals."""
    return expert.choose(view, rng=None)


@pytest.fixture(autouse=True)
def dealer(db, monkeypatch):
    dealer = Dealer()
    monkeypatch.setattr(dealing, "fresh_deck", dealer.deck)
    monkeypatch.setattr(dealing, "first_dealer", lambda: dealer.first)
    computer_rng = Random(1)
    monkeypatch.setattr(moves, "computer_rng", lambda seated, view: computer_rng)
    monkeypatch.setitem(LEVELS, "expert", lambda view, rng: experts_move(view))
    return dealer


@pytest.fixture(autouse=True)
def no_time_zone():
    """A request leaves its visitor's zone on the thread, for the next request to replace."""
    yield
    timezone.deactivate()


@pytest.fixture
def me():
    return Browser()


@pytest.fixture
def script(monkeypatch):
    """Give the computer its moves. With none left it passes, draws, and throws what it drew."""
    planned = []

    def choose(view, rng):
        idle = f"discard {view.drawn}" if view.throwing else view.phase.replace("upcard", "pass")
        return parse_move(planned.pop(0) if planned else idle)

    for level in LEVELS:
        monkeypatch.setitem(LEVELS, level, choose)
    return lambda text: planned.extend(text.split(","))


@pytest.fixture
def wait(time_machine):
    """Move the clock on, by what a `timedelta` takes: days first. It then stands still."""

    def move_the_clock(*days, **time):
        time_machine.move_to(timezone.now() + timedelta(*days, **time), tick=False)

    return move_the_clock


@pytest.fixture
def meanwhile(monkeypatch):
    """Let another request in, once, just before a function is next called."""

    def arrange(owner, name, other_request):
        original = getattr(owner, name)

        def overtaken(*args, **kwargs):
            monkeypatch.setattr(owner, name, original)
            other_request()
            return original(*args, **kwargs)

        monkeypatch.setattr(owner, name, overtaken)

    return arrange


@pytest.fixture
def made_up(monkeypatch):
    monkeypatch.setitem(trans_real._translations, "en-zz", MadeUp())

    @contextmanager
    def spoken():
        with monkeypatch.context() as patch, translation.override("en-zz"):
            patch.setattr(languages, "asked_for", lambda request: "en-zz")
            yield

    return spoken


@pytest.fixture(autouse=True)
def no_queries_while_presenting(db):
    """A presenter is handed rows, so no rule on imports can stop it from saving one."""

    def check_callers(execute, *query):
        for frame, _ in traceback.walk_stack(None):
            caller = frame.f_globals.get("__name__", "")
            assert not PRESENTING.match(caller), f"{caller} used the database"
        return execute(*query)

    with connection.execute_wrapper(check_callers):
        yield
