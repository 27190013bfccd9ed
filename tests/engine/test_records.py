"""Match records: written, passed through e-mail and editors, tampered with, and checked."""

import re
from random import Random
from unittest.mock import patch

import pytest

from engine import pad
from engine.pad import tally
from engine.players import baseline, easy
from engine.record import MAX_BYTES
from engine.record.check import check, read
from engine.record.lines import RecordError
from engine.record.write import Played, write
from engine.rules import Rules
from engine.tools.cli import main
from tests.support.positions import (
    EVERY_RULES,
    STANDARD,
    WITH_BIG_GIN,
    idle_until,
    play,
    position,
    rules_id,
    states_of,
)
from tests.support.records import long_record

SALT = "0123456789abcdef" * 2
NAMES = ("Zoë", "The computer")
# 5S fits the fives or the run. On the fives, it keeps the defender's 4S and 3S from being laid off.
KNOCKER, DEFENDER = "5C 5D 5H 5S 6S 7S 8S AC AD KH", "4S 3S 9C 9D 9H JC QC KC 9S TS"


def record_of(*states, salt=SALT, resigned=None):
    rounds = [Played(state, state.result(), salt) for state in states]
    return write(states[0].rules, NAMES, rounds, resigned)


def match(rules, seed):
    rng, states, hands = Random(seed), [], []
    while tally(hands, rules).winner is None:
        *_, state = states_of((easy.choose, baseline.choose), rules, rng, len(states) % 2)
        states.append(state)
        hands.append((state.result().winner(state.turn), state.result().points))
    return states, tally(hands, rules)


KNOCK = position(KNOCKER, DEFENDER, upcard="QD", stock="2D", moves="pass, pass, draw, knock KH")
RECORD = record_of(KNOCK)
WHOLE_MATCH = record_of(*match(STANDARD, 0)[0])


def verdict(record):
    return check(record.encode())


def assert_blamed(record, line, cause):
    with pytest.raises(RecordError, match=f"^line {line}: .*{cause}"):
        verdict(record)


def line_of(record, part):
    return record[: record.index(part)].count("\n") + 1


def test_a_hand_is_written_to_be_read_by_people():
    assert RECORD[RECORD.index("1: pass") :].splitlines() == [
        "1: pass QD",
        "2: pass QD",
        "1: draw 2D",
        "1: knock KH",
        "Melds of 1: 5C 5D 5H 5S / 6S 7S 8S",
        "Deadwood of 1: AC AD 2D = 4",
        "Melds of 2: 9C 9D 9H / JC QC KC",
        "Deadwood of 2: 3S 4S = 7",
        "Laid off: 9S TS",
        "Result: knock, 3 points for player 1",
        "Score: 3 to 0",
        "",
        "Match: not played out",
        "End of record",
    ]
    assert max(map(len, WHOLE_MATCH.splitlines())) <= 72


@pytest.mark.parametrize("rules", [*EVERY_RULES, Rules.preset("simple", target=50)], ids=rules_id)
def test_a_written_match_is_sound(rules):
    states, final = match(rules, rules_id(rules))
    ending = "player {} won, with bonuses {} to {}".format(final.winner + 1, *final.totals)
    assert verdict(record_of(*states)) == (len(states), len(states), ending)


def test_walls_big_gin_resigning_and_unsealed_hands_are_recorded():
    last = idle_until(position(KNOCKER, upcard="QD", last_draw="KS"), 2)
    record = record_of(play(last, "discard KS"), salt="", resigned=1)
    assert "Result: wall" in record
    assert verdict(record) == (1, 0, "player 2 resigned")
    big = position("5C 5D 5H 5S 6S 7S 8S AC AD AH", DEFENDER, upcard="AS", rules=WITH_BIG_GIN)
    assert verdict(record_of(play(big, "take, big-gin"))).hands == 1


def test_a_name_cannot_add_lines_to_a_record():
    names = ("A\nEnd of record", "\u2028Gin Rummy record: 1\r")
    assert verdict(write(STANDARD, names, [Played(KNOCK, KNOCK.result(), SALT)])).hands == 1


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("record: 1", "record: 4", "formats 1 to 3 only"),
        ("Rules: standard", "Rules: hollywood", "must be one of"),
        ("Target: 100", "Target: 3", "must be one of"),
        ("Big gin: no", "Big gin: maybe", "yes or no"),
        ("Gin bonus: 25", "Gin bonus: 50", "Gin bonus: 25"),
        ("Hand: 1", "Hand: 2", "Hand: 1"),
        ("Dealer: player 2", "Dealer: player 3", "player 1 or player 2"),
        ("Seal: ", "Seal: 0", "64 hexadecimal"),
        (f"Salt: {SALT}", "Salt: 1234", "32 or more"),
        ("Dealt to 1: 5C ", "Dealt to 1: ", "10 cards here, not 9"),
        ("Upcard: QD", "Upcard: 5C", "5C is there twice"),
        ("2: pass QD", "1: pass QD", "starts with '2'"),
        ("1: draw 2D", "1: draw 2H", "the card here was 2D"),
        ("1: draw 2D", "1: take QD", "both passed"),
        ("1: knock KH", "1: knock AC", "too much deadwood"),
        ("1: knock KH", "1: knock KS", "not in your hand"),
        ("5H 5S / 6S 7S 8S", "5H 5S / 6S 7S AC", "a meld is three or more"),
        ("5H 5S / 6S 7S 8S", "5H 5S / 6S 7S 8S 9S", "does not hold"),
        ("5H 5S / 6S 7S 8S", "5H 5S", "the best leave 4"),
        ("5H 5S / 6S 7S 8S", "5H / 5S 6S 7S 8S", "fewer lay-offs"),
        ("2D = 4", "2D = 3", "add up to 4"),
        ("AC AD 2D = 4", "AC AD = 2", "should be 4"),
        ("9C 9D 9H / JC QC KC", "9C 9D 9H 9S / JC QC KC", "the best leave 7"),
        ("3S 4S = 7", "none = 0", "should be 7"),
        ("Laid off: 9S TS", "Laid off: 9S", "remaining cards"),
        ("Result: knock", "Result: gin", "knock, 3 points"),
        ("3 points for player 1", "3 points for player 2", "for player 1"),
        ("Score: 3 to 0", "Score: 30 to 0", "3 to 0"),
        ("Match: not played out", "Match: player 1 won, with bonuses 228 to 0", "not played out"),
    ],
)
def test_tampering_is_blamed_on_its_own_line(right, wrong, cause):
    assert_blamed(RECORD.replace(right, wrong, 1), line_of(RECORD, right), cause)


@pytest.mark.parametrize(("right", "wrong"), [("5C 5D", "5D 5C"), ("Salt: 0", "Salt: 1")])
def test_a_moved_card_or_another_salt_breaks_the_seal(right, wrong):
    assert_blamed(RECORD.replace(right, wrong, 1), line_of(RECORD, "Seal"), "does not match")


def test_the_same_player_cannot_deal_twice_running():
    record = WHOLE_MATCH.replace("Dealer: player 2", "Dealer: player 1", 1)
    assert_blamed(record, line_of(WHOLE_MATCH, "Dealer: player 2"), "alternates")


def test_no_line_can_be_left_out():
    lines = RECORD.splitlines()
    for index in range(1, len(lines) - 1):
        if lines[index]:
            with pytest.raises(RecordError, match=r"^line \d+: "):
                verdict("\n".join(lines[:index] + lines[index + 1 :]))


SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
    "blank lines": lambda text: text.replace("\n", "\n \n\n").encode(),
    "spaces": lambda text: text.replace(" ", " \t\xa0").encode(),
    "10 for T": lambda text: re.sub(r"\bT([CDHS])\b", r"10\1", text).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "quoted": lambda text: ("Look:\n> " + text.replace("\n", "\n> ") + "\nBye").encode(),
    "from a chat": lambda text: f"[21:55] A: {text.strip()} [21:56] B: nice".encode(),
    "in quotes": lambda text: f'Look "{text.strip()}"'.encode(),
    "after the format": lambda text: text.replace("\n", " (mine)\n", 1).encode(),
    "last line sent apart": lambda text: text.replace("End of", "[21:56] A: End of").encode(),
    "last lines joined": lambda text: text.replace("\nEnd of", " End of").encode(),
    "under a subject": lambda text: f"Subject: Gin Rummy record: 1\n\n{text}".encode(),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_record_reads_the_same_after_e_mail_or_an_editor(saved):
    assert check(SAVED[saved](WHOLE_MATCH)) == verdict(WHOLE_MATCH)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("names", [("Zoë", "Bob"), ("Muñoz", "Jürgen ’Œuf’"), ("É", "ß")])
def test_names_survive_the_encoding(names, encoding):
    record = write(STANDARD, names, [Played(KNOCK, KNOCK.result(), SALT)])
    assert read(record.encode(encoding)).names == read(record).names == names


@pytest.mark.parametrize("names", [("李 🂡♥️ Иван", "عمر"), ("箮崇官贰", "B"), ("№1", "€")])
def test_names_in_any_script_survive_in_utf_8(names):
    assert read(write(STANDARD, names, []).encode()).names == names


def test_a_stray_byte_beside_a_record_spoils_nothing():
    assert check(b'<?xml encoding="utf-16"?>\x81\n' + RECORD.encode()) == verdict(RECORD)


def test_line_numbers_are_those_of_the_file_as_it_was_saved():
    record = "Hello\r\n\r\n" + RECORD.replace("\n", "\r\n\r\n").replace("3 to 0", "4 to 0")
    assert_blamed(record, line_of(record, "Score"), "3 to 0")


def test_a_record_cut_off_anywhere_is_refused_as_cut_off():
    for size in range(len("Gin Rummy record"), len(RECORD) - 1):
        with pytest.raises(RecordError, match="cut off"):
            verdict(RECORD[:size])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a record"),
        (Random(0).randbytes(2000), "not a record"),
        (RECORD.encode() * 2, "more than one record"),
        (RECORD.encode().ljust(MAX_BYTES + 1), "too large"),
    ],
    ids=["empty", "binary", "two", "oversized"],
)
def test_a_file_that_is_not_one_record_is_refused(data, cause):
    with pytest.raises(RecordError, match=cause):
        check(data)


def test_the_replay_command_prints_the_verdict_or_exits_with_the_fault(tmp_path, capsys):
    path = tmp_path / "match.txt"
    assert "match.txt" in main(["replay", str(path)])
    path.write_bytes(RECORD.encode())
    assert main(["replay", str(path)]) == 0
    assert capsys.readouterr().out.startswith("The record is sound. Hands: 1, with 1 sealed.")
    path.write_bytes(RECORD.replace("3 to 0", "4 to 0").encode())
    assert main(["replay", str(path)]).startswith(f"error: line {line_of(RECORD, 'Score')}: ")


def test_a_long_record_is_written_and_checked_without_adding_up_its_pad_at_every_hand():
    record = long_record(60)
    with patch.object(pad, "add_points", wraps=pad.add_points) as sums:
        assert check(write(*record).encode()).hands == 60
    assert sums.call_count < 10 * 60


@pytest.mark.parametrize("label", ["Dealt to 1:", "Stock:", ": knock", "Melds of 1:", "Laid off:"])
def test_a_long_line_is_refused_without_the_slow_reader_of_typed_cards(label):
    padded = RECORD.replace(label, f"{label} {'2c,/' * 1000}", 1)
    with patch("engine.card.read_cards") as slow_reader:
        assert_blamed(padded, line_of(padded, "2c,/"), "is not a card")
    slow_reader.assert_not_called()
