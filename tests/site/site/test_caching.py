"""A cache holds no more bytes than it is allowed, however large its entries."""

from play.site.storage.caching import KB, footprint, sized_cache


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
