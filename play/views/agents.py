"""A rough name for a browser: enough for someone to tell their own devices apart."""

from collections.abc import Mapping

from django.http import HttpRequest

# Most claim to be those below them as well, so the first that fits is the one.
BROWSERS = {
    "Edge": ("Edg",),
    "Opera": ("OPR/",),
    "Samsung Internet": ("SamsungBrowser",),
    "Firefox": ("Firefox", "FxiOS"),
    "Chrome": ("Chrome", "CriOS"),
    "Safari": ("Safari",),
}
SYSTEMS = {
    "iPhone": ("iPhone",),
    "iPad": ("iPad",),
    "Android": ("Android",),
    "Chromebook": ("CrOS",),
    "Windows": ("Windows",),
    "Mac": ("Macintosh",),
    "Linux": ("Linux",),
}


def browser_and_system(request: HttpRequest) -> tuple[str, str]:
    agent = request.headers.get("User-Agent", "")

    def first(brands: Mapping[str, tuple[str, ...]]) -> str:
        fitting = (name for name, signs in brands.items() if any(it in agent for it in signs))
        return next(fitting, "")

    return first(BROWSERS), first(SYSTEMS)
