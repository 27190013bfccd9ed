"""Filters for words: codes get their labels, and the cards in a sentence are drawn or spoken."""

import re
from collections.abc import Collection

from django import template
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from engine.card import SUIT_NAMES, SUIT_SIGNS, Card, card
from play.site.wording.cards import SUITS, card_name
from play.site.wording.labels import LABELS
from play.site.wording.language import per_language

register = template.Library()
register.filter(card_name)

# A name beyond ASCII comes between isolate marks, and is left exactly as it was typed.
CARD = re.compile(f"\u2068.*?\u2069|(10|[2-9AJQK])([{SUIT_SIGNS}])")


@register.simple_block_tag
def one_line(content: str) -> SafeString:
    """With `as`, it keeps what a block says, since a block can stand in only one place."""
    return mark_safe(" ".join(content.split()).replace('"', "&quot;"))


@register.filter
def label(code: str) -> str:
    return str(LABELS[code])


@register.filter
@per_language(64)
def sign(suit_sign: str) -> SafeString:
    suit = SUIT_SIGNS.index(suit_sign)
    return format_html(
        '<svg class="suit {0}" role="img" aria-label="{1}"><use href="#{0}-sign"/></svg>',
        SUIT_NAMES[suit],
        SUITS[suit],
    )


@per_language(256)
def _card_label(named: Card) -> str:
    """A card in a sentence, which a screen reader says in one piece.

    The sign comes first, next to the suit's other mentions, so a list of moves compresses better.
    """
    return format_html(
        '<span role="img" aria-label="{1}" class="label {0}">'
        '<svg aria-hidden="true"><use href="#{0}-sign"/></svg>{2}</span>',
        SUIT_NAMES[named.suit],
        card_name(named),
        named.index,
    )


@register.filter
@per_language(4096)
def suits(sentence: str) -> SafeString:
    """Escape a sentence and draw its suits, which some phones would show as emoji."""

    def draw(found: re.Match[str]) -> str:
        return _card_label(card(found[0])) if found[1] else found[0]

    return mark_safe(CARD.sub(draw, escape(sentence)))


@register.filter
def spoken(sentence: str) -> str:
    return CARD.sub(
        lambda found: card_name(card(found[0])) if found[1] else found[0], str(sentence)
    )


@register.filter
def items(sentences: tuple[str, ...], marked: Collection[str] = ()) -> SafeString:
    return mark_safe("".join(_item(it, it in marked) for it in sentences))


@per_language(8192)
def _item(sentence: str, marked: bool) -> str:
    return f"<li><mark>{suits(sentence)}</mark></li>" if marked else f"<li>{suits(sentence)}</li>"


@register.filter
@per_language(4096)
def cells(places: tuple[str, ...]) -> SafeString:
    """One suit's row of the card tracker."""
    cell = '<td class="is-{}">{}</td>'
    return format_html_join("", cell, ((place, label(place)) for place in places))
