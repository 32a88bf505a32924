"""Sound effects and speech. With no sound device, the game is silent."""

import sys
from typing import BinaryIO, Literal

import pygame

from worldwise_wonders.paths import ASSETS
from worldwise_wonders.ui.drawing.picture_loader import WAKE_UP

SoundName = Literal[
    "card", "deal", "die", "hop", "tick", "question", "right", "wrong", "piece", "flight", "win"
]


def _loudspeakers() -> list[str]:
    """On Windows, opening the mixer with none plugged in stops every thread for eight seconds."""
    from pygame._sdl2 import audio, sdl2

    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    try:
        return audio.get_audio_device_names(False)
    finally:
        pygame.mixer.quit()  # Or the mixer would think that it was open already.


class Sounds:
    def __init__(self) -> None:
        self.volume = 0.0
        self._loaded: dict[SoundName, pygame.mixer.Sound] = {}
        self._no_device = self._has_spoken = False

    def has_device(self) -> bool:
        try:
            if not self._no_device and not pygame.mixer.get_init():
                self._no_device = sys.platform == "win32" and not _loudspeakers()
                if not self._no_device:
                    pygame.mixer.init(44100, channels=1)
        except RuntimeError:  # pygame's errors are all of this kind.
            self._no_device = True
        return not self._no_device

    def play(self, name: SoundName) -> None:
        if not self.volume or not self.has_device():
            return
        try:
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
            self._loaded[name].set_volume(self.volume)
            self._loaded[name].play()
        except pygame.error:
            self._no_device = True

    @property
    def speaking(self) -> bool:
        return self._has_spoken and pygame.mixer.music.get_busy()

    def speak(self, sound: BinaryIO) -> None:
        """As music, since only that reads the kind of AIFF that macOS writes. Raises `pygame.error`."""
        pygame.mixer.music.load(sound)
        pygame.mixer.music.set_volume(self.volume)
        pygame.mixer.music.set_endevent(WAKE_UP)  # Computers wait for the end.
        pygame.mixer.music.play()
        self._has_spoken = True

    def stop_speaking(self) -> None:
        if self.speaking:
            pygame.mixer.music.stop()
