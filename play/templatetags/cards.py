"""Tags that every template has. Cards are built here, and kept, because a tap draws dozens."""

import re
from collections.abc import Hashable
from functools import cache, lru_cache

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from engine.card import SUIT_NAMES, SUIT_SIGNS, Card, card
from play.artwork import FACES
from play.presenters.hand import HandCard

register = template.Library()

# A name beyond ASCII comes between isolate marks, and is left exactly as it was typed.
LABEL = re.compile(f"\u2068.*?\u2069|(10|[2-9AJQK])([{SUIT_SIGNS}])")


@lru_cache(maxsize=8192, typed=True)
def _piece(name: str, data: Hashable) -> SafeString:
    return render_to_string(name, {"it": data})


@register.simple_tag
def piece(name: str, data: Hashable) -> SafeString:
    """Include a template that depends on one immutable value, `it`, and remember the result."""
    return (_piece.__wrapped__ if settings.DEBUG else _piece)(name, data)


@register.simple_tag
@cache
def sprite() -> SafeString:
    return mark_safe(
        re.sub(
            r"\n\s*",
            "",
            render_to_string("cards/sprite.html", {"faces": FACES, "suits": SUIT_NAMES}),
        )
    )


@register.filter
@cache
def face(shown: Card) -> SafeString:
    return format_html(
        '<svg class="face" viewBox="0 0 100 140" aria-hidden="true">'
        '<use class="big" href="#b{0}"/><use class="full" href="#f{0}"/></svg>',
        int(shown),
    )


@register.simple_tag
@cache
def face_up(shown: Card | str, classes: str = "", note: str = "") -> SafeString:
    """A card to look at, not to tap."""
    shown = card(shown) if isinstance(shown, str) else shown
    return format_html(
        '<span class="card {}" data-card="{}" role="img" aria-label="{}{}">{}</span>',
        classes,
        shown,
        shown.name,
        note,
        face(shown),
    )


def _hand_card(held: HandCard) -> str:
    """Nothing in a HandCard is a user's text, so nothing here needs escaping."""
    code, verb = str(held.card), "discard" if held.picked else "pick"
    leaves = "" if held.leaves is None else f' data-leaves="{held.leaves}"'
    knock = held.knock and f' data-knock="{held.knock}"'
    return (
        f'<button id="card-{code}" class="{held.classes}" name="tap" value="{verb} {code}" '
        f'data-card="{code}" aria-label="{held.spoken}" aria-pressed="{str(held.picked).lower()}"'
        f"{leaves}{knock}>{face(held.card)}</button>"
    )


@register.filter
def hand_cards(row: list[HandCard]) -> SafeString:
    return mark_safe("".join(map(_hand_card, row)))


@register.filter
@cache
def sign(suit_sign: str) -> SafeString:
    return format_html(
        '<svg class="suit {0}" role="img" aria-label=" of {0}"><use href="#{0}-sign"/></svg>',
        SUIT_NAMES[SUIT_SIGNS.index(suit_sign)],
    )


@register.filter
@lru_cache(maxsize=4096)
def suits(sentence: str) -> SafeString:
    """Escape a sentence and draw its suits, which some phones would show as emoji."""

    def draw(found: re.Match[str]) -> str:
        return f'<span class="label">{found[1]}{sign(found[2])}</span>' if found[1] else found[0]

    return mark_safe(LABEL.sub(draw, escape(sentence)))


@register.filter
def items(sentences: tuple[str, ...]) -> SafeString:
    return mark_safe("".join([f"<li>{suits(sentence)}</li>" for sentence in sentences]))


@register.filter
@lru_cache(maxsize=4096)
def cells(places: tuple[str, ...]) -> SafeString:
    cell = '<td class="is-{0}">{0}</td>'
    return format_html_join("", cell, ((place,) for place in places))


@register.filter
def data_attributes(values: dict[str, object]) -> SafeString:
    pairs = [f'data-{name}="{escape(value)}"' for name, value in values.items() if value]
    return mark_safe(" ".join(pairs))


@register.filter
def code(shown: Card) -> str:
    """A template would print a card as the number that it also is."""
    return str(shown)


@register.filter
def spoken(sentence: str) -> str:
    return LABEL.sub(lambda found: card(found[0]).name if found[1] else found[0], sentence)


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#{}-icon"/></svg>', name)
