"""The rules on paper: the game's own rulebook, with what concerns the screen put into a table's words."""

from collections.abc import Mapping
from string import Template

from worldwise_wonders.art import style
from worldwise_wonders.art.printing.document import Box, Document
from worldwise_wonders.art.printing.typesetting import break_lines, draw_lines, line_height
from worldwise_wonders.art.text.layout import Span
from worldwise_wonders.paths import ASSETS

Chapters = dict[str, list[str]]

_REWORDINGS = {
    ": click it, or drag it to the pile": "",
    "click the deck to draw one": "draw one",
    "Click any seat to see that player's cards.": "You may ask to see the playing sides of anyone's cards.",
    ": click the button on your seat, or press its number": ", by saying “I question that”",
    "Click the die, then one of the spaces that light up.": "Roll the die, and move that many spaces.",
    " Click Fly, then the continent.": "",
}
_RULING = "Our ruling"
_MARGIN, _GUTTER, _BANNER = 13.0, 7.0, 20.0
_BODY, _HEADING, _LEADING = 9.0, 13.0, 1.32
_PARAGRAPH_GAP, _HEADING_ROOM, _RULING_INDENT = 1.6, 9.0, 3.0


def table_rules(game: str, facts: Mapping[str, object]) -> Chapters:
    """A chapter of `assets/printing` replaces the rulebook's of that name. New ones follow the first."""
    rulebook = (ASSETS / "rules" / f"{game}.md").read_text(encoding="utf-8")
    for on_screen, at_table in _REWORDINGS.items():
        rulebook = rulebook.replace(on_screen, at_table)
    rules = _chapters(rulebook)
    own = {
        heading: [Template(text).substitute(facts) for text in paragraphs]
        for heading, paragraphs in _chapters((ASSETS / "printing" / f"{game}.md").read_text("utf-8")).items()
    }
    first = next(iter(rules))
    added = {heading: body for heading, body in own.items() if heading not in rules}
    return {first: rules[first]} | added | rules | own


def add_rules(document: Document, chapters: Chapters) -> None:
    columns = _Columns(document)
    for heading, paragraphs in chapters.items():
        for number, text in enumerate(paragraphs):
            indent = _RULING_INDENT if text.startswith(_RULING) else 0
            lines = break_lines(_spans(text), _BODY, columns.width - indent)
            height = len(lines) * line_height(_BODY, _LEADING)
            box = columns.take(height + _PARAGRAPH_GAP + (0 if number else _HEADING_ROOM))
            top = box.y
            if not number:
                top += _HEADING_ROOM
                document.text((box.x, top - 2.8), heading, style.SERIF_BOLD, _HEADING, style.TABLE)
                document.line([(box.x, top - 1.2), (box.right, top - 1.2)], style.BRASS, 0.25)
            if indent:
                document.fill(Box(box.x, top + 0.5, 0.7, height - 1), style.BRASS)
            draw_lines(document, lines, (box.x + indent, top), _BODY, _LEADING)


def _chapters(markdown: str) -> Chapters:
    texts = (text.strip().split("\n\n") for text in markdown.split("\n## ")[1:])
    return {heading: [" ".join(text.split()) for text in body] for heading, *body in texts}


def _spans(text: str) -> list[Span]:
    """A few words before a colon are a paragraph's label."""
    label, colon, rest = text.partition(": ")
    if colon and len(label.split()) <= 3:
        return [Span(f"{label}:", style.SANS_BOLD), Span(rest)]
    return [Span(text)]


class _Columns:
    """Hands out room from the top of two columns, and starts pages as they are needed."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._room = document.new_page("Rules").inset(_MARGIN)
        self.width = (self._room.width - _GUTTER) / 2
        banner = self._room._replace(height=_BANNER)
        document.fill(banner, style.TABLE)
        document.frame(banner.inset(1.6), style.BRASS, 0.3)
        size = document.fitting_size(document.title, style.SERIF_BOLD, 30, banner.width - 16)
        document.centred(banner.middle, document.title, style.SERIF_BOLD, size, style.BRASS_LIGHT)
        self._column = 0
        self._top = self._y = banner.bottom + 2

    def take(self, height: float) -> Box:
        if self._y + height > self._room.bottom:
            self._column = 1 - self._column
            if self._column == 0:
                self._document.new_page()
                self._top = self._room.y
            self._y = self._top
        box = Box(self._room.x + self._column * (self.width + _GUTTER), self._y, self.width, height)
        self._y = box.bottom
        return box
