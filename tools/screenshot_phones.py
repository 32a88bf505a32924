"""Makes the manual's picture of the room, and of a phone in each game. Needs what the browser tests need."""

import io
import shutil
from pathlib import Path
from typing import Any

from PIL import Image

from tests.headless import headless

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "pictures" / "phones.webp"
_SCREEN, _GAP = (1138, 640), 12


def pictures(ui: Any, browser: Any) -> list[Image.Image]:
    import pygame

    from tests.matches.quizzes import new_quiz
    from tests.matches.tables import wonders_asking, worldwise_with
    from tests.phones.hosting import until
    from worldwise_wonders.ui.shell.phones import Listening
    from worldwise_wonders.ui.shell.routes import ToPhones, ToTable

    ui.app.phones.listening = Listening("127.0.0.1")
    ui.app.go(ToPhones())
    names = ["Łucja", "Zoë", "Eli"]
    phones = [browser.phone(name).join() for name in names]
    ui.app.phones.address = "192.168.1.20"
    ui.settle()
    made = [Image.frombytes("RGB", _SCREEN, pygame.image.tobytes(ui.app.painter.compositor.screen, "RGB"))]

    def snap(phone: Any) -> None:
        until(ui, lambda: phone.page.evaluate("[...document.images].every((it) => it.naturalWidth)"))
        phone.settle()
        made.append(Image.open(io.BytesIO(phone.page.screenshot())))

    hand = ["France", "Italy", "Norway", "Baltic Sea", "Greece", "Iceland", "Poland"]
    ui.app.go(ToTable(match := worldwise_with(["Spain", "Malta"], hand, names=names)))
    match.submit(0, match.prompt(0).options[f"card:{match.view(0).hands[0][0]}"].action)
    phones[1].shows("Your turn", 0.1)
    snap(phones[1])
    ui.app.go(ToTable(wonders_asking("machu-picchu", names=names, everyone_pins=True)))
    phones[0].shows("In which country", 0.1)
    phones[0].tap("give up")
    phones[2].touch_map(0.27, 0.6)
    snap(phones[2])
    ui.app.go(ToTable(new_quiz("capitals", names, count=10)))
    phones[0].shows("Question 1", 0.1)
    snap(phones[0])
    return made


def main() -> None:
    with headless():
        from playwright.sync_api import sync_playwright

        from tests.phones.browsing import LOOPBACK_ONLY, Browser
        from tests.ui.driver import Driver

        ui = Driver(_SCREEN)
        with sync_playwright() as playwright:
            chromium = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=LOOPBACK_ONLY
            )
            screen, *phones = pictures(ui, Browser(chromium, ui, ""))
        ui.app.close()
    step = (screen.width - phones[0].width) // 2
    sheet = Image.new("RGB", (screen.width, screen.height + _GAP + phones[0].height), "white")
    sheet.paste(screen)
    for index, phone in enumerate(phones):
        sheet.paste(phone, (index * step, screen.height + _GAP))
    sheet.save(PICTURE, quality=85)


if __name__ == "__main__":
    main()
