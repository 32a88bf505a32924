"""Turns pointer and keyboard events into calls on widgets."""

from dataclasses import dataclass
from typing import Protocol

import pygame
from pygame import Event, Vector2

from worldwise_wonders.ui.drawing.motion import Clock
from worldwise_wonders.ui.shell.click_guard import DOUBLE_CLICK_SECONDS
from worldwise_wonders.ui.shell.keys import Keystroke
from worldwise_wonders.ui.shell.text_input import InputMethod, edit
from worldwise_wonders.ui.widgets.base import Look, Widget
from worldwise_wonders.ui.widgets.text_field import TextField

_DRAG_UNITS = 10
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_LEAVE_A_FIELD = (pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)
_PLAIN_LOOK = Look()
_NOWHERE = (-100.0, -100.0)


class FocusOwner(Protocol):
    """What the controls need of a scene."""

    focus: str

    def first_focus(self) -> str: ...

    def back(self) -> None: ...


@dataclass(frozen=True)
class _Press:
    target: tuple[int, str]  # The scene, by id so as not to keep it alive, and the widget's key.
    at: Vector2
    when: float


def _is_right_click(event: Event) -> bool:
    """Control-click is one too, on every system, so that a Mac user's habit never plays a card."""
    with_control = event.button == pygame.BUTTON_LEFT and pygame.key.get_mods() & pygame.KMOD_CTRL
    return bool(with_control or event.button == pygame.BUTTON_RIGHT)


class Controls:
    def __init__(self, clock: Clock) -> None:
        self.pointer = Vector2(_NOWHERE)
        self.by_keyboard = False
        self.hovered = ""
        self.pressed = ""
        self.dragging = False
        self.resting = False  # The pointer has not moved since the last click or key, so no hint is shown.
        self.refused = ""  # The disabled widget that was last tried; it shows its reason.
        self.input_method = InputMethod()
        self._pressed_at = Vector2()
        self._last_key = 0
        # The key last pressed with Ctrl. X11 also sends text for Ctrl+1, or Ctrl+V on a Russian keyboard.
        self._key_with_control = 0
        self._last_press: _Press | None = None
        self._clock = clock

    def release(self) -> None:
        self.pressed, self.dragging, self.hovered, self.refused = "", False, "", ""
        self.resting = True

    def forget_pointer(self) -> None:
        """Until it moves again, so that what it rests on is not lit for the next player to see."""
        self.pointer = Vector2(_NOWHERE)
        self.release()

    def pointed_at(self, scene: FocusOwner) -> str:
        """The key of the focused widget while the keyboard is in use, or else of the hovered one."""
        return scene.focus if self.by_keyboard else self.hovered

    def look(self, widget: Widget, scene: FocusOwner) -> Look:
        key = widget.key
        if not key:
            return _PLAIN_LOOK
        return Look(key == self.pointed_at(scene), key == self.pressed, key == scene.focus)

    def is_too_new(self, widget: Widget, scene: FocusOwner) -> bool:
        """Whether a press now is likely the second half of a double click on the widget it replaced."""
        last = self._last_press
        return widget.arriving or bool(
            last
            and self._clock.now - last.when < DOUBLE_CLICK_SECONDS
            and last.target != (id(scene), widget.key)
            and widget.contains(last.at)
        )

    def track(self, widgets: list[Widget]) -> Widget | None:
        """Find the widget under the pointer."""
        under = next((w for w in reversed(widgets) if w.key and w.contains(self.pointer)), None)
        self.hovered = self.pressed if self.dragging else under.key if under else ""
        return under

    def handle(self, event: Event, scene: FocusOwner, widgets: list[Widget], scale: float) -> None:
        by_key = {widget.key: widget for widget in widgets if widget.key}
        focused = by_key.get(scene.focus)
        if event.type == pygame.TEXTINPUT:
            if isinstance(focused, TextField) and [*map(ord, event.text.lower())] != [self._key_with_control]:
                focused.typed.insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            self.input_method.compose(event)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.input_method.cancel()  # SDL ends the composition, and on a Mac does not say so.
        elif event.type == pygame.KEYDOWN:
            stroke = Keystroke.of(event)
            self._key_with_control = event.key if stroke.has_control else 0
            if not self.input_method.composing:
                self._key(stroke, scene, list(by_key.values()), focused)
        elif event.type == pygame.WINDOWLEAVE:
            if not self.pressed:
                self.pointer = Vector2(_NOWHERE)
        elif event.type == pygame.MOUSEWHEEL:
            for widget in reversed(widgets):
                if widget.on_wheel and widget.contains(self.pointer):
                    widget.on_wheel(event.y)
                    break
        else:
            moved = Vector2(event.pos) / scale - self.pointer
            self.pointer = Vector2(event.pos) / scale
            self.by_keyboard, self.resting = False, event.type != pygame.MOUSEMOTION
            self._pointer(event, scene, self.track(widgets), by_key.get(self.pressed), moved)

    def _pointer(
        self, event: Event, scene: FocusOwner, under: Widget | None, held: Widget | None, moved: Vector2
    ) -> None:
        if event.type == pygame.MOUSEMOTION:
            if self.refused != self.hovered:
                self.refused = ""
            if held and held.on_drag and not held.disabled:
                self.dragging |= self.pointer.distance_to(self._pressed_at) > _DRAG_UNITS
                if self.dragging:
                    held.on_drag(moved)
        elif event.type == pygame.MOUSEBUTTONDOWN and _is_right_click(event):
            if under and under.on_right_click and not self.pressed:
                under.on_right_click()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if self.input_method.composing:
                self.input_method.detach()
            accidental = under and self.is_too_new(under, scene)
            target = id(scene), under.key if under else ""
            self._last_press = _Press(target, self.pointer.copy(), self._clock.now)
            if accidental:
                self.pressed = ""
                return
            self.pressed, self._pressed_at = under.key if under else "", self.pointer.copy()
            if under is None:
                self._clock.skip()
            elif under.focusable and not under.on_key:  # A click on a map leaves the caret where it is.
                self._focus(scene, under)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            dragged, self.pressed, self.dragging = self.dragging, "", False
            if held and dragged:
                if held.on_drop and not held.disabled:
                    held.on_drop()
            elif held and held is under:
                self._activate(held)

    def _key(
        self, stroke: Keystroke, scene: FocusOwner, widgets: list[Widget], focused: Widget | None
    ) -> None:
        key = stroke.key
        again, self._last_key = key == self._last_key, key
        editing = isinstance(focused, TextField) and key not in _LEAVE_A_FIELD
        if not (editing or stroke.is_plain):
            return  # The game has no shortcuts with Ctrl, Alt or Command outside text fields.
        stops = [widget for widget in widgets if widget.focusable]
        moves_focus = key == pygame.K_TAB or key in _ARROWS
        self.refused, self.resting = "", not (self.by_keyboard or moves_focus)
        if key == pygame.K_ESCAPE:
            scene.back()
        elif moves_focus and not (focused and self.by_keyboard) and (first := scene.first_focus()):
            scene.focus, self.by_keyboard = first, True
        elif key == pygame.K_TAB:
            self._tab(scene, stops, -1 if stroke.shift else 1)
        elif isinstance(focused, TextField) and key not in (pygame.K_UP, pygame.K_DOWN):
            # Typing never sets off a shortcut.
            if key == pygame.K_RETURN and focused.on_enter:
                focused.on_enter()
            elif key == pygame.K_RETURN:
                self._tab(scene, stops, 1)
            else:
                edit(focused.typed, stroke)
        elif focused and focused.on_key and focused.on_key(key):
            pass
        elif key in _ARROWS:
            self._step(scene, stops, focused, Vector2(_ARROWS[key]))
        elif key in (pygame.K_RETURN, pygame.K_SPACE) and focused and self.by_keyboard:
            self._activate(focused, again)
        elif match := next(
            (w for w in widgets if w.shortcut == (pygame.K_RETURN if key == pygame.K_SPACE else key)), None
        ):
            self._activate(match, again)
        else:
            self._clock.skip()

    def _tab(self, scene: FocusOwner, stops: list[Widget], step: int) -> None:
        self.by_keyboard = True
        if stops:
            keys = [widget.key for widget in stops]
            at = keys.index(scene.focus) + step if scene.focus in keys else min(0, step)
            self._focus(scene, stops[at % len(stops)])

    def _step(self, scene: FocusOwner, stops: list[Widget], focused: Widget | None, way: Vector2) -> None:
        if focused is None:
            self._tab(scene, stops, 1)
            return
        self.by_keyboard = True
        ahead = []
        for widget in stops:
            offset = Vector2(widget.rect.center) - focused.rect.center
            if (along := offset.dot(way)) > 0.3 * abs(way.dot(focused.rect.size)) * abs(way.y) + 1:
                aside = abs(offset.cross(way))
                leaves_row = bool(way.x) and aside > focused.rect.h / 2
                ahead.append(((leaves_row, along + 2.5 * aside), widget))
        if ahead:
            self._focus(scene, min(ahead, key=lambda pair: pair[0])[1])

    def _focus(self, scene: FocusOwner, widget: Widget) -> None:
        if isinstance(widget, TextField):
            widget.typed.all_selected = widget.key != scene.focus
        scene.focus = widget.key

    def _activate(self, widget: Widget, same_key_again: bool = False) -> None:
        if widget.disabled:
            self.refused = widget.key
        elif widget.on_click and not (widget.arriving and same_key_again):
            widget.on_click()
