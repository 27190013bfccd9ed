"""Someone in the queue for a stranger, sending what the queue's page would."""

import secrets

from tests.support.client import HTMX, Player


class Seeker(Player):
    state = "out"

    async def join(self):
        self.token = self.cookies.setdefault("csrftoken", secrets.token_hex(16))
        assert (await self.request("/someone/", {})).status == 302
        return await self.answer("look")

    async def answer(self, word):
        """Where the page then stands; `seated`, with `address` set, once it is sent to a table."""
        reply = await self.request("/someone/answer/", {"answer": word, "here": "1"}, HTMX)
        assert reply.status == 200, reply.status
        self.address = reply.headers.get("hx-redirect")
        self.state = "seated" if self.address else reply.find(r'data-state="(\w+)"')
        self.events = reply.find(r'data-events="([^"]+)"')
        return self.state
