"""The rules of Gin Rummy. The names below are the public interface; the modules are not."""

from engine.card import cards
from engine.melds import best_melds
from engine.pad import tally
from engine.rules import Rules
from engine.scoring import settle

__all__ = ["Rules", "best_melds", "cards", "settle", "tally"]
