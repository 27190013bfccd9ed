"""Django's database sessions, read without building a query: every request reads one."""

from typing import Any

from django.contrib.sessions.backends import db

from play import hot_path


# The class's name salts the signature of stored sessions, so it must stay as it is.
class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        if (signed := hot_path.session_data(self.session_key)) is None:
            self._session_key = None
            return {}
        return self.decode(signed)
