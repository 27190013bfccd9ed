from tests.benchmarks.ratings import simulate


def test_ratings_find_the_order_of_the_levels():
    found = simulate(matches=40, seed=0)
    assert found["easy"] < found["normal"] < found["expert"]
