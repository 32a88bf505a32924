"""Tours the deck chooser, the atlas, the gallery, a profile and practice at 1920x1080, with full profiles."""

import os
import random
import statistics
import tempfile
import time
from datetime import UTC, datetime
from typing import Any

import psutil

SIZE = (1920, 1080)
PLAYERS = ("Ada", "Ben", "Zoë", "Łucja", "Eli", "Fay")


def fill(profile_set: Any) -> None:
    """Every player has met every border and every question, and has missed a fifth of them."""
    from worldwise_wonders.content.decks.deck import deck_ids, load_deck
    from worldwise_wonders.content.questions.packs import load_pack
    from worldwise_wonders.learning.memory import learn
    from worldwise_wonders.storage.profiles import BUILT_IN_PACK, Border, CardQuestion, Fact, Grasp

    chance, cards = random.Random(1), load_pack().cards
    facts: list[Fact] = [CardQuestion(BUILT_IN_PACK, card, number) for card in cards for number in range(4)]
    for deck in map(load_deck, deck_ids()):
        facts += [Border(deck.lasting_id, a, b) for a in deck.graph for b in sorted(deck.graph[a]) if a < b]
    grasps: tuple[Grasp, ...] = ("known", "known", "known", "likely", "missed")
    profile_set.met[BUILT_IN_PACK] = dict.fromkeys(cards, 1)
    for name in PLAYERS:
        profile = profile_set.add(name, "red")
        profile.met[BUILT_IN_PACK] = set(cards)
        learn(profile, [(fact, chance.choice(grasps)) for fact in facts], datetime.now(UTC), practice=False)


class Tour:
    def __init__(self, ui: Any) -> None:
        self.ui, self.peak = ui, 0
        self.frames: list[float] = []

    def click(self, key: str) -> None:
        import pygame

        pixel = self.ui.point_on(key)
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.ui.post(kind, pos=pixel, button=1)
        self.watch()

    def search(self, text: str) -> None:
        import pygame

        self.ui.post(pygame.TEXTINPUT, text=text)
        self.watch()

    def watch(self) -> None:
        """Draws sixty frames a second until all pictures have come, and times each."""
        import pygame

        ui, pace = self.ui, pygame.Clock()
        for _ in range(2):
            for _ in range(15):
                ui.time += pace.tick(60) / 1000
                started = time.perf_counter()
                ui.app.work(pygame.event.get())
                self.frames.append(1000 * (time.perf_counter() - started))
                self.peak = max(self.peak, psutil.Process().memory_info().rss)
            ui.app.pictures.finish()

    def click_first(self, *prefixes: str) -> None:
        self.click(next(key for key in self.ui.controls() if key.startswith(prefixes)))

    def report(self, part: str) -> None:
        frames, self.frames = self.frames, []
        print(
            f"{part}: {len(frames)} frames, median {statistics.median(frames):.1f} ms, slowest "
            f"{max(frames):.0f} ms; peak memory so far {self.peak / 1e6:.0f} MB"
        )


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(WORLDWISE_WONDERS_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
            os.environ.setdefault(driver, "dummy")
        from tests.ui.driver import Driver
        from worldwise_wonders.content.decks.deck import deck_ids
        from worldwise_wonders.storage.profiles import profiles_path

        ui = Driver(SIZE)
        ui.app.autosave.profiles.change(fill)
        ui.app.autosave.profiles.flush()
        print(f"Profiles of {len(PLAYERS)} players: {profiles_path().stat().st_size / 1e6:.1f} MB")
        tour = Tour(ui)
        tour.click("explore")
        tour.report("Opening")
        tour.click("atlas")
        tour.click("deck")
        tour.click("zoom:+")
        tour.search("Germ")
        tour.report("Deck chooser")
        tour.click("deck:germany")
        while "stop" in ui.controls():
            tour.watch()
        tour.report("Building Germany's deck")
        for deck_id in deck_ids():
            tour.click("deck")
            tour.click(f"deck:{deck_id}")
            tour.click_first("place:")
            tour.click("zoom:+")
            tour.search("Wars")
            tour.click_first("place:")
        tour.report(f"Atlas of {len(deck_ids())} decks")
        for key in ("back", "gallery", "page:→", "wonder:20", "page:→", "close", "back"):
            tour.click(key)
        tour.report("Gallery")
        for key in ("profiles", "profile:Ada", "zoom:+", "shows:wonders", "zoom:+", "practise"):
            tour.click(key)
        tour.report("Profile")
        while "export" not in ui.controls():
            tour.click_first("give up", "continue")
        tour.report("Practice, writing after each answer")
        ui.app.close()


if __name__ == "__main__":
    main()
