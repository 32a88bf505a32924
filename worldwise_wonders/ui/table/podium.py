"""The players on their steps, with the winners in the middle under laurels."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import FRect
from pygame.typing import Point

from worldwise_wonders.matches.results import Result, Standing, place_among
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.graphics import Graphics
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.widgets.base import Drawing, Label, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, columns
from worldwise_wonders.words import trn

if TYPE_CHECKING:
    from PIL.Image import Image

STEP_WIDTH = 236
_LOWEST, _HIGHEST, _WREATH, _RAYS = 100, 160, 196, 640
_WINNER, _OTHERS = 136, 112  # The sides of their portraits.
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


def podium(
    graphics: Graphics, rect: FRect, result: Result, evening: Sequence[int], risen: float
) -> Iterator[Widget]:
    """Each step has the player's award under it, and any `evening` wins. `risen` goes from 0 to 1."""
    standings = result.standings
    ranked = sorted(range(len(standings)), key=lambda seat: -standings[seat].score)
    order = [*reversed(ranked[1::2]), *ranked[::2]]
    space = Space(centred(rect.center, min(rect.w, STEP_WIDTH * len(order)), rect.h))
    wins = columns(space.bottom(30, 2), len(order), 6) if evening else []
    awards, row = columns(space.bottom(84, 14), len(order), 6), space.rest
    cells = columns(row, len(order), 6)
    scores = sorted({standing.score for standing in standings})
    won = [cell for cell, seat in zip(cells, order, strict=True) if standings[seat].won]
    yield laurels(
        graphics, "rays", (won[0].unionall(won).centerx, row.bottom - _HIGHEST - _WREATH / 2), _RAYS
    )
    for seat, cell, plaque in zip(order, cells, awards, strict=True):
        standing = standings[seat]
        level = scores.index(standing.score) / (len(scores) - 1) if len(scores) > 1 else 1
        height = _LOWEST + (_HIGHEST - _LOWEST) * level * risen
        place = place_among(standing.score, (other.score for other in standings))
        yield from _step(graphics, FRect(cell.x, cell.bottom - height, cell.w, height), standing, place)
        if award := result.awards.get(seat):
            yield Panel(plaque, theme.GLASS, theme.BRASS_DARK)
            lines = Space(plaque.inflate(-12, -14))
            yield Label(lines.top(24, 0), award.title, theme.STRONG.coloured(theme.BRASS_LIGHT), "centre")
            yield Label(lines.rest, award.deed, theme.NOTE.coloured(theme.IVORY), "centre", wrap=True)
    for seat, cell in zip(order, wins, strict=False):
        text = trn("★ {count} win so far", "★ {count} wins so far", evening[seat])
        yield Label(cell, text, theme.STRONG if evening[seat] else theme.NOTE, "centre")
    yield Panel(FRect(row.x - 22, row.bottom - 8, row.w + 44, 12), theme.BRASS_DARK, theme.BRASS, 5)


def _step(graphics: Graphics, rect: FRect, standing: Standing, place: int) -> Iterator[Widget]:
    side = _WINNER if standing.won else _OTHERS
    figure = centred((rect.centerx, rect.top - side * 0.47), side, side)
    if standing.won:
        yield laurels(graphics, "wreath", (rect.centerx, rect.top - _WREATH * 0.44), _WREATH)
        yield Panel(rect, theme.IVORY, theme.BRASS, 10)
        styles = _FIRST, theme.HEADING.on_paper(), theme.NOTE.on_paper()
    else:
        yield Panel(rect, theme.PANEL, theme.PANEL_EDGE, 10)
        styles = theme.FIGURE.coloured(theme.BRASS), theme.NAME, theme.NOTE
    yield portrait(graphics, figure, standing.seat, "cheer" if standing.won else "calm")
    space = Space(rect.inflate(-16, -12).move(0, -3))
    detail, name = space.bottom(26, 0), space.bottom(34 if standing.won else 28, 0)
    for cell, text, style in zip(
        (space.rest, name, detail),
        (str(place), standing.seat.shown_name, standing.detail),
        styles,
        strict=True,
    ):
        yield Label(cell, text, style, "centre")
