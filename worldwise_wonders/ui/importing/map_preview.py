"""A preview of an imported map, for the user to check when its orientation or encoding is a guess."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from worldwise_wonders.content.code_pages import ENCODINGS
from worldwise_wonders.content.decks.import_reports import Choose, Preview, Subject
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.graphics import Graphics
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, fitted
from worldwise_wonders.words import tr

if TYPE_CHECKING:
    from PIL.Image import Image

_NAME = theme.NOTE.coloured(theme.INK)


class MapPreview:
    def __init__(self, graphics: Graphics, preview: Preview) -> None:
        self._graphics, self._preview = graphics, preview
        self.flipped = False
        self.encoding = preview.encoding

    @property
    def options(self) -> dict[str, str | None]:
        """What `new-deck` needs to make the deck that is shown."""
        options: dict[str, str | None] = {"previewed": None}
        if self.flipped:
            options["flip"] = None
        if self.encoding != self._preview.encoding:
            options["encoding"] = self.encoding
        return options

    def build(self, space: Space, ask: Callable[[Choose], object]) -> Iterator[Widget]:
        paper = space.left(440, 24)
        width, height = (max(side, 0.02) for side in self._preview.size)
        rect = fitted(paper.inflate(-28, -28), height / width)
        yield Panel(paper, theme.IVORY)
        yield Drawing(rect, lambda *_: self._draw(rect))
        yield from self._names(rect, paper)
        if self._preview.can_flip:
            yield Label(space.top(24, 2), tr("THE WAY UP"), theme.CAPTION)
            yield Label(
                space.top(56, 8), tr("A map that was made for a screen comes in upside down."), wrap=True
            )
            flip = partial(setattr, self, "flipped", not self.flipped)
            yield Button(space.top(theme.BUTTON_HEIGHT, 24), tr("Flip it"), key="flip", on_click=flip)
        if readings := self._preview.readings:
            yield Label(space.top(24, 2), tr("THE LETTERS"), theme.CAPTION)
            yield Label(space.top(84, 8), readings[self.encoding or ""], wrap=True)
            yield Button(
                space.top(theme.BUTTON_HEIGHT),
                tr("These are misspelt"),
                key="encoding",
                on_click=partial(ask, Choose(Subject.ENCODING, readings)),
            )

    def _names(self, rect: FRect, paper: FRect) -> Iterator[Widget]:
        """Labels for the largest places, as many as fit."""
        preview, taken = self._preview, list[FRect]()
        for name, (x, y) in preview.labels.items():
            if preview.encoding and self.encoding and not name.isascii():
                name = name.encode(preview.encoding, "replace").decode(self.encoding, "replace")
            down = y / preview.size[1]
            at = rect.x + rect.w * x / preview.size[0], rect.y + rect.h * (1 - down if self.flipped else down)
            box = centred(at, self._graphics.painter.text_width(name, _NAME) + 14, 24)
            if paper.contains(box) and box.inflate(24, 24).collidelist(taken) < 0:
                taken.append(box)
                yield Panel(box, theme.IVORY, None, 6)
                yield Label(box, name, _NAME, "centre")

    def _draw(self, rect: FRect) -> None:
        size = self._graphics.painter.px_size(rect.size)
        draw = partial(_picture, self._preview, size, self.flipped)
        self._graphics.painter.picture(
            self._graphics.pictures.picture((self, size, self.flipped), size, draw), rect
        )


def encoding_label(encoding: str) -> str:
    return ENCODINGS[encoding]() if encoding in ENCODINGS else encoding.upper()


def _picture(preview: Preview, size: tuple[int, int], flipped: bool) -> "Image":
    import shapely
    from PIL import ImageOps

    from worldwise_wonders.art.canvas import Canvas

    scale = [(pixels - 4) / side for pixels, side in zip(size, preview.size, strict=True)]
    shapes = shapely.transform(shapely.from_wkt(preview.outlines), lambda points: points * scale + 2)
    canvas = Canvas(size, theme.IVORY)
    for shape in shapes:
        canvas.fill(shape, theme.BRASS_LIGHT)
    for shape in shapes:
        canvas.stroke(shape.boundary, theme.BRASS_DARK, max(size) / 400)
    return ImageOps.flip(canvas.image) if flipped else canvas.image
