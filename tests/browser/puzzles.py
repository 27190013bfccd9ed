"""A chosen puzzle, in place of the one that the server drew."""

import json

from engine.puzzles import in_use
from tests.browser.staging import sql


def first_on(theme):
    return next(each for each in in_use().values() if each.theme == theme)


def begin_a_puzzle(player):
    player.page.goto("/puzzles/")
    player.poke("#begin")
    player.page.wait_for_url("**/m/**")
    player.settle()


def pose(player, puzzle):
    begin_a_puzzle(player)
    pad = [[seat ^ puzzle.seat, points, "knock", 1] for seat, points in enumerate(puzzle.score)]
    for statement, *values in (
        ("UPDATE play_match SET pad = ? WHERE id = ?", json.dumps(pad)),
        ("UPDATE play_puzzleprofile SET puzzle = ? WHERE match_id = ?", puzzle.id),
        (
            "UPDATE play_deal SET dealer = ?, deck = ?, moves = ? WHERE match_id = ?",
            *(puzzle.dealer ^ puzzle.seat, puzzle.deck, puzzle.moves),
        ),
    ):
        sql(player.server, statement, *values, player.match.id)
    player.reload()
