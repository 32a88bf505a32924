"""M4 on the screen: the card flies to its place and turns into its shape, and each border scores in turn."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Vector2

from worldwise_wonders.art.mapmaker.sheet import Inking
from worldwise_wonders.art.mapmaker.washes import Patch, wash
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.matches.mapmaker.narration import borders_told, rulings_told
from worldwise_wonders.rules.mapmaker.moves import Finding, Landed
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Tween, lerp
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.mapmaker.sheet_view import SheetView
from worldwise_wonders.ui.shared.card_art import CardArt
from worldwise_wonders.ui.shell.scene import Screen

_STEP_SECONDS, _ALL_STEPS_SECONDS, _LOOK_SECONDS = 0.45, 3.0, 1.2
_LETTERS_A_SECOND = 25
_LANDED_WIDTH = 76  # Of the card, as it touches down.


class Landing:
    """It starts once the map with the new place has been drawn. `on_finding` is called as each is shown."""

    def __init__(
        self,
        screen: Screen,
        sheet: SheetView,
        event: Landed,
        deck: Deck,
        after: Inking,
        on_finding: Callable[[Finding], object],
    ) -> None:
        self._screen, self._sheet, self.event, self.after = screen, sheet, event, after
        self._on_finding = on_finding
        # The map shows the borders, but a ruling has to be read.
        ruling = next(iter(rulings_told(event, deck)), "")
        self.words = ruling or borders_told(event, deck)
        self._look_seconds = _LOOK_SECONDS + len(ruling) / _LETTERS_A_SECOND
        self._skips = 0
        self._flight: Tween | None = None
        self._inking = screen.clock.timer(0)
        self._steps: list[Tween] = []
        self._look: Tween | None = None
        self._spot = 0.0, 0.0
        self.told = 0  # How many findings have been shown.
        sheet.show_all()

    @property
    def is_down(self) -> bool:
        return self._flight is not None and self._inking.done

    @property
    def is_told(self) -> bool:
        return self._look is not None

    @property
    def is_over(self) -> bool:
        is_heard = not self._screen.voice.speaking or self._skips != self._screen.clock.skips
        return self._look is not None and self._look.done and is_heard

    @property
    def shares(self) -> list[float]:
        return [step.eased for step in self._steps] or [0] * len(self.event.findings)

    def update(self, speed: float) -> None:
        if self._flight is None:
            self._start_when_drawn()
        if self.is_down:
            self._sheet.inking = self.after
            while self.told < len(self._steps) and self._steps[self.told].share:
                self._on_finding(self.event.findings[self.told])
                self.told += 1
            if self._look is None and all(step.done for step in self._steps):
                clock = self._screen.clock
                self._look, self._skips = clock.pause(self._look_seconds / speed), clock.skips

    def draw_shape(self, painter: Painter) -> None:
        """It grows, or shrinks, from the size that it had on the card."""
        made = self._sheet.patch("landing" + self.event.card, self._wash) if self._flight else None
        if made is None or not (share := self._inking.eased) or (self.is_down and self._sheet.is_ready):
            return
        picture, corner = made
        box = FRect(corner, Vector2(picture.size) / painter.scale)
        scale = lerp(min(4, 0.8 * _LANDED_WIDTH / max(box.size)), 1, share)
        centre = self._sheet.of_plane(self._spot).lerp(box.center, share)
        painter.blit(pygame.transform.scale_by(picture, scale) if share < 1 else picture, centre)

    def draw_card(self, painter: Painter, art: CardArt, start: FRect) -> None:
        if self._flight is None or not self._flight.share:
            art.draw(self.event.card, "playing", start)
        elif not self.is_down and (picture := art.surface(self.event.card, "playing", start.w)):
            share = self._flight.eased
            arc = 4 * share * (1 - share)
            centre = Vector2(start.center).lerp(self._sheet.of_plane(self._spot), share) - (0, 50 * arc)
            turned = pygame.transform.rotozoom(picture, -10 * arc, lerp(1, _LANDED_WIDTH / start.w, share))
            painter.blit(turned, centre, opacity=1 - self._inking.eased)

    @property
    def _wash(self) -> Callable[..., Patch]:
        return partial(wash, place=self.event.card, colours=dict(self.after.places))

    def _start_when_drawn(self) -> None:
        sheet, clock, count = self._sheet, self._screen.clock, len(self.event.findings)
        after = sheet.ordered(self.after, sheet.view)
        shape = sheet.patch("landing" + self.event.card, self._wash)
        if after and after.view == sheet.view and shape:
            self._spot = after.view.to_plane(after.finder.ground.spot(self.event.card))
            self._flight, self._inking = clock.tween(theme.SLOW), clock.tween(theme.SLOW, theme.SLOW)
            gap = min(_STEP_SECONDS, _ALL_STEPS_SECONDS / max(count, 1))
            self._steps = [clock.tween(theme.EASY, 2 * theme.SLOW + gap * (at + 0.5)) for at in range(count)]
            self._screen.sounds.play("card")
