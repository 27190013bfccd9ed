"""Adding a device to a visitor, and merging two visitors."""

from urllib.parse import urlsplit

from play.models import Device
from play.site.services import merging
from tests.site.browser import Browser


def link_and_code(browser):
    shown = browser.tab().open("/devices/").press("Add a device")
    return urlsplit(shown["link"]["value"]).path, shown["code"].text


def add_device(browser, other=None):
    return (other or Browser()).open(link_and_code(browser)[0]).press("Use this device")


def make_key(browser):
    return browser.tab().open("/devices/").press("Make a recovery key")["key"]["value"]


def recover(key, browser=None):
    return (browser or Browser()).open("/recover/").press("Recover", key=key)


def type_code(code, browser=None):
    return (browser or Browser()).open("/devices/").press("Continue", code=code)


def session_of(browser):
    return browser.client.cookies["gin_session"].value


def visitor_of(browser):
    return Device.objects.get(session_key=session_of(browser)).visitor


def merge(kept, gone):
    return merging.merge(visitor_of(kept).pk, visitor_of(gone).pk)
