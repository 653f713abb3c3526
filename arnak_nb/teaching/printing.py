"""Pages for the printer: each is one HTML file that needs nothing beside it."""

import re
from base64 import b64encode

from markupsafe import Markup

from arnak_nb.art.markup import style, tag
from arnak_nb.art.style import stylesheet
from arnak_nb.text.catalogue import current_language

# The text is as wide as A4 allows, and paper of either size breaks its lines alike.
_PAPER = """
@page { margin: 10mm; }
* { box-sizing: border-box; }
body { max-width: 190mm; margin: 0 auto; background: #fff; font-size: 10.5pt; line-height: 1.3; }
@media screen { body { margin-block: 10mm; padding-inline: 8px; box-sizing: content-box; } }
h1 { margin: 0 0 0.4em; font-size: 1.7em; }
h2 { margin: 0.9em 0 0.3em; color: var(--ak-accent); font-size: 1.15em; break-after: avoid; }
p, ol, ul { margin: 0.3em 0; }
table { border-collapse: collapse; }
.ak-card, .ak-chip { print-color-adjust: exact; }
.soft { color: var(--ak-muted); }
.together { break-inside: avoid; }
.new-page { break-before: page; }
"""
_ICON_RULE = re.compile(r"^\.(ak-i-[\w-]+) \{ background-image.*\n", re.MULTILINE)


def page(title: str, body: str, css: str = "") -> str:
    """A whole document in the language spoken.

    Cards and icons work in it, as do the classes `soft`, `together` and `new-page`.
    """
    used = set(re.findall(r"ak-i-[\w-]+", body))
    art = _ICON_RULE.sub(lambda rule: rule[0] if rule[1] in used else "", stylesheet())
    head = [
        Markup('<meta charset="utf-8">'),
        Markup('<meta name="viewport" content="width=device-width, initial-scale=1">'),
        tag("title", title),
        style(art + _PAPER + css),
    ]
    parts = [tag("head", head), tag("body", body, "ak")]
    return f"<!doctype html>\n{tag('html', parts, lang=current_language())}\n"


def download_link(
    name: str, text: str, label: str, css: str = "ak-button", kind: str = "text/html"
) -> str:
    """A link that has the browser save the text, by default a page, under this file name."""
    address = f"data:{kind};charset=utf-8;base64," + b64encode(text.encode()).decode()
    return tag("a", label, css, href=address, download=name)
