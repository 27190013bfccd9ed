"""Every language that is offered is whole, and the check that says so finds each kind of fault."""

import gettext

import polib
import pytest
from django.conf import settings

from ginsite import catalogues
from ginsite.catalogues.checking import faults
from ginsite.catalogues.compiling import compiled
from ginsite.catalogues.extracting import PLURALS, sentences

ENGLISH = {"msgid": "<b>%(name)s</b> took 7♥"}
POINTS = {"msgid": "One point", "msgid_plural": "%(n)s points"}


def german(*entries):
    catalogue = polib.POFile()
    catalogue.metadata = {
        "Plural-Forms": PLURALS["de"],
        "Content-Type": "text/plain; charset=UTF-8",
    }
    catalogue.extend(polib.POEntry(**entry) for entry in entries)
    return catalogue


@pytest.fixture(scope="module")
def in_the_source():
    return sentences()


@pytest.mark.parametrize("language", settings.TRANSLATIONS)
def test_a_language_that_is_offered_has_no_faults(language, in_the_source):
    catalogue = polib.pofile(str(catalogues.path_of(language)))
    assert list(faults(language, catalogue, in_the_source)) == []


@pytest.mark.parametrize(
    ("english", "entry", "expected"),
    [
        (ENGLISH, {"msgstr": "7♥ nahm <b>%(name)s</b>"}, []),
        (ENGLISH, {"msgstr": ""}, ["missing"]),
        (ENGLISH, {"msgid": "Gone", "msgstr": "Weg"}, ["missing", "stale"]),
        (ENGLISH, {"msgstr": "<b>%(name)s</b> 7♥", "flags": ["fuzzy"]}, ["fuzzy"]),
        (ENGLISH, {"msgstr": "<b>%(Name)s</b> 7♥"}, ["placeholders differ"]),
        (ENGLISH, {"msgstr": "<b>%(name)s</b> 7♥ 5 %"}, ["placeholders differ"]),
        (ENGLISH, {"msgstr": "<b>%(name)s 7♥"}, ["HTML tags differ"]),
        (ENGLISH, {"msgstr": "<b>%(name)s</b> 7♦"}, ["card labels differ"]),
        (ENGLISH, {"msgstr": '<b>%(name)s</b> "7♥"'}, ["straight quotes"]),
        (POINTS, {"msgstr_plural": {0: "%(n)s Punkt", 1: "%(n)s Punkte"}}, []),
        (POINTS, {"msgstr_plural": {0: "Ein Punkt", 1: "Punkte"}}, ["placeholders differ"]),
        (POINTS, {"msgstr_plural": {0: "Ein Punkt"}}, ["plural forms"]),
    ],
)
def test_each_fault_is_named(english, entry, expected):
    found = faults("de", german(english | entry), [polib.POEntry(**english)])
    assert [fault.partition(":")[0] for fault in found] == expected


def test_an_edited_catalogue_is_compiled_again(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path / "source")
    catalogues.path_of("de").parent.mkdir(parents=True)
    for word in ("Klopfen", "Anklopfen"):
        german({"msgid": "Knock", "msgstr": word}).save(str(catalogues.path_of("de")))
        [folder] = compiled(["de"], tmp_path / "data")
        assert gettext.translation("django", folder, ["de"]).gettext("Knock") == word
