from urllib.parse import urlsplit


def agree(first, second):
    """Both players let people watch. Gives the link's path."""
    first.reload().press("Let people watch")
    return urlsplit(second.reload().press("Let people watch")["watch"]["value"]).path
