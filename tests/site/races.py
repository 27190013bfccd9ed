"""Requests at the same moment, on real threads."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from play.site.refusals import StaleError

threads = pytest.mark.django_db(transaction=True)


def together(*jobs):
    line = Barrier(len(jobs))

    def run(job):
        try:
            line.wait(60)
            return job()
        except StaleError as error:
            return error
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def at_once(browsers, button, **typed):
    line = Barrier(len(browsers))

    def press(browser):
        try:
            browser.button(button)
            line.wait(60)
            return browser.press(button, **typed)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(browsers)) as pool:
        return list(pool.map(press, browsers))
