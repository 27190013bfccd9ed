"""The requests that cost most: each asks for the longest thing of its kind."""

from random import Random

from engine.record.check import Record
from engine.record.write import Played, write
from engine.rules import Rules
from tests.benchmarks.longest import longest_round
from tests.benchmarks.rig import cost, give_longest, ms, site
from tests.support.client import Player
from tests.support.records import long_record

TITLE = "The heaviest requests"
COLUMNS = ("Asking for", "Requests", "Most CPU of one")
PADS_A_PAGE = 25
BATCH = 24
MOST_REQUESTS = 200
BOUNDARY = "a-record"


async def measure(cluster, options):
    with site(cluster) as server:
        player = await Player(server).start()
        made = give_longest(server, player, options.report, PADS_A_PAGE)
        match, hands = f"/m/{made['match']}", f"{options.report} hands of the most moves"
        rows = [
            await _row(player, "The list of 300-hand pads", "/scorepad/"),
            await _row(player, "A 300-hand pad", f"/scorepad/{made['pads'][0]}/"),
            await _row(player, "The review of a hand of the most moves", f"{match}/hands/1/"),
            await _row(player, f"The report on {hands}", f"{match}/report/"),
            await _row(player, f"The pad of {hands}", f"{match}/pad/"),
            await _check_a_record(player, "short", long_record(options.record)),
            await _check_a_record(player, "long", _record_of_long_hands(options.record // 6)),
        ]
        for name, path, form in (
            ("My mistakes", "/puzzles/", {"course": "mistakes"}),
            ("Statistics", "/statistics/appraise/", {}),
        ):
            give_longest(server, player, min(options.report, BATCH), 0)
            rows.append(await _row(player, f"{name}, on hands of the most moves", path, form))
        player.close()
    return rows


async def _row(player, name, path, form=None):
    """A page that says that the coach has more to go through is asked for again."""
    replies, costs = [], []

    async def ask():
        replies.append(await player.request(path, form))
        assert replies[-1].status < 400, f"{name}: {replies[-1].status}"

    while not replies or 'id="waiting"' in replies[-1].text:
        assert len(replies) < MOST_REQUESTS
        costs.append((await cost(player.server, ask()))[0])
    return name, len(costs), ms(max(costs), 0)


def _record_of_long_hands(hands):
    rounds = [longest_round(Random(number), number % 2) for number in range(hands)]
    return Record(Rules(), ("Ann", "Bob"), [Played(it, it.result(), "") for it in rounds], None)


async def _check_a_record(player, length, record):
    """As a file: pasted, it would be too long."""
    body = (
        f'--{BOUNDARY}\r\nContent-Disposition: form-data; name="file"; filename="record.txt"\r\n'
        f"\r\n{write(*record)}\r\n--{BOUNDARY}--\r\n"
    ).encode()
    headers = {
        "Content-Type": f"multipart/form-data; boundary={BOUNDARY}",
        "Content-Length": len(body),
        "X-CSRFToken": player.token,
    }
    head = player.message("/records/", headers=headers).replace(b"GET", b"POST", 1)
    connection = await player.connect()

    async def ask():
        connection.writer.write(head + body)
        status, answered = await connection.head(player.cookies)
        await connection.body(answered)
        assert status == 200, status

    used, _ = await cost(player.server, ask())
    connection.close()
    return f"The check of a record of {len(record.rounds):,} {length} hands", 1, ms(used, 0)
