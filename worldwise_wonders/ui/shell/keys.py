"""What a key press means, on any system and keyboard layout."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass

import pygame
from pygame import Event

FULL_SCREEN_KEY = "Ctrl+Cmd+F" if sys.platform == "darwin" else "F11"

_FIRST_NON_LATIN = 0x370  # Greek, and then the other scripts.


def _place(event: Event) -> int:
    """Where the key is on the keyboard. An event that was posted may not say."""
    return getattr(event, "scancode", 0)


@dataclass(frozen=True)
class Keystroke:
    """Caps Lock and Num Lock play no part."""

    key: int
    shift: bool
    control: bool
    command: bool  # The Windows key, on a PC.
    alt: bool  # Option on a Mac, and AltGr too.

    @classmethod
    def of(cls, event: Event) -> "Keystroke":
        key, place = event.key, _place(event)
        if key == pygame.K_KP_ENTER:
            key = pygame.K_RETURN
        elif key >= _FIRST_NON_LATIN and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
            # A Russian or Greek keyboard has no V. Its shortcuts go by the Latin letter on the same key.
            key = pygame.K_a + place - pygame.KSCAN_A
        masks = pygame.KMOD_SHIFT, pygame.KMOD_CTRL, pygame.KMOD_GUI, pygame.KMOD_ALT | pygame.KMOD_MODE
        return cls(key, *(bool(event.mod & mask) for mask in masks))

    @property
    def is_plain(self) -> bool:
        """Shift is allowed, as many keyboards need it for digits or for +."""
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
    """pygame repeats a key by a timer, which runs on through a slow frame although the key has come up."""

    def __init__(self) -> None:
        self._down: set[int] = set()

    def without_false_repeats(self, events: list[Event]) -> Iterator[Event]:
        """Nor does a held key go on switching full screen."""
        released = {_place(event) for event in events if event.type == pygame.KEYUP}
        for event in events:
            if event.type == pygame.KEYUP:
                self._down.discard(_place(event))
            elif event.type == pygame.KEYDOWN and (place := _place(event)):
                if place in self._down and (place in released or Keystroke.of(event).is_full_screen):
                    continue
                self._down.add(place)
            yield event
