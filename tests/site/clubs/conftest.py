from random import Random

import pytest

from play.clubs.services import nights


@pytest.fixture(autouse=True)
def same_pairings_on_every_run(monkeypatch):
    monkeypatch.setattr(nights, "LOTS", Random(1))
