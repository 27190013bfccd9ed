"""Tags for putting a page together."""

from functools import cache
from html import escape

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from play.site.wording.language import per_language
from play.table.wording.answers import QUESTIONS
from play.table.wording.meanings import meanings

register = template.Library()


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#{}-icon"/></svg>', name)


@cache
def _command(drawer: str, command: str) -> SafeString:
    """Without JavaScript a new browser obeys the command, and an older one toggles a popover."""
    attributes = 'type="button" commandfor="{0}" command="{1}" popovertarget="{0}"'
    return format_html(attributes, drawer, command)


@register.simple_tag
def opens(drawer: str) -> SafeString:
    """The attributes of a button that opens the `<dialog popover>` with this id."""
    return _command(drawer, "show-modal")


@register.simple_tag
def closes(drawer: str) -> SafeString:
    return _command(drawer, "close")


@register.simple_tag
@cache
def explains(word: str) -> SafeString:
    """The attributes of a link to the meaning of one of the game's words.

    It is no button, because a button named Knock or Gin must be the move.
    """
    return format_html('class="word" href="#means-{0}" commandfor="means-{0}"', word)


@register.simple_tag
@per_language(64)
def word_meanings() -> SafeString:
    return render_to_string("table/meanings.html", {"meanings": meanings()})


@register.simple_tag
@per_language(64)
def ask_buttons() -> SafeString:
    return render_to_string("table/asks.html", {"topics": QUESTIONS.items()})


@register.filter
def data_attributes(values: dict[str, object]) -> SafeString:
    pairs = [f'data-{name}="{escape(str(value))}"' for name, value in values.items() if value]
    return mark_safe(" ".join(pairs))
