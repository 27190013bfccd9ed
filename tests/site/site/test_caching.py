"""A cache holds no more bytes than it is allowed, however large its entries."""

import gc
import tracemalloc

from play.models import ScorePad
from play.scorepad.storage import EnteredHand
from play.site.storage.caching import KB, MB, footprint, sized_cache
from play.templatetags import pieces


def test_a_result_is_kept_until_the_bytes_run_out():
    made = []

    @sized_cache(100 * KB)
    def text(size):
        made.append(size)
        return "x" * size

    for size in (10, 10, 60 * KB, 10, 61 * KB, 61 * KB, 10):
        assert len(text(size)) == size
    assert made == [10, 60 * KB, 61 * KB, 10]


def test_what_is_nested_is_weighed():
    assert footprint((("x" * KB, [("y" * KB,)]), None, 3)) > 2 * KB


def test_renaming_a_long_pad_again_and_again_does_not_fill_the_memory(me, monkeypatch):
    small = sized_cache(MB)(pieces._drawn.__wrapped__.__wrapped__)
    monkeypatch.setattr(pieces, "_drawn", small)
    path = me.open("/scorepad/").press("#start").path
    ScorePad.objects.update(lines=[{"id": at, **EnteredHand()._asdict()} for at in range(300)])
    me.get(path)
    tracemalloc.start()
    try:
        for number in range(10):
            ScorePad.objects.update(names=[f"Ann {number}", "Bob"])
            assert f"Ann {number}" in me.get(path).text
        gc.collect()
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < 1.5 * MB
