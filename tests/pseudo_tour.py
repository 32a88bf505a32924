"""Runs the tour under the pseudo-language, and lists the text that is unmarked or clipped.

    python -m tests.pseudo_tour [PART ...] [--pictures FOLDER] [--language CODE]

In a real language it lists only what is clipped. Each picture comes with a file of its texts.

It changes the language of the whole process, and pictures with words in them stay in its caches.
Tests therefore run it as a child process.
"""

import argparse
import json
import os
import shutil
import sys
import tempfile
from dataclasses import astuple
from pathlib import Path

from tests import pseudo_language
from tests.pseudo_spy import Spy
from tests.real_folder import VARIABLE
from tests.ui.tour.parts import PARTS
from tests.ui.tour.pictures import file_name
from tests.ui.tour.visitor import visiting
from worldwise_wonders import words
from worldwise_wonders.content.code_pages import ENCODINGS
from worldwise_wonders.content.languages import load_language
from worldwise_wonders.content.questions.packs import load_pack

SIZE = (1024, 640)

# Names that are the same in every language.
_NAMES = (
    "WorldWise Wonders",
    "WorldWise",
    "Xx",
    "xx",
    "Excel",
    "LibreOffice",
    "CSV",
    "F11",
    "Ctrl+Cmd+F",
    *ENCODINGS,
)
_NAMES += ("March", "April")  # Babel has no dates for a made-up language.


def scene_name(kind):
    return f"{kind.__module__}.{kind.__qualname__}"


def speak(code, home, pseudo_files):
    """Child processes find the pseudo-language in the data folder too."""
    if code == pseudo_language.CODE:
        shutil.copytree(pseudo_files, home / "languages" / code)
    os.environ[VARIABLE] = str(home)
    words.use(load_language(code))


def inspect(part, folder, pictures=None):
    """The findings of one part, and the names of the classes of the scenes that it has shown."""
    scenes, hints, stop, listed = set(), set(), "the start", 0
    with (
        Spy(is_pseudo=words.language() == pseudo_language.CODE).watching() as spy,
        visiting(folder, SIZE) as visitor,
    ):
        visitor.on_frame = lambda: scenes.add(type(visitor.ui.scene))
        visitor.on_rest = lambda: _draw_hints(visitor, hints)
        spy.screen = lambda: f"{type(visitor.ui.scene).__name__} ({part}, after {stop!r})"
        visitor.on_rest()
        for stop in PARTS[part](visitor):
            if pictures:
                visitor.ui.save_picture(path := pictures / file_name(part, stop))
                fresh, listed = list(spy.drawn)[listed:], len(spy.drawn)
                path.with_suffix(".txt").write_text("\n".join(fresh), encoding="utf-8")
    undrawn = {line for hint in hints for line in hint.split("\n")} - set(spy.drawn)
    assert not undrawn, f"These hints were never drawn: {undrawn}"
    files = {path.name for path in folder.rglob("*") if path.parent.name in ("packs", "decks")}
    data = {*_NAMES, *visitor.own_words, *files, *_card_texts(spy.drawn), *_paths(spy.drawn, folder)}
    return spy.findings(data), {scene_name(kind) for scene in scenes for kind in scene.__mro__}


def _draw_hints(visitor, done):
    """As if each control had just been refused. Pointing at it would let the game's time run on."""
    app, count = visitor.ui.app, len(done)
    for widget in app.widgets():
        if widget.key and (hint := widget.disabled or widget.hint) and hint not in done:
            done.add(hint)
            app.controls.refused = widget.key
            visitor.frame()
    if len(done) > count:
        app.controls.refused = ""
        visitor.finish_drawing()


def _card_texts(drawn):
    """Of the cards that have come up. The whole pack would excuse too many ordinary words."""
    pack, everything = load_pack(), "\n".join(drawn)
    cards = [card for card in pack.cards.values() if card.name in everything]
    ancient = [card for card in pack.ancient.values() if any(it.text in everything for it in card.questions)]
    for card in cards:
        yield from (card.name, card.info, card.joker.text, card.joker.clue, card.joker.answers[0])
        yield from card.joker.wrong
        yield from map(str, astuple(card.photo) if card.photo else ())
    for card in cards + ancient:
        for question in card.questions:
            if question.text in everything:
                yield from (question.text, question.footnote, *question.choices)


def _paths(drawn, folder):
    """Each path in the data folder that has been shown, whole or by its end."""
    paths = [str(path) for path in folder.rglob("*")]
    for text in drawn:
        if os.sep in text:
            yield from (path for path in paths if path in text)
            yield from (text[1:] for path in paths if text.startswith("…") and path.endswith(text[1:]))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", help=f"Any of: {', '.join(PARTS)}")
    parser.add_argument("--pictures", type=Path, help="Write a picture of each stop into this folder.")
    parser.add_argument("--report", type=Path, help="Write the findings and the scenes shown as JSON.")
    parser.add_argument("--catalogue", type=Path, help="The pseudo-language's folder, if it has been made.")
    parser.add_argument("--language", default=pseudo_language.CODE)
    given = parser.parse_args()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"There is no part {min(unknown)}.")
    if given.pictures:
        given.pictures.mkdir(parents=True, exist_ok=True)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    sys.stdout.reconfigure(errors="backslashreplace")
    findings, scenes = {}, set()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        files = given.catalogue or Path(scratch, "pseudo")
        if given.language == pseudo_language.CODE and not given.catalogue:
            pseudo_language.write_language(files)
        for part in given.parts or PARTS:
            speak(given.language, (folder := Path(scratch).resolve() / part) / "home", files)
            found, shown = inspect(part, folder, given.pictures)
            scenes |= shown
            for finding in found:
                if findings.setdefault((finding.flaw, finding.text), finding) is finding:
                    print(finding, flush=True)
    print(f"{len(findings)} found")
    if given.report:
        report = {"findings": [*map(str, findings.values())], "scenes": sorted(scenes)}
        given.report.write_text(json.dumps(report), encoding="utf-8")
    return int(bool(findings))


if __name__ == "__main__":
    sys.exit(main())
