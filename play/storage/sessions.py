"""Django's database sessions, read without building a query: every request reads one."""

import re
from typing import Any

from django.contrib.sessions.backends import db

from play.storage import hot_path

KEY = re.compile("[a-z0-9]{32}")


# The class's name salts the signature of stored sessions, so it must stay as it is.
class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key = self.session_key or ""
        if not (signed := KEY.fullmatch(key) and hot_path.session_data(key)):
            self._session_key = None
            return {}
        return self.decode(signed)
