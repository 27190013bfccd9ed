"""Cards and melds in words. A sentence names a card by its label, which reads the same anywhere."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from engine.card import Card, CardError, Misread, by_rank, card
from engine.melds import Meld, is_set
from play.site.wording.language import per_language

RANKS = (
    pgettext_lazy("rank", "ace"),
    pgettext_lazy("rank", "two"),
    pgettext_lazy("rank", "three"),
    pgettext_lazy("rank", "four"),
    pgettext_lazy("rank", "five"),
    pgettext_lazy("rank", "six"),
    pgettext_lazy("rank", "seven"),
    pgettext_lazy("rank", "eight"),
    pgettext_lazy("rank", "nine"),
    pgettext_lazy("rank", "ten"),
    pgettext_lazy("rank", "jack"),
    pgettext_lazy("rank", "queen"),
    pgettext_lazy("rank", "king"),
)
RANK_PLURALS = (
    gettext_lazy("aces"),
    gettext_lazy("twos"),
    gettext_lazy("threes"),
    gettext_lazy("fours"),
    gettext_lazy("fives"),
    gettext_lazy("sixes"),
    gettext_lazy("sevens"),
    gettext_lazy("eights"),
    gettext_lazy("nines"),
    gettext_lazy("tens"),
    gettext_lazy("jacks"),
    gettext_lazy("queens"),
    gettext_lazy("kings"),
)
SUITS = (
    gettext_lazy("clubs"),
    gettext_lazy("diamonds"),
    gettext_lazy("hearts"),
    gettext_lazy("spades"),
)
MISREADINGS = {
    Misread.NOT_A_CARD: gettext_lazy("“%(word)s” is not a card. Write them like QS, 10h or 7♦."),
    Misread.NO_SUIT: gettext_lazy("“%(word)s” has no suit. Write cards like 7♦ or 7 of diamonds."),
    Misread.NO_RANK: gettext_lazy("“%(word)s” has no rank. Write cards like 7♦ or 7 of diamonds."),
    Misread.RANGE: gettext_lazy(
        "“%(word)s” may mean the cards between as well. List each card, without the dash."
    ),
    Misread.AMBIGUOUS: gettext_lazy(
        "“%(word)s” can be read in more than one way. Write it as %(options)s, or in words."
    ),
}


@per_language(512)
def card_name(card: Card) -> str:
    return _("%(rank)s of %(suit)s") % {"rank": RANKS[card.rank], "suit": SUITS[card.suit]}


@per_language(1024)
def meld_name(meld: Meld) -> str:
    if is_set(meld):
        three, four = (
            pgettext("of three", "set of %(ranks)s"),
            pgettext("of four", "set of %(ranks)s"),
        )
        return (three if len(meld) == 3 else four) % {"ranks": RANK_PLURALS[meld[0].rank]}
    return _("run from %(low)s to %(high)s of %(suit)s") % _run(meld)


@per_language(8192)
def held_card(card: Card, meld: Meld | None, just_drawn: bool) -> str:
    """A card of the player's hand, as a screen reader says it."""
    named = {"card": card_name(card)}
    if meld is None:
        spoken = _("%(card)s, deadwood") % named
    elif is_set(meld):
        three = pgettext("of three", "%(card)s, in a set of %(ranks)s")
        four = pgettext("of four", "%(card)s, in a set of %(ranks)s")
        spoken = (three if len(meld) == 3 else four) % (named | {"ranks": RANK_PLURALS[card.rank]})
    else:
        spoken = _("%(card)s, in a run from %(low)s to %(high)s of %(suit)s") % (named | _run(meld))
    return _("%(card)s, just drawn") % {"card": spoken} if just_drawn else spoken


def _run(meld: Meld) -> dict[str, object]:
    return {"low": RANKS[meld[0].rank], "high": RANKS[meld[-1].rank], "suit": SUITS[meld[0].suit]}


def all_of(cards: Iterable[Card]) -> str:
    """As in "7♥, 8♥ and 9♥"."""
    return _listed(cards, _("%(most)s and %(last)s"))


def any_of(cards: Iterable[Card]) -> str:
    """As in "7♥, 8♥ or 9♥"."""
    cards = sorted(cards, key=by_rank)
    if cards[-1].label.startswith("8"):
        # Translators: Spanish says "u" for "o" before the sound of "ocho".
        return _listed(cards, pgettext("before an eight", "%(most)s or %(last)s"))
    return _listed(cards, _("%(most)s or %(last)s"))


def _listed(cards: Iterable[Card], pattern: str) -> str:
    *most, last = (card.label for card in sorted(cards, key=by_rank))
    return pattern % {"most": ", ".join(most), "last": last} if most else last


def either(options: Sequence[str]) -> str:
    *most, last = options
    return _("%(most)s or %(last)s") % {"most": ", ".join(most), "last": last} if most else last


def misread(error: CardError) -> str:
    if error.kind is Misread.TWICE:
        return _("%(card)s is there twice.") % {"card": card(error.word).label}
    options = either(error.options) if error.options else ""
    return MISREADINGS[error.kind] % {"word": error.word, "options": options}


def too_many_cards() -> str:
    return _("That is too many cards.")
