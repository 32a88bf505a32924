"""The voice, against the system's real engine."""

import io
import os
import shutil
import sys
import time
import wave
from itertools import combinations
from pathlib import Path
from unittest import mock

import numpy
import pytest

from worldwise_wonders.art import speech
from worldwise_wonders.child_processes import Worker
from worldwise_wonders.ui.shell.scene import Scene

# CI sets the variable, so that it cannot skip these.
needs_voice = pytest.mark.skipif(
    not os.environ.get("WORLDWISE_WONDERS_NEED_VOICE")
    and (sys.platform != "linux" or not shutil.which("espeak-ng")),
    reason="These tests read the sound of eSpeak NG, which this computer lacks.",
)


class Page(Scene):
    words, on = "", True

    def build(self, area):
        return []

    def speech(self):
        return self.words

    def reads_aloud(self):
        return self.on


@pytest.fixture
def page(ui):
    return ui.show(Page(ui.app.screen))


@pytest.fixture(scope="module")
def worker():
    worker = Worker("speech-worker")
    yield worker
    worker.stop()


def samples(sound):
    with wave.open(io.BytesIO(sound)) as file:
        return numpy.frombuffer(file.readframes(file.getnframes()), "<i2")


def until(ui, happened):
    while not happened():
        time.sleep(0.01)
        ui.frame()


@needs_voice
def test_each_text_gets_a_sound_of_its_own(worker):
    texts = ["Peru.", "In which country is this wonder? Peru, Chile, Egypt or Japan?", "Peru."] * 3
    sounds = [samples(worker.ask(text, "en")) for text in texts]
    assert all(abs(sound).max() > 5000 for sound in sounds)
    assert min(map(len, sounds[1::3])) > 4 * max(map(len, sounds[::3] + sounds[2::3]))


@needs_voice
def test_each_language_has_its_own_voice_and_none_is_read_by_anothers(worker):
    lengths = [len(samples(worker.ask("1789", code))) for code in ("en", "de", "fr", "es", "en", "de")]
    assert all(abs(one - other) > 1000 for one, other in combinations(lengths[:4], 2))
    assert lengths[4:] == pytest.approx(lengths[:2], abs=500)
    with pytest.raises(ValueError, match="tlh"):
        worker.ask("1789", "tlh")


@needs_voice
def test_a_name_is_no_command_to_the_voice(worker):
    plain, marked = (
        len(samples(worker.ask(text, "en"))) for text in ("Ada wins", "<Ada> [[\u2068wins\u2069]]")
    )
    assert marked == pytest.approx(plain, rel=0.1)


@needs_voice
def test_the_window_plays_the_words_to_their_end(ui, page):
    del ui.app.voice.say
    page.words = "Well done."
    until(ui, lambda: ui.app.sounds.speaking or ui.app.notices.waiting)
    assert ui.app.voice.speaking
    until(ui, lambda: not ui.app.voice.speaking)
    assert ui.app.notices.waiting == []


def test_with_no_voice_the_game_says_how_to_get_one_and_goes_on(ui, page, tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("def Engine(): raise RuntimeError('no engine is installed')")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), *sys.path]))
    del ui.app.voice.say
    page.words = "Well done."
    until(ui, lambda: ui.app.notices.waiting)
    assert "no voice" in ui.app.notices.waiting[0]
    ui.click("notice:ok")
    page.words = "Your turn."
    ui.frame()
    assert not ui.app.voice.speaking
    assert ui.app.notices.waiting == []


def test_words_are_read_once_and_only_unasked_while_the_voice_is_on(ui, page):
    for page.words, page.on in (("One.", True), ("One.", True), ("Two.", False)):
        ui.frame()
    assert ui.said == ["One."]
    ui.app.voice.repeat()
    assert ui.said == ["One.", "Two."]


def test_with_the_volume_off_the_button_says_why_nothing_is_heard(ui, page):
    ui.app.settings.change(volume=0)
    page.words = "One."
    ui.frame()
    ui.app.voice.repeat()
    assert ui.said == []
    assert "volume" in ui.app.notices.waiting[0]


def test_a_voice_that_cannot_be_listed_leaves_the_usual_one(monkeypatch):
    def get_property(name):
        return "David" if name == "voice" else int("409;9", 16)

    monkeypatch.setattr("pyttsx3.Engine", lambda: mock.Mock(getProperty=get_property))
    assert speech._Speaker()._voice_for("en") == "David"


def test_a_text_that_was_cut_short_is_made_again(monkeypatch):
    listeners, sounds = {}, [b"", b"whole"]

    def save_to_file(text, file):
        Path(file).write_bytes(sound := sounds.pop(0))
        listeners["finished-utterance"](name=None, completed=bool(sound))

    engine = mock.Mock(connect=listeners.__setitem__, getProperty=lambda _: [], save_to_file=save_to_file)
    monkeypatch.setattr("pyttsx3.Engine", lambda: engine)
    assert speech._Speaker().sound_of("Peru.", "en") == b"whole"
