"""The score pad: one game, or Hollywood's three side by side."""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse

from engine.house import differences
from engine.pad import Game, Tally, tally
from engine.rules import Rules
from engine.seats import BySeat, Seat
from play.site.wording.language import per_language
from play.table.storage import conversions
from play.table.storage.conversions import PadEntry
from play.table.storage.seated import SeatedMatch
from play.table.wording import hollywood, players
from play.table.wording import house_rules as house_rules_words
from play.table.wording import pad as words
from play.table.wording.rules import title, unusual
from play.table.wording.short_names import short_names
from play.table.wording.third_person import seated_names


class Cell(NamedTuple):
    text: str
    look: str = ""
    """`closed` under a game that has ended, or `won` on its winner's total."""


class Line(NamedTuple):
    label: str
    cells: tuple[Cell, ...]
    """Two for each game."""
    number: int = 0
    """The hand's number, on a line that is a hand."""
    look: str = ""
    note: str = ""
    """A hand's extra boxes."""

    @property
    def mine(self) -> str:
        return self.cells[0].text

    @property
    def theirs(self) -> str:
        return self.cells[1].text


class HandRow(NamedTuple):
    """A hand's line, with all that is needed to draw it."""

    line: Line
    href: str
    corrects: bool


class Pad(NamedTuple):
    """What table/ledger.html draws."""

    me: str
    them: str
    rules: str
    house_rules: str
    rules_query: str
    """For a link to the printable rules, unless they are plain Standard."""
    hands: tuple[Line, ...]
    sums: tuple[Line, ...]
    """The match's score first and its final score last, with two cells each."""
    games: tuple[str, ...] = ()
    game_sums: tuple[Line, ...] = ()
    difference: Line | None = None
    """These three are Hollywood's."""
    me_briefly: str = ""
    them_briefly: str = ""
    """For Hollywood's narrow columns, where a name would be cut short."""
    hands_url: str = ""
    """A hand links to this followed by `NUMBER/`. Without it, hands are no links."""
    corrects: bool = False
    """Whether those links correct a hand, and do not review it."""
    match_id: str = ""
    practice: bool = False

    @property
    def rows(self) -> list[HandRow]:
        url = self.hands_url
        return [HandRow(line, url and f"{url}{line.number}/", self.corrects) for line in self.hands]


def pad(seated: SeatedMatch, hands: int | None = None) -> Pad:
    """The pad as far as the given hand, so that it never runs ahead of the seat's showdown."""
    match, entries = seated.match, tuple(conversions.pad_of(seated.match, hands))
    if match.traits.passed_round:
        # A review speaks to one player, so these hands link to none.
        return between(seated.rules, seated_names(seated), entries)._replace(match_id=match.pk)
    me, them = seated.seat.index, players.opponent(seated.other)
    return _own_pad(match.pk, seated.rules, entries, me, them, not match.traits.listed)


@per_language(8192)
def _own_pad(
    match_id: str, rules: Rules, hands: tuple[PadEntry, ...], me: Seat, them: str, practice: bool
) -> Pad:
    names = (them, players.you()) if me else (players.you(), them)
    return ledger(rules, names, hands, me)._replace(
        hands_url=reverse("review", args=[match_id, 1]).removesuffix("1/") if hands else "",
        them_briefly=hollywood.them(),
        match_id=match_id,
        practice=practice,
    )


def ledger(
    rules: Rules, names: tuple[str, str], hands: tuple[PadEntry, ...], left: Seat = 0
) -> Pad:
    """Any pad. `names` are by seat, and the seat `left` has each game's left column."""
    final = tally((hand.score for hand in hands), rules)
    seats = (left, 1 - left)
    sums = tuple(_sums(final.games, rules, seats))
    shown = Pad(
        names[left],
        names[1 - left],
        title(rules),
        unusual(rules),
        "" if rules == Rules() else as_query(rules),
        tuple(_hands(final, hands, seats)),
        sums,
    )
    return _with_three_games(shown, final, seats) if rules.hollywood else shown


def between(rules: Rules, names: tuple[str, str], hands: tuple[PadEntry, ...]) -> Pad:
    """The pad of two players who both go by their names."""
    first, second = short_names(names)
    return ledger(rules, names, hands)._replace(me_briefly=first, them_briefly=second)


def _hands(final: Tally, hands: Sequence[PadEntry], seats: BySeat) -> Iterator[Line]:
    last_entry = {place: n for n, places in enumerate(final.entered, 1) for place in places}
    for number, (hand, places) in enumerate(zip(hands, final.entered, strict=True), 1):
        cells = tuple(
            Cell(
                str(hand.points) if place in places and seat == hand.winner else "",
                "closed" if game.winner is not None and number > last_entry[place] else "",
            )
            for place, game in enumerate(final.games)
            for seat in seats
        )
        label = words.outcome(hand.outcome, hand.multiplier)
        yield Line(label, cells, number, note=words.boxes(hand.boxes))


def _sums(games: Sequence[Game], rules: Rules, seats: BySeat) -> Iterator[Line]:
    """Each game's points, then any bonuses and its total, in the order that they are added."""

    def bonus(label: str, of: Callable[[Game], BySeat]) -> Line:
        amounts = [of(game)[seat] for game in games for seat in seats]
        return Line(label, tuple(Cell(f"+{it}" if it else "") for it in amounts))

    def paid_for(shutout: bool) -> Callable[[Game], BySeat]:
        """A shutout that pays the usual game bonus is not called a bonus of its own."""
        special = rules.shutout_bonus != rules.game_bonus
        return lambda game: game.game_bonuses if (game.shutout and special) == shutout else (0, 0)

    points = tuple(Cell(str(game.points[seat])) for game in games for seat in seats)
    yield Line(words.sum_label("points"), points, look="total")
    bonuses = [
        bonus(words.sum_label("game"), paid_for(shutout=False)),
        bonus(words.sum_label("shutout"), paid_for(shutout=True)),
        bonus(words.hands_won(rules.hand_bonus), attrgetter("hand_bonuses")),
        bonus(words.extra_boxes(rules.hand_bonus), attrgetter("box_bonuses")),
    ]
    doubling = bonus(house_rules_words.doubling(), attrgetter("doubling"))
    bonuses.insert(0 if rules.shutout_doubles == "points" else len(bonuses), doubling)
    if paid := [line for line in bonuses if any(cell.text for cell in line.cells)]:
        yield from paid
        label = hollywood.sum_label("game") if rules.hollywood else words.sum_label("final")
        yield Line(label, tuple(_total(it, seat) for it in games for seat in seats), look="total")


def _total(game: Game, seat: Seat) -> Cell:
    if game.winner is None:
        return Cell("")
    return Cell(str(game.totals[seat]), "won" if seat == game.winner else "")


def _with_three_games(shown: Pad, final: Tally, seats: BySeat) -> Pad:
    def line(name: str, pair: BySeat) -> Line:
        return Line(hollywood.sum_label(name), tuple(Cell(str(pair[seat])) for seat in seats))

    sums, difference = [line("won", final.games_won)], None
    if final.winner is not None:
        sums.append(line("all", final.totals))
        leads = [final.totals[seat] - final.totals[1 - seat] for seat in seats]
        cells = tuple(Cell(f"+{lead}" if lead >= 0 else "") for lead in leads)
        difference = Line(hollywood.sum_label("difference"), cells)
    return shown._replace(
        games=hollywood.games(), game_sums=shown.sums, sums=tuple(sums), difference=difference
    )


def spelt(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def as_query(rules: Rules) -> str:
    """The rules as part of an address, such as `rules=classic&hollywood=yes`."""
    changed = {field: spelt(value) for field, value in differences(rules).items()}
    return urlencode({"rules": rules.name, **changed})


def won_by_these_cards(practice: SeatedMatch, played: SeatedMatch) -> int:
    return conversions.pad_of(played.match)[practice.dealt.number - 1].won_by(practice.seat.index)
