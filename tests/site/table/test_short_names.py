"""Names in Hollywood's narrow columns."""

from random import Random

import pytest

from play.table.wording.short_names import short_names


@pytest.mark.parametrize(
    ("names", "short"),
    [
        ("Ann,Anna", "Ann,Anna"),
        ("Margaret,Bob", "Mar.,Bob"),
        ("Grandma,Grandpa", "G’ma,G’pa"),
        ("Christoph,Christophe", "C’ph,C’he"),
        ("\u2068Renée\u2069,Bob", "Ren.,Bob"),
        ("Player 1,Player 2", "P1,P2"),
        ("Ann Smith,Ann Stone", "A’mi,A’to"),
        ("Maria,Mario,Marta,Di", "M’ia,M’io,M’ta,Di"),
        ("अनुराधा,अनुराग", "अनुराधा,अनुराग"),
    ],
)
def test_a_name_is_shortened_to_what_tells_it_apart(names, short):
    assert ",".join(short_names(names.split(","))) == short


def test_different_names_stay_different():
    rng = Random(25)
    for _ in range(2000):
        typed = ("".join(rng.choices("ab .’", k=rng.randint(1, 8))) for _ in range(4))
        names = sorted({" ".join(name.split()) for name in typed} - {""})
        assert len(set(short_names(names))) == len(names)
