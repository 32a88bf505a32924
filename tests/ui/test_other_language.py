"""Another language changes what the screens show, and no key."""

import gettext

import pygame
import pytest

from tests.made_up_language import made_up
from tests.ui.learning.people import give_profile
from worldwise_wonders import words


class Backwards(gettext.NullTranslations):
    """Writes each message that has no placeholder from its end."""

    def gettext(self, message):
        return message if "{" in message else message[::-1]

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def change_language():
    return lambda: words.use(made_up(Backwards(), lambda name: name[::-1]))


@pytest.mark.parametrize(
    "route",
    [
        "settings",
        "worldwise",
        "wonders",
        "wonders aids:0",
        "explore",
        "explore practice",
        "explore gallery",
        "explore gallery whose",
        "explore atlas deck",
        "explore profiles profile:Ada settings",
    ],
)
def test_controls_have_the_same_keys(ui, change_language, route):
    def look():
        ui.show(None)
        for key in route.split():
            ui.click(key)
        return ui.controls(), ui.texts()

    give_profile(ui)
    keys, texts = look()
    change_language()
    other_keys, other_texts = look()
    assert other_keys == keys
    assert other_texts != texts


def test_the_atlas_finds_shows_and_sorts_places_by_their_shown_names(ui, change_language):
    change_language()
    for key in ("explore", "atlas"):
        ui.click(key)
    ui.type("aikavolS")
    ui.press(pygame.K_RETURN)
    assert ui.scene.chosen == "Slovakia"
    links = [key.removeprefix("place:") for key in ui.controls() if key.startswith("place:")]
    assert links == ["Czechia", "Austria", "Poland", "Ukraine", "Hungary"]
    assert ui.widget("place:Poland").text == "dnaloP"


def test_a_picture_is_drawn_again_in_the_new_language(ui, change_language):
    def loaded():
        for _ in range(2):
            ui.app.pictures.finish()
            result = ui.app.pictures.get("key", None, lambda: words.tr("Done"), 0)
        return result

    assert loaded() == "Done"
    change_language()
    assert loaded() == "enoD"
