"""What a write leaves behind when it cannot have SQLite's lock."""

import pytest
from django.db import OperationalError, ProgrammingError, connection


@pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite has the one lock")
def test_a_failed_begin_leaves_no_cursor_for_another_threads_collector():
    cursor = connection.cursor()
    # The test is in a transaction already.
    with pytest.raises(OperationalError):
        cursor.execute("BEGIN IMMEDIATE")
    with pytest.raises(ProgrammingError, match="closed cursor"):
        cursor.fetchone()
