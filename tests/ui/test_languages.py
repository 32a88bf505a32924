"""Choosing a language in the window."""

import pygame
import pytest

from tests.matches.test_languages import GAMES
from worldwise_wonders.content.languages import load_language
from worldwise_wonders.storage.settings import Settings, load_settings
from worldwise_wonders.ui.shell.routes import ToTable
from worldwise_wonders.ui.shell.usual_language import usual_language
from worldwise_wonders.words import language, speaking, tr


@pytest.mark.parametrize(
    ("variables", "chosen", "used"),
    [
        ({"LANG": "de_AT.UTF-8"}, "", "de"),
        ({"LANG": "de_AT.UTF-8", "LC_ALL": "es_MX"}, "", "es"),
        ({"LANG": "de_AT.UTF-8", "LANGUAGE": "fr:en"}, "", "fr"),
        ({"LANG": "pl_PL"}, "", "en+pl"),
        ({"LANG": "C"}, "", "en"),
        ({"LANG": "de_DE"}, "en", "en"),
        ({"LANG": "de_DE"}, "gone", "de"),
        ({}, "", "fr"),
    ],
)
def test_the_game_starts_in_the_chosen_language_or_else_the_systems(monkeypatch, variables, chosen, used):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    # Windows and macOS set none of those.
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "fr", "country": None}])
    assert usual_language(Settings(language=chosen)) == used


def test_the_title_changes_at_once_and_the_choice_is_kept(ui):
    ui.click("language")
    ui.click("language:de")
    ui.click("names")
    ui.type("türk")
    ui.press(pygame.K_RETURN)
    ui.click("done")
    assert ui.widget("settings").text == "Einstellungen"
    assert not ui.app.autosave.check_all()
    assert language() == load_settings().language == "de+tr"


@pytest.mark.parametrize("game", GAMES)
def test_a_game_goes_on_where_it_stood_with_its_log_in_the_new_language(ui, game):
    ui.app.go(ToTable(match := GAMES[game]()))
    ui.frame()
    english = [line.text for line in ui.scene.log]
    for key in ("menu", "settings", "language", "language:es"):
        ui.click(key)
    ui.frame()
    assert (language(), ui.scene.match, ui.widget("menu").text) == ("es", match, "Menú")
    assert not {line.text for line in ui.scene.log} & set(english)


def test_a_lesson_starts_again_in_the_new_language(ui):
    for key in ("teach:worldwise", "menu", "settings", "language", "language:fr"):
        ui.click(key)
    ui.frame()
    assert (
        ui.scene.guide.script.step.text
        == ui.app.router._games["worldwise"]
        .lesson(ui.app.screen, ui.app.settings, ui.app.autosave)
        .guide.script.step.text
    )


def test_a_broken_language_is_refused_with_its_file(ui, home):
    (folder := home / "languages" / "pl").mkdir(parents=True)
    (folder / "messages.po").write_text("nonsense")
    ui.click("language")
    ui.click("language:pl")
    assert language() == "en"
    assert "messages.po:1" in ui.texts()


def test_a_picture_that_was_ordered_keeps_its_language(ui):
    with speaking(load_language("de")):
        for _ in range(2):
            ui.app.pictures.finish()
            drawn = ui.app.pictures.get("key", None, lambda: tr("Settings"), 0)
    assert drawn == "Einstellungen"
