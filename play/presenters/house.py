"""House rules: in an address, in the chooser, and in a list."""

from urllib.parse import urlencode

from engine.house import differences
from engine.rules import Rules


def query(rules: Rules) -> str:
    """The rules as part of an address, such as `rules=classic&hollywood=yes`."""
    spelt = {
        field: ("yes" if value else "no") if isinstance(value, bool) else value
        for field, value in differences(rules).items()
    }
    return urlencode({"rules": rules.name, **spelt})
