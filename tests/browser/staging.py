"""Visitors and positions, put straight into a running server's SQLite file."""

import json
import secrets
import sqlite3
import urllib.request
from contextlib import closing, contextmanager
from dataclasses import asdict
from datetime import UTC, datetime
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from engine.card import cards, text
from engine.moves import parse_move
from engine.round import Round
from engine.rules import Rules
from tests.support.positions import after, play, position

CSRF = "t" * 32
LONG_NAME = "Wilhelmina Wolfeschlegel"

# Seat 0 draws AC and may knock with KS for 8. The other seat then lays off 6H and 7H.
MINE, THEIRS = "3H 4H 5H 9C 9D 9S AS 2C 4D KS", "6H 7H 2S 5S 8C TD JC KH QS JD"
UPCARD = position(MINE, THEIRS, upcard="8S", stock="AC 6C 7D")
DRAW = play(UPCARD, "pass, take, discard JD")
DISCARD = play(DRAW, "draw")
# Throwing KS makes gin.
GIN = position(
    "3H 4H 5H 9C 9D 9S AS 2S 3S KS", "7H 2C 5S 8C TD JC KH QS JD 4D", upcard="8S", stock="6H"
)
GIN = play(GIN, "pass, pass, draw")
# Once seat 0 has thrown KC, either pile gives the other seat gin.
DOOMED = position(MINE, "AD 2D 3D 7C 7S 7H TC JC QC KH", upcard="8S", stock="KC 7D")
DOOMED = play(DOOMED, "pass, pass, draw")


@contextmanager
def transaction(server):
    with closing(sqlite3.connect(server.data_dir / "gin.sqlite3", timeout=20)) as db, db:
        db.row_factory = sqlite3.Row
        db.execute("PRAGMA synchronous = OFF")
        yield db


def sql(server, statement, *values):
    with transaction(server) as db:
        return db.execute(statement, values).fetchall()


def insert(db, table, **row):
    """A column that is not named, and that needs a value, gets an empty one."""
    for column in db.execute(f"PRAGMA table_info({table})"):
        if column["notnull"] and not column["pk"] and column["dflt_value"] is None:
            row.setdefault(column["name"], "" if "char" in column["type"] else 0)
    names, marks = ", ".join(f'"{name}"' for name in row), ", ".join("?" * len(row))
    statement = f"INSERT INTO {table} ({names}) VALUES ({marks}) RETURNING id"
    return db.execute(statement, [*row.values()]).fetchall()[0]["id"]


class Visitor:
    """Someone with a session, who can tap without a browser."""

    def __init__(self, server, **settings):
        self.server, self.cookies = server, {"csrftoken": CSRF}
        chosen = {"pace": "instant", "sound": True, **settings}
        reply = self.post("/settings/", **{name: value for name, value in chosen.items() if value})
        jar = SimpleCookie("; ".join(reply.headers.get_all("Set-Cookie")))
        key = self.cookies["gin_session"] = jar["gin_session"].value
        self.id = sql(server, "SELECT * FROM play_device WHERE session_key = ?", key)[0][
            "visitor_id"
        ]

    def post(self, path, **fields):
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"Cookie": cookie, "HX-Request": "true", "X-CSRFToken": CSRF}
        request = urllib.request.Request(
            self.server.url + path, urlencode(fields).encode(), headers
        )
        with urllib.request.urlopen(request, timeout=30) as reply:
            assert b"data-refused" not in reply.read(), fields
            return reply

    def tap(self, match, *taps):
        for tap in taps:
            self.post("/tap/", match=match.id, version=match.version, tap=tap)


class Match:
    """A stored match, as the server has it now."""

    def __init__(self, server, match_id):
        self.server, self.id = server, match_id

    def _row(self):
        return sql(self.server, "SELECT * FROM play_match WHERE id = ?", self.id)[0]

    @property
    def version(self):
        return self._row()["version"]

    @property
    def status(self):
        return self._row()["status"]

    @property
    def pad(self):
        return json.loads(self._row()["pad"])

    @property
    def state(self):
        latest = "SELECT * FROM play_deal WHERE match_id = ? ORDER BY number DESC LIMIT 1"
        row, rules = sql(self.server, latest, self.id)[0], Rules(**json.loads(self._row()["rules"]))
        moves = [parse_move(move) for move in row["moves"].split(",") if move]
        return after(Round.deal(cards(row["deck"]), row["dealer"], rules), moves)

    def moves_since(self, staged):
        """Seat 0's moves since a position."""
        later = self.state.events[len(staged.events) :]
        return [str(event.move) for event in later if event.seat == 0]


def stage(host, state, *, friend=None, name="", level="normal", pad=(), order=""):
    """Seat the host at seat 0 of a match whose current round is `state`."""
    server, match_id = host.server, secrets.token_hex(12)
    now = datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S.%f")
    series = match_id if friend else host.id
    leave = "UPDATE play_match SET status = 'abandoned' WHERE series = ? AND status = 'playing'"
    with transaction(server) as db:
        db.execute(leave, [series])
        insert(
            db,
            "play_match",
            id=match_id,
            format=2,
            kind="friend" if friend else "computer",
            series=series,
            rules=json.dumps(asdict(state.rules)),
            status="playing",
            version=1,
            pad=json.dumps([[*entry, 1][:4] for entry in pad]),
            turn=state.turn,
            invitation="",
            practice_of="",
            first_step=0,
            review_step=0,
            started_at=now,
            moved_at=now,
        )
        deal_id = insert(
            db,
            "play_deal",
            match_id=match_id,
            number=len(pad) + 1,
            dealer=state.dealer,
            deck=text(state.deck),
            salt=secrets.token_hex(16),
            moves=",".join(map(str, state.moves)),
            hinted=False,
            outcome="",
        )
        for index, visitor in enumerate((host, friend)):
            insert(
                db,
                "play_seat",
                match_id=match_id,
                index=index,
                visitor_id=visitor and visitor.id,
                level="" if visitor else level,
                name=name * index,
                deal_id=visitor and deal_id,
                wants_rematch=False,
                order="" if index else order,
                highlights="{}",
                last_tap="",
            )
    return Match(server, match_id)
