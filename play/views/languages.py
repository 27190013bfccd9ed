"""The addresses of a public page, one in each language. `ginsite.languages` chooses among them."""

from django.conf import settings


def split_address(path: str) -> tuple[str, str]:
    """The language that an address such as `/de/faq/` names, if any, and the address without it."""
    first, slash, rest = path[1:].partition("/")
    return (first, f"/{rest}") if slash and first in settings.TRANSLATIONS else ("", path)


def address_in(language: str, path: str) -> str:
    """English has the plain address."""
    return f"/{language}{path}" if language in settings.TRANSLATIONS else path
