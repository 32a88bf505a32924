"""The fixed set of files that the server gives out."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import msgspec

from worldwise_wonders.art import style
from worldwise_wonders.paths import ASSETS
from worldwise_wonders.phones.languages import choices, first_choice, language_for
from worldwise_wonders.words import current, language, speaking, tr, trc

WORDS = "/words.json"
PAGE = Path(__file__).parent / "page"
# Windows takes these from its registry, where other programs often change them.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".ttf": "font/ttf",
    ".png": "image/png",
}


class File(NamedTuple):
    data: bytes
    type: str
    lasting: bool = False


def page_files() -> dict[str, File]:
    """By their paths on the server."""
    lasting = style.SERIF, style.SANS, style.SANS_BOLD, ASSETS / "icon.png"
    return {
        f"/{path.name}": File(path.read_bytes(), _TYPES[path.suffix], path in lasting)
        for path in (*PAGE.iterdir(), *lasting)
        if path.suffix in _TYPES
    }


def words_file(query: Mapping[str, str]) -> File:
    """For the `language` that a phone's player has chosen, or else for its `browser`'s."""
    chosen = query["language"] if "language" in query else first_choice(query.get("browser", ""))
    translated, names_only = choices()
    with speaking(language_for(chosen)):
        content = {**page_words(), "chosen": chosen, "translated": translated, "namesOnly": names_only}
    return File(msgspec.json.encode(content), "application/json")


def page_words() -> dict[str, str]:
    """All that the page says by itself."""
    return {
        "language": current().code.replace("_", "-"),
        "id": language(),
        "choose": tr("Language"),
        "asScreen": tr("As on the big screen"),
        "onlyNames": tr("Names of places only"),
        "code": tr("Room code"),
        "name": tr("Your name"),
        "join": tr("Join"),
        "leave": tr("Leave"),
        "connecting": tr("Looking for the game…"),
        "offline": tr("Looking for the game… Your seat is kept."),
        "send": trc("give an answer", "Answer"),
        "pin": tr("This is it"),
        "pinFirst": tr("Put your pin on the map first."),
        "tapAgain": tr("Tap it again to go there."),
        "mapKeys": tr("Pinch or drag to move the map. Arrow keys move the pin."),
        "unrolling": tr("Unrolling the map…"),
        "zoomIn": tr("Zoom in"),
        "zoomOut": tr("Zoom out"),
        "hand": tr("Your hand"),
        "seeBack": tr("See the back"),
        "seeFront": tr("See the front"),
        "putDown": tr("Put it down"),
        "backOf": tr("The back of this card"),
        "timeLeft": tr("Time left"),
    }
