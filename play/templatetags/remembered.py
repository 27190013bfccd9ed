"""Tags that do their work once. Every tap draws the whole table, and little of it has changed."""

from collections.abc import Hashable

from django import template
from django.template import Context, Engine, Node, NodeList, Template
from django.template.base import FilterExpression, Parser, Token
from django.templatetags import i18n

from play.storage.caching import MB, sized_cache
from play.wording.language import current, speaking

register = template.Library()


def _find(quoted_name: str) -> Template:
    return Engine.get_default().get_template(quoted_name.strip('"'))


@sized_cache(16 * MB)
def _drawn(drawing: Template, data: Hashable, language: str) -> str:
    return drawing.render(Context({"it": data}))


class Piece(Node):
    def __init__(self, drawing: Template, data: FilterExpression) -> None:
        self.drawing, self.data = drawing, data

    def render(self, context: Context) -> str:
        return _drawn(self.drawing, self.data.resolve(context), current())


@register.tag
def piece(parser: Parser, token: Token) -> Node:
    """Include a template that depends on one immutable value, `it`, and remember the result."""
    _, name, data = token.split_contents()
    return Piece(_find(name), parser.compile_filter(data))


class Inline(Node):
    def __init__(self, nodelist: NodeList) -> None:
        self.nodelist = nodelist

    def render(self, context: Context) -> str:
        return self.nodelist.render(context)


@register.tag
def inline(parser: Parser, token: Token) -> Node:
    """Include a template as if it were written here: it is found once, and shares every name."""
    _, name = token.split_contents()
    return Inline(_find(name).nodelist)


class Translated(Node):
    def __init__(self, sentence: Node) -> None:
        self.sentence = sentence
        self.by_language: dict[str, str] = {}

    def render(self, context: Context) -> str:
        if (language := current()) not in self.by_language:
            self.by_language[language] = self.sentence.render(context)
        return self.by_language[language]


@register.tag
def translate(parser: Parser, token: Token) -> Node:
    """Django's tag. A sentence in quotes, with no options, is looked up once in each language."""
    sentence = i18n.do_translate(parser, token)
    _, words, *options = token.split_contents()
    return sentence if options or not words[0] == words[-1] == '"' else Translated(sentence)


class InLanguage(Node):
    def __init__(self, code: FilterExpression, nodelist: NodeList) -> None:
        self.code, self.nodelist = code, nodelist

    def render(self, context: Context) -> str:
        with speaking(self.code.resolve(context)):
            return self.nodelist.render(context)


@register.tag
def language(parser: Parser, token: Token) -> Node:
    """In place of Django's tag, of which remembered words would not hear."""
    block = i18n.language(parser, token)
    return InLanguage(block.language, block.nodelist)
