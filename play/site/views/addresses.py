"""The site's addresses: in each language, and for other people."""

from urllib.parse import urlsplit

from django.conf import settings

from play.site.views.request import Request

LOOPBACK = ("localhost", "127.0.0.1", "::1")


def split_address(path: str) -> tuple[str, str]:
    """The language that an address such as `/de/faq/` names, if any, and the address without it."""
    first, slash, rest = path[1:].partition("/")
    return (first, f"/{rest}") if slash and first in settings.TRANSLATIONS else ("", path)


def address_in(language: str, path: str) -> str:
    """English has the plain address."""
    return f"/{language}{path}" if language in settings.TRANSLATIONS else path


def is_local(url: str) -> bool:
    """Whether it would open on this computer alone."""
    return urlsplit(url).hostname in LOOPBACK


def public_address(request: Request, path: str) -> str:
    """The address to give to somebody else."""
    origin: str = settings.PUBLIC_ORIGIN
    return origin + path if origin else request.build_absolute_uri(path)


def in_each_language(request: Request, path: str) -> dict[str, str]:
    """A public page's addresses, by their `hreflang`. The plain one follows the browser."""
    codes = (*dict(settings.LANGUAGES), "x-default")
    return {code: public_address(request, address_in(code, path)) for code in codes}
