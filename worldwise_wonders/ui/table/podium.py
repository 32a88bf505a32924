"""The players on their steps, with the winners in the middle under laurels."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import FRect
from pygame.typing import Point

from worldwise_wonders.matches.results import Standing
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.graphics import Graphics
from worldwise_wonders.ui.widgets.base import Drawing, Emblem, Label, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, columns

if TYPE_CHECKING:
    from PIL.Image import Image

_STEP_WIDTH, _LOWEST, _HIGHEST, _WREATH, _RAYS = 236, 104, 176, 176, 640
_FIRST = replace(theme.FIGURE, size=60, colour=theme.BRASS_DARK)


def laurels(graphics: Graphics, part: str, centre: Point, side: float) -> Widget:
    """`part` is "wreath" or "rays"."""
    rect, pixels = centred(centre, side, side), graphics.painter.px(side)

    def draw() -> "Image":
        from worldwise_wonders.art.decor.laurels import render_rays, render_wreath

        return render_wreath(pixels) if part == "wreath" else render_rays(pixels)

    return Drawing(
        rect,
        lambda painter, _: painter.picture(graphics.pictures.picture(part, (pixels, pixels), draw), rect),
    )


def podium(graphics: Graphics, rect: FRect, ranked: Sequence[Standing], risen: float) -> Iterator[Widget]:
    """`ranked` has the best first. The steps grow as `risen` goes from 0 to 1."""
    order = [*reversed(ranked[1::2]), *ranked[::2]]
    row = centred(rect.center, min(rect.w, _STEP_WIDTH * len(order)), rect.h)
    cells = columns(row, len(order), 6)
    scores = sorted({standing.score for standing in ranked})
    won = [cell for cell, standing in zip(cells, order, strict=True) if standing.won]
    yield laurels(
        graphics, "rays", (won[0].unionall(won).centerx, rect.bottom - _HIGHEST - _WREATH / 2), _RAYS
    )
    for standing, cell in zip(order, cells, strict=True):
        level = scores.index(standing.score) / (len(scores) - 1) if len(scores) > 1 else 1
        height = _LOWEST + (_HIGHEST - _LOWEST) * level * risen
        place = 1 + sum(other.score > standing.score for other in ranked)
        yield from _step(graphics, FRect(cell.x, cell.bottom - height, cell.w, height), standing, place)
    yield Panel(FRect(row.x - 22, row.bottom - 8, row.w + 44, 12), theme.BRASS_DARK, theme.BRASS, 5)


def _step(graphics: Graphics, rect: FRect, standing: Standing, place: int) -> Iterator[Widget]:
    if standing.won:
        centre = rect.centerx, rect.top - _WREATH * 0.46
        yield laurels(graphics, "wreath", centre, _WREATH)
        yield Panel(centred(centre, 94, 94), theme.IVORY, theme.BRASS_DARK, 47)
        yield Emblem(centred(centre, 84, 84), standing.seat.colour)
        yield Panel(rect, theme.IVORY, theme.BRASS, 10)
        styles = _FIRST, theme.HEADING.on_paper(), theme.NOTE.on_paper()
    else:
        yield Emblem(centred((rect.centerx, rect.top - 38), 62, 62), standing.seat.colour)
        yield Panel(rect, theme.PANEL, theme.PANEL_EDGE, 10)
        styles = theme.FIGURE.coloured(theme.BRASS), theme.NAME, theme.NOTE
    space = Space(rect.inflate(-16, -12).move(0, -3))
    detail, name = space.bottom(26, 0), space.bottom(34 if standing.won else 28, 0)
    for cell, text, style in zip(
        (space.rest, name, detail),
        (str(place), standing.seat.shown_name, standing.detail),
        styles,
        strict=True,
    ):
        yield Label(cell, text, style, "centre")
