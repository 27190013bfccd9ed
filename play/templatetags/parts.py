"""Tags for putting a page together."""

from collections.abc import Hashable
from functools import cache

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from play.wording.language import per_language

register = template.Library()


def _render(name: str, data: Hashable) -> SafeString:
    return render_to_string(name, {"it": data})


_remembered = per_language(8192)(_render)


@register.simple_tag
def piece(name: str, data: Hashable) -> SafeString:
    """Include a template that depends on one immutable value, `it`, and remember the result."""
    return (_render if settings.DEBUG else _remembered)(name, data)


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#{}-icon"/></svg>', name)


@register.filter
def data_attributes(values: dict[str, object]) -> SafeString:
    pairs = [f'data-{name}="{escape(value)}"' for name, value in values.items() if value]
    return mark_safe(" ".join(pairs))


@register.filter(is_safe=True)
def trim(words: str) -> str:
    return words.strip()
