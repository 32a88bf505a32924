"""The window, its stack of scenes, and a loop that sleeps while nothing moves."""

import os
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any

import pygame
from pygame import Event, FRect, Rect

from worldwise_wonders.art.text.fonts import no_font_warning
from worldwise_wonders.content.map_cache import forget_maps
from worldwise_wonders.errors import UserError
from worldwise_wonders.paths import ASSETS
from worldwise_wonders.storage.files import StorageError
from worldwise_wonders.storage.settings import Settings, load_settings, store_settings
from worldwise_wonders.storage.upkeep import bring_back_all
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Clock
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import PictureLoader
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.backdrop import Backdrop
from worldwise_wonders.ui.shell.controls import Controls
from worldwise_wonders.ui.shell.desktop import FullScreen, first_size, least_size
from worldwise_wonders.ui.shell.keys import HeldKeys, Keystroke
from worldwise_wonders.ui.shell.notices import Notices
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.shell.sounds import Sounds
from worldwise_wonders.ui.widgets.base import Widget
from worldwise_wonders.ui.widgets.text_field import TextField

_CACHED_SCREENS = 6
_HINT_SECONDS = 0.5
_INPUT = {
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.TEXTEDITING,
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWLEAVE,
}
_NEW_PIXELS = {pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED}
_SDL_HINTS = {
    # Or Windows stretches a low-resolution picture on a high-density screen.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # Or Windows shows no list of candidates for an input method.
    "SDL_IME_SHOW_UI": "1",
    # A Mac marks the click itself, which is right even if Control went down in another window.
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
}
_NO_DISPLAY = (
    "There is no display to open the game on. These commands need none: "
    "adjacency, build, cards, neighbours, new-deck, print, simulate."
)


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UserError(_NO_DISPLAY) from error
    # With no display SDL falls back, unasked, to a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise UserError(_NO_DISPLAY)
    if driver == "x11":
        # All drawing is done in memory. Passing it through OpenGL would only cost time and 100 MB.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.set_allow_screensaver(True)
    desktops = pygame.display.get_desktop_sizes()
    size = size or first_size(desktops[0])
    window = pygame.Window("WorldWise Wonders", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = least_size(desktops)
    window.set_icon(pygame.image.load(ASSETS / "icon.png"))
    return window


def _without_passing_motion(events: list[Event]) -> list[Event]:
    """A mouse can report a dozen positions in one frame, of which only the last matters."""
    return [
        event
        for event, following in zip_longest(events, events[1:])
        if not (following and event.type == following.type == pygame.MOUSEMOTION)
    ]


class App:
    def __init__(self, window: pygame.Window, time_source: Callable[[], float] = time.monotonic) -> None:
        self.window = window
        self._full_screen = FullScreen(window)
        self.clock = Clock(time_source)
        self.pictures = PictureLoader()
        self.controls = Controls(self.clock)
        self.painter = Painter(window.get_surface())
        self.scenes: list[Scene] = []
        self._on_screen: list[Widget] = []
        self.running = True
        self._warned_of_fonts = False
        self._quit_question: Scene | None = None
        self.sounds = Sounds()
        self.notices = Notices()
        self.autosave = Autosave(self.notices)
        self.settings = Settings()
        self._own_settings: dict[str, Any] = {}  # The table's values of those that are borrowed.
        for news in bring_back_all():
            self.notices.add(news)
        try:
            self._use(load_settings())
        except StorageError as error:
            self._use(Settings())
            self.notices.add(str(error))
        self._backdrop = Backdrop(self)
        self._entrance = self.clock.tween(0)
        self._held_keys = HeldKeys()
        self._hand_cursor = False
        self._dropped: list[Path] = []
        self._hint_for, self._hint_wait = "", self.clock.timer(0)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._show([*self.scenes, scene])
        self._entrance = self.clock.tween(theme.EASY)

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self._show(self.scenes[:-1])

    def replace(self, scene: Scene) -> None:
        self.pop()
        self.push(scene)

    def go_to(self, scene: Scene | None) -> None:
        """Leave everything but the first scene, and show `scene` over that."""
        self._show([self.scenes[0], scene] if scene else self.scenes[:1])

    def quit(self) -> None:
        """Asks first if anything would be lost."""
        from worldwise_wonders.ui.widgets.dialogs import Confirm

        stop = partial(setattr, self, "running", False)
        if not (trouble := self.autosave.check_all()):
            stop()
        elif self._quit_question not in self.scenes:  # One click on the window's cross sends two events.
            self._quit_question = Confirm(
                self, "Quit without saving?", trouble, "Quit", stop, "Stay", loses=True
            )
            self.push(self._quit_question)

    def change_settings(self, **changes: Any) -> None:
        """They are in force at once, even if they cannot be stored."""
        self._own_settings = {name: own for name, own in self._own_settings.items() if name not in changes}
        self._use(replace(self.settings, **changes))
        self.autosave.store("Your settings are not being stored.", partial(store_settings, **changes))

    def borrow_settings(self, **borrowed: Any) -> None:
        """In force, and never stored, until the next call or the return to the first scene."""
        own = replace(self.settings, **self._own_settings)
        self._own_settings = {name: getattr(own, name) for name in borrowed}
        self._use(replace(own, **borrowed))

    def widgets(self) -> list[Widget]:
        return [*self.scene.build(self.painter.area), *self.notices.build(self.painter)]

    def close(self) -> None:
        self.autosave.close()
        self.pictures.close()
        self.window.destroy()

    @property
    def moving(self) -> bool:
        return self.clock.busy or self.painter.put_off_work

    def frame(self, events: list[Event]) -> None:
        self.work(events)
        self.window.flip()

    def work(self, events: list[Event]) -> None:
        started = time.perf_counter()
        self.clock.tick()
        self._follow_window()
        for event in self._held_keys.without_false_repeats(_without_passing_motion(events)):
            self._handle(event)
        self._follow_window()
        scene = None
        while scene is not self.scene:
            scene = self.scene
            scene.update()
        self.painter.begin_frame(started)
        if self._backdrop.draw():
            self._draw()
            self.painter.compositor.show()
        else:
            self.painter.put_off_work = True
        if self.painter.missing_letters and not self._warned_of_fonts:
            self.notices.add(no_font_warning(self.painter.missing_letters))
            self._warned_of_fonts = self.painter.put_off_work = True

    def _use(self, settings: Settings) -> None:
        self._full_screen.switch(settings.full_screen)
        self.settings = settings
        self.clock.speed, self.clock.reduced_motion = settings.animation_speed, settings.reduced_motion
        self.sounds.volume = settings.volume / 100

    def _show(self, scenes: list[Scene]) -> None:
        uncovered = scenes[-1] in self.scenes[:-1]
        for gone in set(self.scenes) - set(scenes):
            self.pictures.drop(gone)
        self.scenes, self._on_screen = scenes, []
        if len(scenes) == 1:
            self.borrow_settings()
            if uncovered:
                forget_maps()
        self.controls.release()
        if uncovered:
            self.scene.shown()

    def _follow_window(self) -> None:
        screen = self.window.get_surface()
        text_scale = theme.LARGER_TEXT if self.settings.larger_text else 1
        if (screen.size, text_scale) != (self.painter.size, self.painter.text_scale):
            self.painter, self._on_screen = Painter(screen, text_scale), []
        self.painter.compositor.screen = screen
        self.pictures.limit = _CACHED_SCREENS * screen.width * screen.height

    def _handle(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.KEYDOWN and self._full_screen.is_switched_by(Keystroke.of(event)):
            self.change_settings(full_screen=not self.settings.full_screen)
        elif event.type in _NEW_PIXELS:
            self.painter.compositor.forget()
            self._full_screen.follow_size()
            if self._full_screen.on != self.settings.full_screen:
                self.change_settings(full_screen=self._full_screen.on)
        elif event.type == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif event.type == pygame.DROPCOMPLETE and self._dropped:
            from worldwise_wonders.ui.shell.dropped_files import open_dropped

            paths, self._dropped = self._dropped, []
            open_dropped(self, paths)
        elif event.type in _INPUT:
            # The first event goes to what the player was looking at. It may change the scene for the next.
            widgets, self._on_screen = self._on_screen or self.widgets(), []
            self.controls.handle(event, self.scene, widgets, self._points_in_unit)

    @property
    def _points_in_unit(self) -> float:
        """On a high-density screen the system counts in points, not pixels."""
        return self.window.size[0] / self.painter.area.w

    def _draw(self) -> None:
        painter, scene, controls = self.painter, self.scene, self.controls
        hovered = controls.hovered
        widgets = self._on_screen = self.widgets()
        under = controls.track(widgets)
        # Scenes lift what is hovered as they update, so a change needs one more frame.
        painter.put_off_work |= hovered != controls.hovered
        painter.offset.y = 26 * (1 - self._entrance.eased)
        for widget in widgets:
            widget.draw(painter, controls.look(widget, scene))
        by_key = {widget.key: widget for widget in widgets if widget.key}
        focused = by_key.get(scene.focus)
        if focused and controls.by_keyboard:
            focused.draw_focus(painter)
        painter.offset.y = 0
        # What slides under a resting pointer has not been asked about.
        attended = "" if controls.resting else controls.attended(scene)
        if attended != self._hint_for:
            self._hint_for, self._hint_wait = attended, self.clock.timer(_HINT_SECONDS)
        if told := by_key.get(controls.refused or (attended if self._hint_wait.done else "")):
            self._draw_hint(told)
        self._point(bool(under and under.on_click and not under.disabled))
        self._give_keyboard(focused)

    def _give_keyboard(self, focused: Widget | None) -> None:
        if isinstance(focused, TextField):
            place = Rect([units * self._points_in_unit for units in focused.composition_rect(self.painter)])
            self.controls.input_method.attach(focused.typed, place)
        else:
            self.controls.input_method.detach()
        # A held key repeats only where it edits or steers; elsewhere it would play card after card.
        repeat = (400, 40) if isinstance(focused, TextField) or (focused and focused.on_key) else (0, 0)
        if pygame.key.get_repeat() != repeat:
            pygame.key.set_repeat(*repeat)

    def _draw_hint(self, widget: Widget) -> None:
        if not (text := widget.disabled or widget.hint) or self.controls.dragging:
            return
        painter, style = self.painter, theme.NOTE.coloured(theme.INK)
        box = FRect(0, 0, min(painter.text_width(text, style) + 26, 760), 32)
        box.midbottom = widget.rect.centerx, widget.rect.top - 8
        if box.top < 48:  # Above it are only the window's edge and the players' names.
            box.top = widget.rect.bottom + 8
        box.clamp_ip(painter.area.inflate(-12, -12))
        painter.shadow(box, 8)
        painter.box(box, theme.IVORY, theme.BRASS, radius=8)
        painter.text(text, style, box.inflate(-20, 0), "centre")

    def _point(self, hand: bool) -> None:
        if hand != self._hand_cursor:
            self._hand_cursor = hand
            try:
                pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW)
            except pygame.error:
                return  # Some video drivers have no cursors.
