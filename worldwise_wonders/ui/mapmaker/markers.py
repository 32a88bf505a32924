"""What is laid over the map: the marks and calls, the ring for a Child, and the verdict on a card."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Vector2

from worldwise_wonders.art.mapmaker.washes import GOLD, lit_border
from worldwise_wonders.matches.mapmaker.narration import signed
from worldwise_wonders.rules.mapmaker.moves import Finding, Landed, Verdict
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.mapmaker.sheet_view import SheetView
from worldwise_wonders.ui.widgets.layout import centred

_FILLS = {Verdict.RIGHT: theme.RIGHT, Verdict.WRONG: theme.WRONG, Verdict.MISSED: theme.WHITE}
_PIN, _BADGE = 20, 28


def draw_mark(painter: Painter, sheet: SheetView, place: str, seat: Seat) -> None:
    if pin := sheet.pin_of(place):
        sheet.draw_halo(place, theme.PLAYER_COLOURS[seat.colour])
        painter.box(centred(pin, _PIN + 4, _PIN + 4), theme.WHITE, theme.INK, radius=_PIN / 2 + 2)
        painter.emblem(seat.colour, pin, _PIN)


def draw_badge(painter: Painter, finding: Finding, centre: Vector2, side: float = _BADGE) -> None:
    is_missed = finding.verdict is Verdict.MISSED
    rect, ink = centred(centre, side, side), theme.INK if is_missed else theme.WHITE
    painter.box(rect, _FILLS.get(finding.verdict, theme.INK_SOFT), ink, radius=side / 2, edge_width=1.5)
    style = replace(theme.STRONG, size=side * 0.52, colour=ink)
    painter.text("!" if is_missed else signed(finding.points), style, rect, "centre")


def draw_verdict(
    painter: Painter,
    sheet: SheetView,
    landed: Landed,
    seats: Sequence[Seat],
    shares: Sequence[float] | None = None,
) -> None:
    """`shares` say how far each finding has been shown. Until then, it is still a mark."""
    shown = list(zip(landed.findings, shares or [1] * len(landed.findings), strict=True))
    for finding, share in shown:
        if finding.touches:
            colour = GOLD if finding.points else theme.WHITE
            lit = partial(lit_border, one=landed.card, other=finding.place, colour=colour)
            sheet.draw_patch(("border", landed.card, finding.place, colour), lit, share)
        elif share and finding.verdict is not Verdict.CLOSE:
            sheet.draw_halo(finding.place, theme.WRONG, share)
    taken: list[Vector2] = []
    for finding, share in shown:
        if not share and finding.verdict is not Verdict.MISSED:
            draw_mark(painter, sheet, finding.place, seats[finding.seat])
        elif share and (pin := sheet.pin_of(finding.place)):
            taken.append(pin := _clear_of(pin, taken))
            if finding.seat != landed.seat:
                rim, colour = (
                    centred(pin, _BADGE + 7, _BADGE + 7),
                    theme.PLAYER_COLOURS[seats[finding.seat].colour],
                )
                painter.box(rim, colour, theme.INK, radius=rim.w / 2)
            draw_badge(painter, finding, pin, round(_BADGE * (1.6 - 0.6 * share)))


def _clear_of(pin: Vector2, taken: Sequence[Vector2]) -> Vector2:
    tries = (pin + Vector2(0, -away).rotate(turn) for away in (0, 12, 24, 36) for turn in range(0, 360, 45))
    return next((at for at in tries if all(at.distance_to(other) > _BADGE for other in taken)), pin)
