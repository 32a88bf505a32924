"""Measures the window: first frame, work in each frame, idle CPU and memory. Needs a 1920x1080 display."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from typing import Any

import psutil

SECONDS_OF_PLAY = 90
SIZE = (1920, 1080)

_BARE = """
import os, pygame
pygame.display.init(); pygame.display.set_mode((1440, 860)); pygame.display.flip(); os._exit(0)
"""
_GAME = """
import os, worldwise_wonders.cli as cli, worldwise_wonders.ui.loop.launch as launch
launch.run = lambda app: (app.frame([]), os._exit(0))
cli.main()
"""
_MOVES = (
    "card:",
    "play",
    "hint",
    "deck",
    "pass",
    "question:",
    "stand",
    "continue",
    "place:",
    "name",
    "study",
    "yes",
    "close",
)
_MOVES_IN_WONDERS = ("space:", "go", "spinner", "choice:", "map", "zoom:+", "submit", "give up", "continue")
_MOVES_IN_MAPMAKER = ("card:", "place:", "finish", "pass", "close")


def first_frame() -> None:
    def seconds(code: str) -> float:
        started = time.perf_counter()
        subprocess.run([sys.executable, "-c", code], check=True)
        return time.perf_counter() - started

    bare, game = map(
        statistics.median, zip(*((seconds(_BARE), seconds(_GAME)) for _ in range(9)), strict=True)
    )
    print(f"First frame: {game:.2f} s; a bare pygame window {bare:.2f} s; ratio {game / bare:.1f}")


def idle(game: str) -> None:
    with psutil.Popen([sys.executable, "-m", "worldwise_wonders", "play", game]) as process:
        time.sleep(8)
        print(f"{game}: idle CPU {process.cpu_percent(interval=10):.1f}% of a core")
        process.terminate()


def play(ui: Any, game: str, moves: tuple[str, ...]) -> None:
    """Play in real time at 60 frames a second, clicking at random, and time each frame."""
    import pygame

    random.seed(1)  # The game deals from this.
    chance, pace, frames, peak, spinning = random.Random(1), pygame.Clock(), [], 0, 0
    click: list[int] = []
    cpu: list[float] = []
    psutil.cpu_times_percent()
    started = next_click = time.monotonic()
    while (now := time.monotonic()) < started + SECONDS_OF_PLAY:
        if ui.app.autosave.match is None or ui.app.autosave.match.name != game:
            ui.show(None)
            ui.click(game)
            if ui.widget("start").disabled:
                ui.settle()
            ui.click("start")
        playback = getattr(ui.scene, "playback", None)
        spinning += type(getattr(playback, "event", None)).__name__ == "Spun"
        if now > next_click and not (playback and playback.busy):
            next_click = now + 0.45
            usable = [w for w in ui.app.widgets() if w.key.startswith(moves) and not w.disabled]
            if spinner_spaces := [w for w in usable if w.hint == "Spinner space"]:
                usable = spinner_spaces
            if game == "mapmaker" and usable:  # Or its many places would keep a turn from ending.
                kind = chance.choice(sorted({w.key.partition(":")[0] for w in usable}))
                usable = [w for w in usable if w.key.startswith(kind)]
            if usable:
                pixel = ui.point_on(chance.choice(usable).key)
                click = [pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]
        if click:  # As from a real mouse, these come in frames of their own.
            ui.post(click.pop(0), pos=pixel, button=1)
        ui.time += pace.tick(60) / 1000
        if (events := pygame.event.get()) or ui.app.moving:
            before, cpu_before = time.perf_counter(), time.thread_time()
            ui.app.work(events)
            worked = time.perf_counter()
            cpu.append(1000 * (time.thread_time() - cpu_before))
            ui.app.window.flip()
            frames.append((worked - before, time.perf_counter() - worked))
        peak = max(peak, psutil.Process().memory_info().rss)
    work = [1000 * seconds for seconds, _ in frames]
    print(
        f"{game}: {len(work)} frames ({spinning} with the spinner turning); work: median "
        f"{statistics.median(work):.1f} ms, 99th percentile {statistics.quantiles(work, n=100)[98]:.1f} ms, "
        f"{sum(ms < 8 for ms in work) / len(work):.1%} under 8 ms; handing the frame to the display: median "
        f"{1000 * statistics.median(flip for _, flip in frames):.1f} ms; peak memory {peak / 1e6:.0f} MB"
    )
    # On a shared machine the clock also counts time in which the host ran someone else.
    stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
    print(f"  by CPU time, {sum(ms < 8 for ms in cpu) / len(cpu):.1%} under 8 ms; host took {stolen:.1f}%")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(WORLDWISE_WONDERS_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        from tests.ui.driver import Driver

        first_frame()
        for game in ("worldwise", "wonders", "mapmaker", "quiz"):
            idle(game)
        ui = Driver(SIZE)
        ui.click("worldwise")
        for key in ("add", "add", "start"):
            ui.click(key)
        play(ui, "worldwise", _MOVES)
        play(ui, "wonders", _MOVES_IN_WONDERS)
        play(ui, "mapmaker", _MOVES_IN_MAPMAKER)
        play(ui, "quiz", ("map", "give up", "zoom:+", "continue"))
        ui.app.close()


if __name__ == "__main__":
    main()
