"""The window, and what happens in each of its frames."""

import time
from collections.abc import Callable
from itertools import zip_longest
from pathlib import Path

import pygame
from pygame import Event, FRect, Rect

from worldwise_wonders.art.text.fonts import no_font_warning
from worldwise_wonders.content.map_cache import forget_maps
from worldwise_wonders.storage.files import StorageError
from worldwise_wonders.storage.settings import Settings, load_settings
from worldwise_wonders.storage.upkeep import bring_back_all
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Clock
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import PictureLoader
from worldwise_wonders.ui.loop.backdrop import Backdrop
from worldwise_wonders.ui.loop.desktop import FullScreen
from worldwise_wonders.ui.loop.dropped_files import open_dropped
from worldwise_wonders.ui.loop.router import Router
from worldwise_wonders.ui.loop.scene_stack import SceneStack
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.controls import Controls
from worldwise_wonders.ui.shell.keys import HeldKeys, Keystroke
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.notices import Notices
from worldwise_wonders.ui.shell.phones import Phones
from worldwise_wonders.ui.shell.routes import Quit, Route, ToPhones
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.shell.sounds import Sounds
from worldwise_wonders.ui.shell.voice import Voice
from worldwise_wonders.ui.shell.window_entry import Games
from worldwise_wonders.ui.widgets.base import Widget
from worldwise_wonders.ui.widgets.text_field import TextField
from worldwise_wonders.words import language, tr

_CACHED_SCREENS = 6
_HINT_SECONDS = 0.5
_PRESSES = {pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN}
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


def _without_passing_motion(events: list[Event]) -> list[Event]:
    """A mouse can report a dozen positions in one frame, of which only the last matters."""
    return [
        event
        for event, following in zip_longest(events, events[1:])
        if not (following and event.type == following.type == pygame.MOUSEMOTION)
    ]


class App:
    """Makes the services, and runs the frames. Only the loop knows it."""

    def __init__(
        self,
        window: pygame.Window,
        games: Games,
        time_source: Callable[[], float] = time.monotonic,
    ) -> None:
        self.window, self._games = window, games
        self.running = True
        self._full_screen = FullScreen(window)
        self.clock = Clock(time_source)
        self.pictures = PictureLoader()
        self.controls = Controls(self.clock)
        painter = Painter(window.get_surface())
        self.sounds = Sounds()
        self.notices = Notices()
        self.voice = Voice(self.sounds, self.notices)
        self.autosave = Autosave(self.notices, lambda game: games[game].evidence_reader())
        self.phones = Phones(
            self.notices,
            self.autosave,
            lambda match, pictures: games[match.name].handset(match, pictures),
            lambda: self.go(ToPhones()),
        )
        for news in bring_back_all():
            self.notices.add(news)
        self.settings = LiveSettings(self._stored_settings(), self.autosave, self._apply)
        self.stack: SceneStack = SceneStack(self.clock, self.pictures, self.controls, self.settings, self.go)
        self.screen = Screen(
            painter,
            self.pictures,
            self.clock,
            self.controls,
            self.sounds,
            self.notices,
            self.stack,
            self.voice,
            self.phones,
        )
        self.router = Router(games, self.screen, self.stack, self.settings, self.autosave, self._stop)
        self._backdrop = Backdrop(self.screen, self.stack)
        self._warned_of_fonts = False
        self._language = language()
        self._held_keys = HeldKeys()
        self._hand_cursor = False
        self._dropped: list[Path] = []
        self._hint_for, self._hint_wait = "", self.clock.timer(0)

    @property
    def painter(self) -> Painter:
        return self.screen.painter

    @property
    def scenes(self) -> list[Scene]:
        return self.stack.scenes

    @property
    def scene(self) -> Scene:
        return self.stack.top

    def go(self, route: Route) -> None:
        """The first route must be `ToTitle`."""
        self.router.follow(route)

    def open_dropped(self, paths: list[Path]) -> None:
        if self.autosave.match or any(scene.refuses_files for scene in self.scenes):
            self.notices.repeat(tr("Finish or leave this first, then drop the file on the window again."))
        else:
            open_dropped(self.screen, self._games, paths)

    def widgets(self) -> list[Widget]:
        return [*self.scene.seen(self.painter.area), *self.notices.build(self.painter)]

    def close(self) -> None:
        self.phones.close(for_good=self.autosave.match is None)
        self.autosave.close()
        self.voice.close()
        self.pictures.close()
        self.window.destroy()

    @property
    def moving(self) -> bool:
        return self.clock.busy or self.painter.put_off_work

    def frame(self, events: list[Event]) -> None:
        self.work(events)
        self.window.flip()
        self.phones.send()

    def work(self, events: list[Event]) -> None:
        started = time.perf_counter()
        self.clock.tick()
        self._follow_window()
        if self.phones.answer_at_any_time and any(event.type in _PRESSES for event in events):
            self._take_phones_moves()  # An answer that came before the click on "Show the answer" counts.
        for event in self._held_keys.without_false_repeats(_without_passing_motion(events)):
            self._handle(event)
        self._follow_window()
        self._follow_language()
        scene = self._take_phones_moves()
        self.painter.begin_frame(started)
        if self._backdrop.draw():
            self._draw()
            self.painter.compositor.show()
        else:
            self.painter.put_off_work = True
        self.painter.put_off_work |= self.phones.tell(self.clock.now, welcome=scene.welcomes_phones())
        self.voice.follow(scene.heard, on=any(it.reads_aloud() for it in self.scenes))
        if self.painter.missing_letters and not self._warned_of_fonts:
            self.notices.add(no_font_warning(self.painter.missing_letters))
            self._warned_of_fonts = self.painter.put_off_work = True

    def _take_phones_moves(self) -> Scene:
        self.phones.hear(self.clock.now, at_title=len(self.scenes) == 1)
        scene = self._update()  # It tells the referee the time, by which a phone's move is judged.
        if self.phones.play(welcome=scene.welcomes_phones()):
            scene.follow_phones()
            scene = self._update()
        return scene

    def _update(self) -> Scene:
        scene = None
        while scene is not self.scene:
            scene = self.scene
            scene.update()
        return scene

    def _stop(self) -> None:
        self.running = False

    def _stored_settings(self) -> Settings:
        try:
            return load_settings()
        except StorageError as error:
            self.notices.add(str(error))
            return Settings()

    def _apply(self, settings: Settings) -> None:
        self._full_screen.switch(settings.full_screen)
        self.clock.speed, self.clock.reduced_motion = settings.animation_speed, settings.reduced_motion
        self.sounds.volume = settings.volume / 100

    def _follow_language(self) -> None:
        if self._language != language():
            self._language = language()
            forget_maps()
            for scene in self.scenes:
                scene.follow_language()

    def _follow_window(self) -> None:
        screen = self.window.get_surface()
        text_scale = theme.LARGER_TEXT if self.settings.current.larger_text else 1
        if (screen.size, text_scale) != (self.painter.size, self.painter.text_scale):
            self.screen.painter, self.stack.on_screen = Painter(screen, text_scale), []
        self.painter.compositor.screen = screen
        self.pictures.limit = _CACHED_SCREENS * screen.width * screen.height

    def _handle(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.go(Quit())
        elif event.type == pygame.KEYDOWN and self._full_screen.is_switched_by(Keystroke.of(event)):
            self.settings.change(full_screen=not self.settings.current.full_screen)
        elif event.type in _NEW_PIXELS:
            self.painter.compositor.forget()
            self._full_screen.follow_size()
            if self._full_screen.on != self.settings.current.full_screen:
                self.settings.change(full_screen=self._full_screen.on)
        elif event.type == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif event.type == pygame.DROPCOMPLETE and self._dropped:
            paths, self._dropped = self._dropped, []
            self.open_dropped(paths)
        elif event.type in _INPUT:
            # The first event goes to the widgets as last drawn. It may change them for the next event.
            widgets, self.stack.on_screen = self.stack.on_screen or self.widgets(), []
            self.controls.handle(event, self.scene, widgets, self._points_in_unit)

    @property
    def _points_in_unit(self) -> float:
        """On a high-density screen the system counts in points, not pixels."""
        return self.window.size[0] / self.painter.area.w

    def _draw(self) -> None:
        painter, scene, controls = self.painter, self.scene, self.controls
        hovered = controls.hovered
        widgets = self.stack.on_screen = self.widgets()
        under = controls.track(widgets)
        # Scenes lift what is hovered as they update, so a change needs one more frame.
        painter.put_off_work |= hovered != controls.hovered
        painter.offset.y = 26 * (1 - self.stack.entrance.eased)
        for widget in widgets:
            widget.draw(painter, controls.look(widget, scene))
        by_key = {widget.key: widget for widget in widgets if widget.key}
        focused = by_key.get(scene.focus)
        if focused and controls.by_keyboard:
            focused.draw_focus(painter)
        painter.offset.y = 0
        # A control that slides under a resting pointer shows no hint.
        pointed_at = "" if controls.resting else controls.pointed_at(scene)
        if pointed_at != self._hint_for:
            self._hint_for, self._hint_wait = pointed_at, self.clock.timer(_HINT_SECONDS)
        if told := by_key.get(controls.refused or (pointed_at if self._hint_wait.done else "")):
            self._draw_hint(told)
        # For a child who cannot read them.
        words = (told.disabled if controls.refused else told.spoken) if told else ""
        self.voice.mention(words or "", urgent=bool(controls.refused))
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
