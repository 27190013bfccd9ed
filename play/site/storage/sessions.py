"""Django's database sessions, read in one statement with their device and visitor."""

import re
from typing import Any

from django.contrib.sessions.backends import db

from play.models import Device
from play.site.storage import prepared_sql

KEY = re.compile("[a-z0-9]{32}")


# The class's name salts the signature of stored sessions, so it must stay as it is.
class SessionStore(db.SessionStore):
    _device: Device | None = None

    def load(self) -> dict[str, Any]:
        """An unknown key is not forgotten, or Django would delete its cookie.

        It never becomes a new session's: saving under a key only updates a row that is there.
        """
        key = self.session_key or ""
        if not (found := KEY.fullmatch(key) and prepared_sql.session(key)):
            return {}
        signed, self._device = found
        return self.decode(signed)

    def device(self) -> Device | None:
        """The browser that holds this session, if its signature holds.

        The device says whose it is. The session may name a visitor who has since merged.
        """
        return self._device if "visitor" in self else None
