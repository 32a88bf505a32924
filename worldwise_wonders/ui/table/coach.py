"""The owl's speech bubble, and the arrow at the thing to click."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from worldwise_wonders.art.decor.owl import render_owl
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.graphics import Graphics
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.read_aloud import repeat_button
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.words import tr

_PADDING, _OWL, _STOP, _NEXT = 14, 80, 76, 116
_LEAST_WIDTH_BESIDE_OWL = 380
_WORDS = theme.CHOICE.on_paper()
_NUDGE_SECONDS, _NUDGES = 1.8, 3
# One side of the arrow and of its dark edge. Each corner is how far back from the tip, and how far aside.
_ARROW = ((0, 0), (26, 22), (26, 9), (48, 9))
_ARROW_EDGE = ((-3.5, 0), (28.5, 27.5), (28.5, 11.5), (50.5, 11.5))


@dataclass(frozen=True)
class Tip:
    """`target` is the key of the widget pointed at; one that ends in ":" means all whose keys start so.

    With `then`, the bubble has a Next button, and the target is only there to be looked at.
    """

    text: str
    target: str = ""
    then: Callable[[], object] | None = None
    takes_focus: bool = True

    def aims_at(self, key: str) -> bool:
        return key.startswith(self.target) if self.target.endswith(":") else bool(key) and key == self.target


def owl(graphics: Graphics, rect: FRect) -> Widget:
    return Drawing(rect, lambda painter, _: painter.picture(_order_owl(graphics, rect.w), rect))


def _order_owl(graphics: Graphics, width: float) -> Surface | None:
    side = graphics.painter.px(width)
    return graphics.pictures.picture(("owl", width), (side, side), lambda: render_owl(side))


class Coach:
    def __init__(self, screen: Screen, stop: Callable[[], object], read_aloud: Callable[[], object]) -> None:
        self._screen, self._stop, self._read_aloud = screen, stop, read_aloud
        self._said: Hashable = None
        self._nudge = screen.clock.tween(0)
        _order_owl(screen, _OWL)  # Ordered first, as the board and the cards take far longer.

    def build(self, tip: Tip, progress: float, home: FRect, aimed: Sequence[Widget]) -> Iterator[Widget]:
        """The bubble goes at the bottom of `home`. `aimed` are the widgets to point at."""
        screen = self._screen
        if self._said != (said := (screen.nav.top, tip.text, tip.target, bool(aimed))):
            self._said, self._nudge = said, screen.clock.tween(_NUDGE_SECONDS)
            if tip.takes_focus and (tip.then or aimed):
                screen.nav.top.focus = "coach:next" if tip.then else aimed[0].key
        bubble = self._fitted(tip, home)
        yield from self._bubble(tip, progress, bubble)
        if aimed:
            target = aimed[0].rect.unionall([widget.rect for widget in aimed])
            yield Drawing(target, partial(self._draw_pointer, target, tip, bubble))
        if len(aimed) == 1 and not tip.then:
            # Enter does what the owl points at, even before the keyboard's focus is shown.
            yield Widget(
                FRect(aimed[0].rect.midtop, (0, 0)),
                key="coach:enter",
                focusable=False,
                shortcut=pygame.K_RETURN,
                on_click=aimed[0].on_click,
            )

    def _fitted(self, tip: Tip, home: FRect) -> FRect:
        if _is_upright(home):
            return home
        width = home.w - 2 * _PADDING - _OWL - _STOP - 28 - (_NEXT + 10 if tip.then else 0)
        height = min(
            home.h, max(_OWL, self._screen.painter.text_height(tip.text, _WORDS, width)) + 2 * _PADDING
        )
        return FRect(home.x, home.bottom - height, home.w, height)

    def _bubble(self, tip: Tip, progress: float, rect: FRect) -> Iterator[Widget]:
        yield Drawing(rect, lambda painter, _: painter.shadow(rect, 16))
        yield Panel(rect, theme.BRASS, theme.BRASS_DARK, 20, key="coach", focusable=False)
        yield Panel(rect.inflate(-8, -8), theme.WHITE, None, 16)
        space, upright = Space(rect.inflate(-2 * _PADDING, -2 * _PADDING)), _is_upright(rect)
        perch = space.top(_OWL, 2) if upright else space.left(_OWL, 18)
        yield owl(self._screen, centred(perch.center, _OWL, _OWL))
        wing = centred((perch.centerx + _OWL * 0.46, perch.centery + _OWL * 0.36), 34, 34)
        yield repeat_button(self._screen, wing, theme.PAPER, self._read_aloud, "coach:repeat")
        controls = Space(space.bottom(theme.BUTTON_HEIGHT, 4)) if upright else space
        corner = controls.left(_STOP, 10) if upright else controls.right(_STOP, 10)
        if tip.then:
            yield Button(
                centred(controls.right(_NEXT, 10).center, _NEXT, theme.BUTTON_HEIGHT),
                tr("Next  →"),
                theme.PRIMARY,
                key="coach:next",
                shortcut=pygame.K_RETURN,
                on_click=tip.then,
            )
        yield Label(space.rest, tip.text, _WORDS, "centre" if upright else "left", wrap=True)
        stop = Space(centred(corner.center, _STOP, theme.BUTTON_HEIGHT))
        track = stop.bottom(7, 6)
        yield Button(stop.rest, tr("Stop"), theme.PAPER, theme.NOTE, key="coach:stop", on_click=self._stop)
        yield Panel(track, theme.PARCHMENT, None, 3)
        yield Panel(FRect(track.topleft, (max(7, track.w * progress), 7)), theme.RIGHT, None, 3)

    def _draw_pointer(self, target: FRect, tip: Tip, bubble: FRect, painter: Painter, look: Look) -> None:
        if not tip.then:
            # A space on the board is round; everything else has corners.
            radius = target.w if abs(target.w - target.h) < 1 else theme.RADIUS + 4
            painter.ring(target.inflate(16, 16), theme.INK, radius + 1, 7)
            painter.ring(target.inflate(13, 13), theme.LIT, radius, 4)
        crowded = target.top < painter.area.h * 0.3 or bubble.collidepoint(target.centerx, target.top - 50)
        from_below = crowded or tip.target.endswith(":") or tip.target == "answer"  # A clue is above it.
        point, back = (target.midbottom, Vector2(0, 1)) if from_below else (target.midtop, Vector2(0, -1))
        if tip.target.startswith("choice:"):
            # From above or below, the arrow would seem to point at another choice.
            point, back = target.midleft, Vector2(-1, 0)
        across = back.rotate(90)
        start = point + back * (13 + 12 * abs(math.sin(self._nudge.share * _NUDGES * math.pi)))
        for outline, colour in ((_ARROW_EDGE, theme.INK), (_ARROW, theme.LIT)):
            corners = [*outline, *((along, -side) for along, side in reversed(outline))]
            painter.polygon([start + back * along + across * side for along, side in corners], colour, colour)


def _is_upright(rect: FRect) -> bool:
    return rect.w < _LEAST_WIDTH_BESIDE_OWL
