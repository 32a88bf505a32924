"""What a key press means, on any system and keyboard layout."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass

import pygame
from pygame import Event

FULL_SCREEN_KEY = "Ctrl+Cmd+F" if sys.platform == "darwin" else "F11"

_FIRST_NON_LATIN = 0x370  # Greek, and then the other scripts.


def _scancode(event: Event) -> int:
    """The key's physical position. It is 0 for a posted event that has none."""
    return getattr(event, "scancode", 0)


@dataclass(frozen=True)
class Keystroke:
    """A key and its modifiers. Caps Lock and Num Lock are ignored."""

    key: int
    shift: bool
    control: bool
    command: bool  # The Windows key, on a PC.
    alt: bool  # Option on a Mac, and AltGr too.

    @classmethod
    def of(cls, event: Event) -> "Keystroke":
        key, scancode = event.key, _scancode(event)
        if key == pygame.K_KP_ENTER:
            key = pygame.K_RETURN
        elif key >= _FIRST_NON_LATIN and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
            # A Russian or Greek keyboard has no V. Its shortcuts go by the Latin letter on the same key.
            key = pygame.K_a + scancode - pygame.KSCAN_A
        masks = pygame.KMOD_SHIFT, pygame.KMOD_CTRL, pygame.KMOD_GUI, pygame.KMOD_ALT | pygame.KMOD_MODE
        return cls(key, *(bool(event.mod & mask) for mask in masks))

    @property
    def is_plain(self) -> bool:
        """No modifier is held except perhaps Shift, which many keyboards need for digits or for +."""
        return not (self.control or self.command or self.alt)

    @property
    def has_control(self) -> bool:
        """Ctrl, or a Mac's Command. On Windows Ctrl+Alt is AltGr, which types a letter."""
        return (self.control or self.command) and not self.alt

    def is_control(self, key: int) -> bool:
        return self.key == key and self.has_control

    def is_shift(self, key: int) -> bool:
        return self.key == key and self.shift and self.is_plain

    @property
    def is_mac_full_screen(self) -> bool:
        return self.key == pygame.K_f and self.control and self.command

    @property
    def is_full_screen(self) -> bool:
        alt_enter = self.key == pygame.K_RETURN and self.alt and not (self.control or self.command)
        return self.is_mac_full_screen or alt_enter or (self.key == pygame.K_F11 and self.is_plain)


class HeldKeys:
    """Filters key repeats. pygame's repeat timer runs on during a slow frame, even after the key is up."""

    def __init__(self) -> None:
        self._down: set[int] = set()

    def without_false_repeats(self, events: list[Event]) -> Iterator[Event]:
        """Drop repeats of a key that was released, and repeats of the full-screen key."""
        released = {_scancode(event) for event in events if event.type == pygame.KEYUP}
        for event in events:
            if event.type == pygame.KEYUP:
                self._down.discard(_scancode(event))
            elif event.type == pygame.KEYDOWN and (scancode := _scancode(event)):
                if scancode in self._down and (scancode in released or Keystroke.of(event).is_full_screen):
                    continue
                self._down.add(scancode)
            yield event
