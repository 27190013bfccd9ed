"""Each format's lines are fixed, and a sound record hands back what it holds."""

import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

from engine.house import OFFERED
from engine.record.check import check, read
from engine.record.formats import RULE_LINES, format_for
from engine.record.lines import Fault, RecordError
from engine.record.write import write
from engine.rules import Rules

# Those of format 1 were written by release 1.0.0. None of these files is ever edited.
FOLDER = Path(__file__).parent / "records"
RECORDS = {path.stem: path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*.txt"))}
FIRST, SECOND = RECORDS["format-1-standard"], RECORDS["format-2-hollywood"]
THIRD = RECORDS["format-3-club"]
CLUB_RULES = {"eleven_card_deal", "fiftieth_card", "wall_redeals", "gin_boxes", "undercut_boxes"}


@pytest.mark.parametrize("name", RECORDS)
def test_a_kept_record_is_read_and_written_again_byte_for_byte(name):
    assert write(*read(RECORDS[name].encode())) == RECORDS[name]


def test_a_sound_record_gives_its_rules_names_and_rounds():
    record = read(RECORDS["format-1-oklahoma"].encode("utf-16"))
    assert record.rules == Rules.preset("oklahoma", big_gin=True)
    assert (record.names, record.resigned) == (("Zoë", "Computer (Easy)"), 1)
    assert [played.state.over for played in record.rounds] == [True, True]
    assert [len(match.pad) for match in record.matches()] == [0, 1, 2]


def test_the_newest_format_has_a_line_for_every_rule():
    assert RULE_LINES[max(RULE_LINES)].keys() == OFFERED.keys()


@pytest.mark.parametrize("field", OFFERED)
def test_a_newer_format_is_used_only_for_what_the_older_cannot_say(field):
    other = next(value for value in OFFERED[field] if value != getattr(Rules(), field))
    rules = replace(Rules(), **{field: other})
    assert format_for(rules) == (1 if field == "big_gin" else 3 if field in CLUB_RULES else 2)
    assert read(write(rules, "AB", []).encode()).rules == rules


@pytest.mark.parametrize("width", [40, 65])
@pytest.mark.parametrize("quote", ["", "> "])
@pytest.mark.parametrize("record", [FIRST, SECOND], ids=["1", "2"])
def test_a_record_wrapped_by_e_mail_reads_the_same(record, width, quote):
    fill = textwrap.TextWrapper(
        width, initial_indent=quote, subsequent_indent=quote, break_on_hyphens=False
    ).fill
    wrapped = "\n".join(map(fill, record.splitlines()))
    assert wrapped.count("\n") > record.count("\n")
    assert read(wrapped.encode()) == read(record.encode())


def test_a_line_that_was_joined_to_a_stray_one_says_so():
    with pytest.raises(RecordError, match="wrapped"):
        check(FIRST.replace("Hand: 1\n", "Hand: 1\nwhat a hand\n").encode())


@pytest.mark.parametrize(
    ("right", "wrong", "kind", "expected"),
    [
        ("record: 2", "record: 4", Fault.UNKNOWN_FORMAT, None),
        ("Target: 25", "Target: 24", Fault.RULES, None),
        ("Next dealer: winner", "Next dealer: me", Fault.RULES, None),
        ("Hollywood: yes", "Bollywood: yes", Fault.UNEXPECTED_LINE, "Hollywood"),
        ("Hand: 1", "Hand: 7", Fault.SCORE, "Hand: 1"),
        ("Dealer: player 1", "Dealer: player 0", Fault.DEALER, None),
        ("Upcard: ", "Upcard: X", Fault.DEAL, None),
        ("2: discard", "2: throw", Fault.MOVE, None),
        ("Laid off: ", "Laid off: x", Fault.SPREAD, None),
    ],
)
def test_a_fault_carries_its_kind_and_line(right, wrong, kind, expected):
    with pytest.raises(RecordError) as refused:
        check(SECOND.replace(right, wrong, 1).encode())
    line = SECOND[: SECOND.index(right)].count("\n") + 1
    error = refused.value
    assert (error.kind, error.line, error.expected) == (kind, line, expected)


@pytest.mark.parametrize(
    ("right", "wrong", "kind"),
    [
        ("Next dealer: winner", "Next dealer: loser", Fault.DEALER),
        ("Hollywood: yes", "Hollywood: no", Fault.SCORE),
        ("Shutout doubles: total", "Shutout doubles: points", Fault.SCORE),
        ("End of record", "", Fault.CUT_OFF),
    ],
)
def test_the_play_is_held_to_the_house_rules(right, wrong, kind):
    with pytest.raises(RecordError) as refused:
        check(SECOND.replace(right, wrong).encode())
    assert refused.value.kind == kind


@pytest.mark.parametrize(
    ("right", "wrong", "kind"),
    [
        ("Spades double: no", "Spades double: yes", Fault.RULES),
        ("Eleven-card deal: yes", "Eleven-card deal: no", Fault.UNEXPECTED_LINE),
        ("Fiftieth card: yes", "Fiftieth card: no", Fault.UNEXPECTED_LINE),
        ("Wall redeals: yes", "Wall redeals: no", Fault.DEALER),
        ("Gin boxes: 2", "Gin boxes: 1", Fault.SCORE),
    ],
)
def test_the_play_is_held_to_the_club_rules(right, wrong, kind):
    with pytest.raises(RecordError) as refused:
        check(THIRD.replace(right, wrong).encode())
    assert refused.value.kind == kind
