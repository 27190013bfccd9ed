"""Firefox and WebKit, as the system has them, driven through WebDriver."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

QUIET_FIREFOX = {
    "app.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "toolkit.telemetry.enabled": False,
    # Each spare process costs seconds of CPU.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "browser.newtab.preload": False,
}
HEADLESS_GTK = {
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "NO_AT_BRIDGE": "1",
    "GSETTINGS_BACKEND": "memory",
}


def needed(name, found):
    if found:
        return str(found)
    report = pytest.fail if os.environ.get("CI") else pytest.skip
    return report(f"{name} is not installed: `make browser` installs it on Debian")


def program(*names):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return needed(names[0], next(filter(None, (shutil.which(n, path=path) for n in names)), None))


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    # Given a driver's path, Selenium neither downloads nor reports anything.
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def display():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(*arguments):
    options = webdriver.WebKitGTKOptions()
    found = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    options.binary_location = needed("WebKit's MiniBrowser", found)
    for argument in ("--automation", *arguments):
        options.add_argument(argument)
    path = program("WebKitWebDriver")
    with display() as screen:
        service = WebKitService(path, env={**os.environ, **HEADLESS_GTK, "DISPLAY": screen})
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver
