"""Rearranges the cards that a seat has not seen, and compares all that it can be sent."""

import re
from random import Random

import time_machine
from django.db import transaction
from django.utils import timezone

from engine.card import text
from play.models import Deal, Share
from play.table.storage import conversions
from tests.site.browser import Browser
from tests.site.rows import urls
from tests.support.positions import with_unseen_rearranged

CSRF_TOKENS_AND_SEALS = re.compile(r"\b[0-9a-zA-Z]{64}\b")
HARMLESS = ["show", "hint", "setup", "resign", "sort suit", "nonsense", "next 9", "big-gin"]


def led_to_by_the_first_hand(browser, match):
    """Its review from every angle, its link, and the board, all while a later hand is in play."""
    review, tab = f"/m/{match.pk}/hands/1/", browser.tab()
    if tab.open(f"{review}?step=1").status != 200:
        return []
    links = [tab[name]["href"] for name in ("analyse", "hide", "check-deal", "step-last")]
    if match.traits.listed:
        tab.press("Share")
        Share.objects.update(token="0" * 24)
        links += [review, "/shared/", f"/shared/{'0' * 24}/", f"/shared/{'0' * 24}/?step=999"]
    replies = [tab.get(link) for link in links]
    assert {reply.status_code for reply in replies} == {200}
    return replies


def everything_sent(browser, live):
    """Every page and partial, and the reply to taps that name hidden cards. Nothing is kept."""
    match, hidden = live.match, live.deck.split()
    with transaction.atomic():
        browser.post("/settings/", {"pace": "normal", "tracker": "on"})
        replies = [browser.post("/statistics/appraise/", htmx=True)]
        for_this_hand = [url for url in urls(match.pk, live.number) if "/hands/" in url]
        replies += [browser.get(url) for url in urls(match.pk) + for_this_hand]
        replies += [browser.post(f"/m/{match.pk}/hands/{live.number}/practice/", {"from": "swap"})]
        replies += [browser.post(f"/m/{match.pk}/hands/{live.number}/share/")]
        replies += [
            browser.get(f"/m/{match.pk}/", htmx=True),
            *led_to_by_the_first_hand(browser, match),
        ]
        probes = [f"{verb} {card}" for verb in ("take", "knock", "order") for card in ("KS", "7S")]
        for tap in HARMLESS + probes:
            form = {"match": match.pk, "version": match.version, "tap": tap}
            replies += [browser.post("/tap/", form, htmx=tap != "nonsense")]
        transaction.set_rollback(True)
    assert " ".join(hidden[-5:]) not in "".join(reply.text for reply in replies)
    return [(it.status_code, CSRF_TOKENS_AND_SEALS.sub("", it.text)) for it in replies]


def assert_nothing_leaks(browser, seat):
    # A table says who is away, so the two sets of replies must be of one moment.
    with time_machine.travel(timezone.now(), tick=False):
        _compare(browser, seat)


def _compare(browser, seat):
    live = Deal.objects.select_related("match").get(finished_at=None)
    deck, before = live.deck, everything_sent(browser, live)
    state = conversions.round_of(live, conversions.rules_of(live.match))
    live.deck = text(with_unseen_rearranged(state, seat, Random(1)).deck)
    assert live.deck != deck
    live.save()
    assert everything_sent(browser, live) == before
    Deal.objects.filter(pk=live.pk).update(deck=deck)


def sent_to_a_watcher(link):
    replies = [Browser().get(link), Browser().get(f"{link}table/", htmx=True)]
    assert {reply.status_code for reply in replies} == {200}
    return [CSRF_TOKENS_AND_SEALS.sub("", reply.text) for reply in replies]
