"""Taking the indentation out of a template never joins two words or two attributes."""

import pytest

from ginsite.loader import one_line


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("<ul>\n  <li>\n    One\n  </li>\n</ul>\n", "<ul><li>One</li></ul>"),
        ("<p>\n  Two\n  words\n</p>", "<p>Two words</p>"),
        ("<b>Saved.</b>\n<a>Back</a>\nnow", "<b>Saved.</b> <a>Back</a> now"),
        ("<input\n  {% if a %}checked{% endif %}\n  b>", "<input {% if a %}checked{% endif %} b>"),
        ("<button>\n  <span>Pass</span>\n</button>", "<button><span>Pass</span></button>"),
        ("A\n{% if b %}\n  B\n{% endif %}\nC", "A{% if b %} B{% endif %} C"),
        ("A\n{% if b %}B{% endif %}\nC", "A {% if b %}B{% endif %} C"),
    ],
)
def test_a_line_break_is_kept_only_where_it_shows(written, sent):
    assert one_line(written) == sent
