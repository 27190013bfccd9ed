"""Tags that draw cards. They are cached, because a tap draws dozens."""

from collections.abc import Iterable
from functools import cache
from html import escape

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _

from engine.card import DECK, SUIT_NAMES, Card, card
from engine.rules import HAND_SIZE
from play.site.presenters.artwork import FACES
from play.site.wording.cards import card_name, held_card
from play.site.wording.language import per_language
from play.table.presenters.felt import Count
from play.table.presenters.hand import HandCard
from play.table.wording.felt import knock_with

register = template.Library()

SPOKEN_LOOKS = {
    "laid": _("%(card)s, laid off"),
    "drawn": _("%(card)s, just drawn"),
    "played": _("%(card)s, played next"),
    "better": _("%(card)s, the better move"),
    "top": _("%(card)s, on top of the pile"),
}


@register.simple_tag
@cache
def sprite() -> SafeString:
    return render_to_string("site/cards/sprite.html", {"faces": FACES, "suits": SUIT_NAMES})


@register.simple_tag
@per_language(64)
def table_words() -> SafeString:
    return render_to_string("table/words.html", {"deck": DECK})


@register.filter
@cache
def face(shown: Card | str) -> SafeString:
    return render_to_string("site/cards/face.html", {"code": str(shown)})


@register.simple_tag
@per_language(2048)
def face_up(shown: Card | str, look: str = "") -> SafeString:
    shown = card(shown) if isinstance(shown, str) else shown
    spoken = SPOKEN_LOOKS.get(look, "%(card)s") % {"card": card_name(shown)}
    return render_to_string("site/cards/card.html", {"card": shown, "look": look, "spoken": spoken})


@register.simple_tag(takes_context=True)
def faces_up(context: template.Context, cards: Iterable[tuple[Card, bool]]) -> SafeString:
    """A group of a spread: each card, and whether it was laid off."""
    looks = context.get("looks") or {}
    drawn = [face_up(shown, "laid" if laid else looks.get(shown, "")) for shown, laid in cards]
    return mark_safe(" ".join(drawn))


@register.filter
def look_in(shown: Card, looks: dict[Card, str]) -> str:
    return looks.get(shown, "")


@per_language(16384)
def _hand_card(held: HandCard, button_only: bool) -> str:
    """Built in Python: there are too many variants to cache, and a template is slow."""
    code, verb = str(held.card), "discard" if held.picked and not button_only else "pick"
    spoken = held_card(held.card, held.meld, held.drawn)
    leaves = "" if held.leaves is None else f' data-leaves="{held.leaves}"'
    knock = f' data-knock="{escape(knock_with(held.leaves))}"' if held.knocks else ""
    return (
        f'<button id="card-{code}" class="{held.classes}" name="tap" value="{verb} {code}" '
        f'data-card="{code}" aria-label="{escape(spoken)}" '
        f'aria-pressed="{str(held.picked).lower()}"{leaves}{knock}>{face(held.card)}</button>'
    )


@register.filter
def hand_rows(rows: Iterable[list[HandCard]], button_only: bool) -> SafeString:
    drawn = ("".join(_hand_card(held, button_only) for held in row) for row in rows)
    return mark_safe("".join(f'<div class="row">{row}</div>' for row in drawn))


@register.filter
def figures(count: Count) -> SafeString:
    """The deadwood, and what a picked card would leave. There are too many pairs to cache."""
    then = "" if count.preview is None else f" → {count.preview}"
    best = f" <small>{escape(count.after_throw)}</small>" if count.after_throw else ""
    return mark_safe(f'<b>{count.deadwood}</b><b class="preview">{then}</b>{best}')


@register.filter
def fan(taken: tuple[Card, ...]) -> SafeString:
    """The backs of the other player's cards. Each that is shown face up leaves an end of it."""
    first, last = len(taken) // 2, HAND_SIZE - (len(taken) + 1) // 2
    return mark_safe(
        "".join("<i></i>" if first <= at < last else "<i hidden></i>" for at in range(HAND_SIZE))
    )


@register.filter
def code(shown: Card) -> str:
    """A template would print a card as the number that it also is."""
    return str(shown)
