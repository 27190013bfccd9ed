"""Alerts from real servers: sent once between them, and not lost in a restart."""

import asyncio
import json

import pytest

from tests.support.client import PATIENCE, mover_first
from tests.support.push import HANG, PushService


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.1)


async def subscribe(player, service):
    box = service.mailbox(json.loads((await player.request("/alerts/key/", {})).text)["key"])
    reply = await player.request("/alerts/", {"subscription": json.dumps(box.subscription)})
    assert reply.status == 302
    return box


@pytest.fixture
def service():
    with PushService() as running:
        yield running


async def test_each_alert_outlives_its_server_and_is_sent_by_one_of_two_others(
    pair, another, browser, service
):
    allowed = {"GIN_PUSH_ORIGINS": service.origin}
    first, boxes = another(pair[0], **allowed), []
    for _ in range(6):
        friends = browser(first), browser(first)
        await friends[0].invite(friends[1])
        mover, waiter = await mover_first(*friends)
        boxes.append((mover, waiter, await subscribe(waiter, service)))
    for mover, waiter, _ in boxes:
        await waiter.visit(f"/m/{waiter.table.match}/")  # This holds the alert for ten seconds.
        await mover.tap("pass")
    first.kill()
    assert [box.calls for _, _, box in boxes] == [0] * 6
    for like in pair:
        another(like, **allowed)
    await until(lambda: all(box.pushes for _, _, box in boxes))
    await asyncio.sleep(2)
    assert [box.calls for _, _, box in boxes] == [1] * 6


async def test_taps_are_answered_while_the_service_hangs(server, another, browser, service):
    own = another(server, GIN_PUSH_ORIGINS=service.origin)
    friends = browser(own), browser(own)
    await friends[0].invite(friends[1])
    mover, waiter = await mover_first(*friends)
    box = await subscribe(waiter, service)
    box.answers = [HANG]
    await mover.tap("pass")
    await until(lambda: box.calls)
    await waiter.refresh()
    await waiter.tap("pass")
    assert (box.calls, "did not reach" in own.log.read_text()) == (1, False)
