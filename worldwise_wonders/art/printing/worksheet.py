"""What a blank map and a quiz on paper share: a heading, and room that runs on from page to page."""

from worldwise_wonders.art import style
from worldwise_wonders.art.printing.document import Box, Document
from worldwise_wonders.words import tr

MARGIN = 13.0


class Worksheet:
    """Starts a page. A sheet for pupils has a line for a name, and an answer key says that it is one."""

    def __init__(self, document: Document, *, is_key: bool, landscape: bool = False) -> None:
        self.document, self.is_key, self._landscape = document, is_key, landscape
        self.first_page = document.pdf.page + 1
        self.rest = room = document.new_page(tr("Answer key") if is_key else document.title, landscape).inset(
            MARGIN
        )
        size = document.fitting_size(document.title, style.SERIF_BOLD, 20, room.width - 84)
        document.text((room.x, room.y + 6), document.title, style.SERIF_BOLD, size, style.BLACK)
        label, face = (tr("Answer key"), style.SANS_BOLD) if is_key else (tr("Name:"), style.SANS)
        width = document.width_of(label, face, 11)
        document.text((room.right - (width if is_key else 78), room.y + 6), label, face, 11, style.BLACK)
        if not is_key:
            document.line([(room.right - 76 + width, room.y + 6.6), (room.right, room.y + 6.6)], style.BLACK)
        document.line([(room.x, room.y + 10), (room.right, room.y + 10)], style.BLACK, 0.4)
        self.take(13)

    def make_room(self, height: float) -> None:
        """Starts a new page if this one lacks the room."""
        if height > self.rest.height + 0.01:
            self.rest = self.document.new_page(landscape=self._landscape).inset(MARGIN)

    def take(self, height: float) -> Box:
        self.make_room(height)
        box = self.rest._replace(height=height)
        self.rest = self.rest._replace(y=box.bottom, height=self.rest.height - height)
        return box

    def say(self, text: str) -> None:
        box = self.take(7)
        size = self.document.fitting_size(text, style.SANS, 10, box.width)
        self.document.text((box.x, box.y + 3.5), text, style.SANS, size, style.BLACK)

    def finish(self) -> None:
        if self.is_key:
            self.document.notes.append(
                tr("The answer key begins on page {page}. Keep it from the class.", page=self.first_page)
            )
