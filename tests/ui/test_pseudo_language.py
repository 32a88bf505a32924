"""Every screen, in a language 40% longer than English, has no unmarked or clipped text."""

import importlib
import json
import os
import pkgutil
import re
import subprocess
import sys

import pygame
import pytest
from filelock import FileLock
from pygame import FRect

from tests import pseudo_language
from tests.pseudo_language import GROWTH, plain_words, pseudo, to_english
from tests.pseudo_spy import Flaw, Spy
from tests.pseudo_tour import SIZE, scene_name
from tests.ui.tour.parts import PARTS
from tools.messages import ROOT, all_entries, placeholders
from worldwise_wonders import ui as ui_package
from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import Canvas, Font
from worldwise_wonders.art.text.fonts import fonts_for
from worldwise_wonders.content.catalogues import MESSAGES, read_messages
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shell.scene import Scene


@pytest.fixture(scope="module")
def catalogue_folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("catalogue") / "pseudo"
    pseudo_language.write_language(path)
    return path


@pytest.fixture
def report_of(tmp_path_factory, catalogue_folder):
    """Each part is toured once in a run, whichever of its processes asks first."""
    folder = tmp_path_factory.getbasetemp()
    folder = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder

    def report_of(part):
        report = folder / f"pseudo-{part}.json"
        with FileLock(report.with_suffix(".lock")):
            if not report.exists():
                command = [sys.executable, "-m", "tests.pseudo_tour", part]
                command += [f"--report={report}", f"--catalogue={catalogue_folder}"]
                done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
                assert report.exists(), done.stderr
        return json.loads(report.read_text(encoding="utf-8"))

    return report_of


@pytest.mark.parametrize("part", PARTS)
def test_no_text_is_unmarked_or_clipped(report_of, part):
    findings = report_of(part)["findings"]
    assert not findings, "\n".join(
        [f"To see them: python -m tests.pseudo_tour {part} --pictures DIR", *findings]
    )


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_no_text_of_a_real_language_is_clipped_in_the_set_up(code):
    """The whole tour takes minutes in each language, so it is run by hand after a change of words."""
    command = [
        sys.executable,
        "-m",
        "tests.pseudo_tour",
        "title_and_rules",
        "wonders_set_up",
        "--language",
        code,
    ]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.timeout(900)
def test_the_tour_shows_every_scene(report_of):
    def subclasses(kind):
        return {kind}.union(*map(subclasses, kind.__subclasses__()))

    for module in pkgutil.walk_packages(ui_package.__path__, f"{ui_package.__name__}."):
        importlib.import_module(module.name)
    scenes = {name for name in map(scene_name, subclasses(Scene)) if name.startswith(ui_package.__name__)}
    assert len(scenes) > 20
    assert scenes.difference(*(report_of(part)["scenes"] for part in PARTS)) == set()


def test_every_message_is_longer_marked_and_keeps_its_placeholders(catalogue_folder):
    catalogue = read_messages(catalogue_folder / MESSAGES, ["the"])
    for entry in (it for it in all_entries() if it.context != "forms"):
        for count, english in enumerate(filter(None, (entry.message, entry.plural)), 1):
            if entry.plural:
                made = catalogue.ngettext(entry.message, entry.plural, count)
            else:
                made = (
                    catalogue.pgettext(entry.context, english)
                    if entry.context
                    else catalogue.gettext(english)
                )
            assert len(made) >= GROWTH * len(english)
            assert placeholders(made) == placeholders(english)
            assert plain_words(re.sub(r"\{[^}]*}", "", made)) == []
    assert catalogue.gettext("No code says this.") == "No code says this."


@pytest.mark.quick
def test_the_bundled_fonts_have_every_letter():
    text = pseudo("The quick brown fox jumps over the lazy dog, and goes on until every filler is used.")
    for face in (style.SANS, style.SANS_BOLD, style.SANS_ITALIC, style.SERIF, style.SERIF_ITALIC):
        assert set(fonts_for(text + text.upper(), face)) == {face}


@pytest.mark.quick
@pytest.mark.parametrize("english", ["OK", "Back", "Play {card}", "Fox is stuck!\nWhat will Fox play?"])
def test_the_english_can_be_had_back(english):
    assert to_english(pseudo(english)) == english
    assert to_english(pseudo(english).upper()) == english.upper()


def flaws_of(draw, data=()):
    with Spy().watching() as spy:
        draw()
    return [finding.flaw for finding in spy.findings(data)]


@pytest.mark.quick
@pytest.mark.parametrize(
    ("text", "rect", "flaws"),
    [
        (pseudo("Back to the game"), (0, 0, 400, 40), []),
        (pseudo("{name} passes.").format(name="Ada"), (0, 0, 400, 40), []),
        ("12 · 50% ✓", (0, 0, 400, 40), []),
        ("Back to the game", (0, 0, 400, 40), [Flaw.UNMARKED]),
        (pseudo("Play {card}").format(card="a wild"), (0, 0, 400, 40), [Flaw.UNMARKED]),
        (pseudo("Back to the game"), (0, 0, 50, 16), [Flaw.CUT]),
        (pseudo("Back to the game"), (0, 0, 110, 20), [Flaw.TOO_SMALL]),
        ("1234567890 " * 3, (0, 0, 120, 20), []),  # English is as small.
        (f"{pseudo('Your')}\n{pseudo('cards')}", (0, 100, 400, 20), [Flaw.OVERFLOWS]),
        ("Ěċåéěċåéěċåéěċåéěċåé", (0, 0, 40, 200), [Flaw.BROKEN]),
        ("Ěċåéěċåéěċ", (0, 0, 70, 200), []),
        (pseudo("Back to the game"), (1200, 0, 400, 40), [Flaw.OFF_THE_WINDOW]),
    ],
)
def test_each_flaw_in_the_window_is_found(text, rect, flaws):
    painter = Painter(pygame.Surface(SIZE))
    assert flaws_of(lambda: painter.text(text, theme.BODY, FRect(rect)), ["Ada"]) == flaws


@pytest.mark.quick
@pytest.mark.parametrize(
    ("text", "width", "flaws"),
    [
        (pseudo("North Sea"), 200, []),
        ("North Sea", 200, [Flaw.UNMARKED]),
        (pseudo("North Sea"), 104, [Flaw.OFF_THE_PICTURE]),
    ],
)
def test_each_flaw_in_a_picture_is_found(text, width, flaws):
    canvas = Canvas((width, 50))
    assert flaws_of(lambda: canvas.text((width / 2, 25), text, Font(style.SANS, 20), style.INK)) == flaws
