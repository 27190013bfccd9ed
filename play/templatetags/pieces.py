"""Two ways to include a template: a piece that is cached, and a slot that features fill."""

from collections.abc import Hashable

from django import template
from django.template import Context, Engine
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from play.site.registry import templates_in
from play.site.storage.caching import MB, sized_cache

register = template.Library()


@register.simple_tag
def piece(name: str, data: Hashable) -> SafeString:
    """Include a template that depends on one immutable value, `it`, and cache the result.

    Every tap draws the whole table, and little of it has changed.
    """
    return _drawn(name, data, get_language())


@sized_cache(16 * MB)
def _drawn(name: str, data: Hashable, language: str | None) -> SafeString:
    return Engine.get_default().get_template(name).render(Context({"it": data}))


@register.simple_tag(takes_context=True)
def slot(context: Context, name: str) -> SafeString:
    """Include the template that each feature has for this place: see `Feature.slots`."""
    found = map(Engine.get_default().get_template, templates_in(name))
    return mark_safe("".join(each.render(context) for each in found))
