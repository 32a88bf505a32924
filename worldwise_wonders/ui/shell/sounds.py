"""Sound effects. With no sound device, the game is silent."""

from typing import Literal

import pygame

from worldwise_wonders.paths import ASSETS

SoundName = Literal[
    "card", "deal", "die", "hop", "tick", "question", "right", "wrong", "piece", "flight", "win"
]


class Sounds:
    def __init__(self) -> None:
        self.volume = 0.0
        self._loaded: dict[SoundName, pygame.mixer.Sound] = {}
        self._no_device = False

    def play(self, name: SoundName) -> None:
        if self._no_device or not self.volume:
            return
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.init(44100, channels=1)
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
            self._loaded[name].set_volume(self.volume)
            self._loaded[name].play()
        except (pygame.error, NotImplementedError):
            self._no_device = True
