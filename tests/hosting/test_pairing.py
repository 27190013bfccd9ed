"""The queue, through two server processes, on SQLite and on PostgreSQL."""

import asyncio
import re
from collections import Counter
from random import Random

from tests.support.client import PATIENCE
from tests.support.seekers import Seeker

VISITORS, AT_ONCE = 200, 12


async def test_a_crowd_joins_and_leaves_and_nobody_is_seated_twice_or_left_waiting(pair, browser):
    rng, door = Random(0), asyncio.Semaphore(AT_ONCE)
    crowd = [Seeker(rng.choice(pair)) for _ in range(VISITORS)]
    browser.extend(crowd)
    unfinished = set(crowd)

    async def come(seeker, patience, tries):
        async with door:
            for attempt in range(tries):
                await seeker.join()
                answers = 0
                # Whoever is left alone at the very end has nobody to wait for.
                while seeker.state not in ("seated", "out") and len(unfinished) > 1:
                    seeker.server = rng.choice(pair)
                    gives_up = answers == patience and attempt == 0
                    await seeker.answer("stop" if gives_up else "yes")
                    answers += 1
                    await asyncio.sleep(rng.uniform(0, 0.05))
            unfinished.remove(seeker)

    async with asyncio.timeout(4 * PATIENCE):
        plans = [(rng.choice([0, 1, 2, None, None, None]), rng.choice([1, 1, 2])) for _ in crowd]
        await asyncio.gather(*(come(each, *plan) for each, plan in zip(crowd, plans, strict=True)))

    states = Counter([await each.answer("stop") for each in crowd])
    tables = Counter()
    for seeker in crowd:
        sheet = (await seeker.request("/tables/")).text.partition("<main")[2]
        listed = re.findall(r'href="(/m/\w+/)"', sheet)
        assert listed == ([seeker.address] if seeker.address else [])
        tables.update(listed)
    assert set(tables.values()) == {2}
    patient = [each for each, (patience, _) in zip(crowd, plans, strict=True) if patience is None]
    assert sum(each.state != "seated" for each in patient) <= 1
    assert states["out"] > 10, "some did leave"
    assert not any("Traceback" in server.log.read_text() for server in pair)
