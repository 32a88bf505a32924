"""Measures a quiz with 60 phones, then with 600 trying to join, against the same quiz without phones.

The window runs in real time here, and the phones in a child process. All of it stays on loopback.
"""

import asyncio
import json
import os
import random
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

import aiohttp
import psutil

SIZE = (1920, 1080)
SEATED, CROWD, QUESTIONS = 60, 600, 30
_SECONDS_TO_ANSWER, _SECONDS_TO_READ = 2.5, 1.0
_FILES = ("", "style.css", "main.js", "words.json", "Vollkorn-SemiBold.ttf", "Inter-Regular.ttf")


async def phone(web: aiohttp.ClientSession, link: str, name: str, log: dict[str, Any]) -> None:
    """At every third question all phones answer at one instant, and otherwise at random."""
    origin, _, code = link.rpartition("/")
    chance, began, pictures = random.Random(name), time.perf_counter(), set()
    try:
        for file in _FILES:
            async with web.get(f"{origin}/{file}", raise_for_status=True) as response:
                await response.read()
        line = await web.ws_connect(f"{origin}/socket", origin=origin)
    except aiohttp.ClientError:
        log["refused"].append(("no connection", time.perf_counter() - began))
        return
    await line.send_json({"type": "hello", "token": secrets.token_hex(16), "code": code, "name": name})
    said: list[str] = []
    stamp, sent = "", 0.0
    async for frame in line:
        message = frame.json()
        if message["type"] == "bye" and message["reason"] != "closed":
            log["refused"].append((message["reason"], time.perf_counter() - began))
        elif message["type"] == "done":
            log["receipts"].append((message["refusal"], time.perf_counter() - sent))
        if (address := message.get("portrait")) and address not in pictures:
            pictures.add(address)
            async with web.get(origin + address) as response:
                await response.read()
        choices = [it for it in message.get("buttons", ()) if it.get("look") == "choice"]
        if choices and message["stamp"] != stamp:
            stamp, choice = message["stamp"], chance.choice(choices)
            is_burst = len(said) % 3 == 2
            await asyncio.sleep(
                -time.time() % 2 + 0.5 if is_burst else chance.uniform(0.5, _SECONDS_TO_ANSWER)
            )
            said.append(choice["label"])
            log["said"][name], sent = said, time.perf_counter()
            await line.send_json({"type": "act", "number": len(said), "stamp": stamp, "id": choice["id"]})


async def phones(link: str, first: int, count: int) -> None:
    log: dict[str, Any] = {"receipts": [], "refused": [], "said": {}}
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as web:
        await asyncio.gather(*(phone(web, link, f"Kit {it}", log) for it in range(first, first + count)))
    print(json.dumps(log))


def start_phones(link: str, first: int, count: int) -> "subprocess.Popen[bytes]":
    command = [sys.executable, "-m", "tools.benchmark_phones", link, str(first), str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


def run(
    ui: Any, is_over: Callable[[], object], each_frame: Callable[[], object] = lambda: None
) -> list[float]:
    """As the game's own loop does. Gives each frame's work, in ms."""
    import pygame

    pace, work = pygame.Clock(), []
    while not is_over():
        each_frame()
        ui.time += pace.tick(60) / 1000
        if (events := pygame.event.get()) or ui.app.moving:
            before = time.perf_counter()
            ui.app.work(events)
            work.append(1000 * (time.perf_counter() - before))
            ui.app.window.flip()
            ui.app.phones.send()
    return work


def play(
    ui: Any, questions: int, at_second_question: Callable[[], object] = lambda: None
) -> tuple[list[float], Any]:
    """A time limit keeps frames coming. Players at the screen answer in turn, in the same time as phones."""
    import pygame

    from worldwise_wonders.content.quiz.question import Topic
    from worldwise_wonders.matches.actions import SCREEN
    from worldwise_wonders.rules.quiz.options import Options

    ui.app.settings.change(topic=Topic.CAPITALS, quiz=Options(count=questions, seconds=60))
    ui.show(None)
    ui.click("quiz")
    while "add" in ui.controls():
        ui.click("add")
    run(ui, lambda: not ui.widget("start").disabled)
    random.seed(1)
    ui.click("start")
    match, seen, since = ui.app.autosave.match, -1, 0.0

    def host() -> None:
        nonlocal seen, since
        view = match.view(SCREEN)
        if seen != match.last_event:
            seen, since = match.last_event, ui.time
        elif view.solution and ui.time > since + _SECONDS_TO_READ:
            ui.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
            if view.round == 0:
                at_second_question()
        elif view.is_asked and ui.time > since + _SECONDS_TO_ANSWER / len(match.seats):
            ui.post(pygame.KEYDOWN, key=pygame.K_1, mod=0)

    return run(ui, lambda: match.winners, host), match.record()


def figures(work: list[float]) -> tuple[float, float, float]:
    return statistics.median(work), statistics.mean(work), statistics.quantiles(work, n=100)[98]


def report(title: str, work: list[float], usual: list[float]) -> None:
    parts = (
        f"{name} {own:.2f} ms ({own / other:.2f} times)"
        for name, own, other in zip(
            ("median", "mean", "99th percentile"), figures(work), figures(usual), strict=True
        )
    )
    print(f"{title}: {len(work)} frames; {', '.join(parts)}")


def with_phones(ui: Any, usual: list[float], questions: int, latecomers: int) -> None:
    ui.app.phones.open()
    link, children = ui.app.phones.link, [start_phones(ui.app.phones.link, 0, SEATED)]
    run(ui, lambda: len(ui.app.phones.names) == SEATED)
    work, result = play(ui, questions, lambda: children.append(start_phones(link, SEATED, latecomers)))
    memory = psutil.Process().memory_info().rss
    ui.app.phones.close(for_good=True)
    seated, late = (json.loads(child.communicate()[0]) for child in children)
    report(f"{SEATED + latecomers} phones", work, usual)
    times = [1000 * seconds for refusal, seconds in seated["receipts"] if not refusal]
    kept = sum(
        marked.given[seat].said == said
        for seat, player in enumerate(result.seats)
        for marked, said in zip(result.questions, seated["said"][player.name], strict=False)
    )
    print(
        f"  {SEATED * questions} answers due, {len(times)} acknowledged, {kept} in the results as given; "
        f"{sum(ms < 100 for ms in times) / len(times):.2%} within 100 ms "
        f"(median {statistics.median(times):.0f}, 99th percentile {figures(times)[2]:.0f}, "
        f"slowest {max(times):.0f} ms); memory {memory / 1e6:.0f} MB"
    )
    if latecomers:
        why, slowest = Counter(it[0] for it in late["refused"]), max(it[1] for it in late["refused"])
        print(f"  {why.total()} of {latecomers} refused, the last after {slowest:.1f} s: {dict(why)}")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(WORLDWISE_WONDERS_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        from tests.ui.driver import Driver

        ui = Driver(SIZE)
        usual, _ = play(ui, QUESTIONS)
        report("Six at the screen", usual, usual)
        with_phones(ui, usual, QUESTIONS, 0)
        with_phones(ui, usual, 10, CROWD - SEATED)
        ui.app.close()


if __name__ == "__main__":
    if len(sys.argv) > 1:
        asyncio.run(phones(sys.argv[1], int(sys.argv[2]), int(sys.argv[3])))
    else:
        main()
