"""What the devices page posts, and what another browser types to get in."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import unquote

from django import forms

from play.models import TOKEN, codes
from play.site.forms import FlagField, LenientForm, TokenField, one_of

WRITTEN_KEY = re.compile(r"\b\w{4}(?:-\w{4}){5}\b")
KEY_LIKE = range(codes.KEY_LENGTH - codes.GROUP, codes.KEY_LENGTH + codes.GROUP + 1)
"""The lengths of a key, even with a group left out or typed twice."""


class DevicesForm(LenientForm):
    make = one_of(("link", "key"))
    replacing = forms.CharField()
    """The newest key's id as the page knew it, or blank if it knew of none."""
    sure = FlagField()

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.fields["sign-out"] = TokenField()  # With its hyphen, it cannot be a class attribute.

    def values(self) -> dict[str, Any]:
        """`replacing` and `sign-out` are None if they were not sent, which differs from blank."""
        unsent = {name: None for name in ("replacing", "sign-out") if name not in self.data}
        return super().values() | unsent


class Secret(NamedTuple):
    kind: str
    """`code`, which a link's token is too, or `key`."""
    text: str
    typed: str


class SecretForm(LenientForm):
    code = forms.CharField()
    key = forms.CharField()
    agreed = forms.CharField()
    """Whose games the question was about: another tab may have played since it was asked."""

    def secret(self, box: str) -> Secret:
        """What was typed goes by its shape, so a key in the code's box works, and the reverse."""
        values = self.values()
        typed = values["code"] or values["key"]
        # A whole link may be pasted, since a home-screen app cannot open one. An app that it came
        # through may have added to it, or wrapped it in an address of its own.
        if link := re.search(r"/add/([^/?#&\s]+)", unquote(typed)):
            return Secret("code", link[1], typed)
        if re.fullmatch(TOKEN, typed):
            return Secret("code", typed, typed)
        # A key may be copied from a note, with the words beside it.
        if key := WRITTEN_KEY.search(typed):
            return Secret("key", key[0], typed)
        by_length = {codes.CODE_LENGTH: "code"} | dict.fromkeys(KEY_LIKE, "key")
        return Secret(by_length.get(len(codes.plain(typed)), box), typed, typed)
