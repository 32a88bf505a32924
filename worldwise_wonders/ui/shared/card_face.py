"""The parts of a question card that take no input: its picture, and what is shown after the answer."""

from collections.abc import Callable, Hashable, Iterator
from pathlib import Path

from PIL import Image, ImageOps
from pygame import FRect, Surface

from worldwise_wonders.art.pictures import changed_at, picture_or_stand_in, render_picture
from worldwise_wonders.art.world.answer_map import render_answer_map, render_site_map
from worldwise_wonders.content.questions.asking import Posed
from worldwise_wonders.content.questions.card_reader import STAND_IN_PICTURE
from worldwise_wonders.content.questions.cards import Card, Photo
from worldwise_wonders.content.questions.picture_check import PictureError, open_photo
from worldwise_wonders.storage.table import Reply
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.graphics import Graphics
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.answer_form import choice_rows
from worldwise_wonders.ui.widgets.base import Drawing, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.frames import sheet
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.words import tr, translated

_BODY = theme.BODY.on_paper()


def poster_size(area: FRect) -> tuple[float, float]:
    width = sheet(area)[1].rest.w * 0.47
    return width, width * 0.75


def load_poster(graphics: Graphics, path: Path, size: tuple[float, float]) -> Surface | None:
    """Start drawing the poster off the main thread. Returns it once it is ready."""
    pixels = graphics.painter.px_size(size)
    key = "poster", path, changed_at(path), pixels
    return graphics.pictures.picture(key, pixels, lambda: picture_or_stand_in(path, pixels))


def poster(graphics: Graphics, path: Path, rect: FRect) -> Widget:
    def paint(painter: Painter, look: Look) -> None:
        picture = load_poster(graphics, path, rect.size)
        if picture is None:
            painter.bar(rect, theme.PARCHMENT)
        painter.picture(picture, rect)
        painter.border(rect, theme.BRASS_DARK)

    return Drawing(rect, paint)


def photograph(graphics: Graphics, photo: Photo, rect: FRect) -> Iterator[Widget]:
    """The whole photograph, never cropped, with its credit beside it."""
    row = Space(rect)
    frame = row.left(min(rect.w * 0.55, rect.h * 1.5), 14)
    size = graphics.painter.px_size(frame.size)

    def draw() -> Image.Image:
        try:
            return ImageOps.contain(open_photo(photo.file, max(size)), size)
        except PictureError:
            return render_picture(STAND_IN_PICTURE, size)

    def paint(painter: Painter, look: Look) -> None:
        if picture := graphics.pictures.picture(("photo", photo.file, size), size, draw):
            painter.blit(picture, frame.midright, "midright")

    yield Drawing(frame, paint)
    credit = tr("Photograph: {credit}", credit=translated("photograph", photo.credit))
    yield Label(
        row.rest, f"{credit}\n{translated('photograph', photo.licence)}", theme.NOTE.on_paper(), wrap=True
    )


def answer_map(graphics: Graphics, card: Card, answered: str | None, rect: FRect, player: str = "") -> Widget:
    """`answered` is the country that `player` gave."""
    key = "answer_map", card, answered, player
    return _map(graphics, key, rect, lambda size: render_answer_map(card, answered, size, player))


def site_map(graphics: Graphics, card: Card, rect: FRect) -> Widget:
    """Beside the answer to any question but the first. It marks the wonder, and no country."""
    return _map(graphics, ("site_map", card), rect, lambda size: render_site_map(card, size))


def _map(
    graphics: Graphics, key: Hashable, rect: FRect, render: Callable[[tuple[int, int]], Image.Image]
) -> Widget:
    size = graphics.painter.px_size(rect.size)

    def paint(painter: Painter, look: Look) -> None:
        picture = graphics.pictures.picture(key, size, lambda: render(size))
        if picture is None:
            painter.bar(rect, theme.SEA)
        painter.picture(picture, rect)
        painter.border(rect, theme.BRASS_DARK)

    return Drawing(rect, paint)


def remark(graphics: Graphics, text: str, space: Space) -> Iterator[Widget]:
    """A line above the verdict, with the player's answer or the judge's comment on it."""
    style = _BODY.coloured(theme.INK_SOFT)
    height = min(60, graphics.painter.text_height(text, style, space.rest.w))
    yield Label(space.bottom(height, 8), text, style, wrap=True)


def revealed_country(
    graphics: Graphics, posed: Posed, reply: Reply, space: Space, player: str = ""
) -> Iterator[Widget]:
    """Rule B6: all the right countries, the card's information, and a map."""
    assert posed.card
    yield Label(space.top(42, 2), posed.answer, theme.TITLE.coloured(theme.RIGHT))
    height = min(150, graphics.painter.text_height(posed.note, _BODY, space.rest.w))
    yield Label(space.top(height, 12), posed.note, _BODY, wrap=True)
    yield answer_map(
        graphics, posed.card, None if reply.right else reply.country, space.rest.inflate(-4, -4), player
    )


def revealed_choices(graphics: Graphics, posed: Posed, reply: Reply, space: Space) -> Iterator[Widget]:
    """Rule B7: the right choice in bold, and any footnote under a dotted line."""
    star = "*" if posed.starred else ""
    for index, (text, rect) in enumerate(
        zip(posed.choices, choice_rows(space, len(posed.choices)), strict=True)
    ):
        right, given = index == posed.right_choice, index == reply.choice
        fill = theme.RIGHT_TINT if right else theme.WRONG_TINT if given else theme.IVORY
        yield Panel(rect, fill, theme.RIGHT if right else theme.WRONG if given else theme.PAPER.edge, 10)
        row = Space(rect.inflate(-24, -4))
        mark = theme.FIGURE.coloured(theme.RIGHT if right else theme.WRONG)
        yield Label(row.right(34), "✓" if right else "✗" if given else "", mark, "centre")
        style = theme.LEAD.on_paper() if right else theme.CHOICE.coloured(theme.INK_SOFT)
        yield Label(row.rest, f"{index + 1}.  {text}{star if right else ''}", style, wrap=True)
    if posed.note:
        line = space.top(12, 6)

        def dotted(painter: Painter, look: Look) -> None:
            for x in range(0, int(line.w), 9):
                painter.box(FRect(line.x + x, line.centery, 3, 3), theme.INK_SOFT, radius=2)

        yield Drawing(line, dotted)
        note = f"{star} {posed.note}".strip()
        height = min(space.rest.h, graphics.painter.text_height(note, _BODY, space.rest.w))
        yield Label(space.top(height), note, _BODY, wrap=True)
