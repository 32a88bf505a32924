import os
import subprocess
import sys

import pygame
import pytest

from tests.matches.tables import engine
from tests.ui.driver import Driver
from tests.ui.worldwise.tables import table_with
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.errors import UserError
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.storage.settings import load_settings, store_settings
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.rulebook import Rulebook
from worldwise_wonders.ui.shell.notices import Notices
from worldwise_wonders.ui.shell.sounds import Sounds
from worldwise_wonders.ui.worldwise.table import WorldWiseTable


def test_names_are_typed_drawn_and_remembered_whole(ui):
    ui.click("worldwise")
    for field, name in (("name:0", "Łucja"), ("name:1", "Zoe\u0308 1\0")):
        ui.click(field)
        ui.type(name)
    ui.click("start")
    ui.settle()
    assert [seat.name for seat in load_settings().last_seats] == ["Łucja", "Zoë 1"]
    assert ui.widget("seat:0").seat.name == "Łucja"


def test_typing_never_sets_off_a_shortcut(ui):
    ui.click("worldwise")
    setup = ui.scene
    ui.click("name:0")
    ui.type("A b")
    ui.press(pygame.K_RETURN)
    assert ui.scene is setup


def test_two_players_cannot_share_a_name_or_a_colour(ui):
    ui.click("worldwise")
    for _ in range(4):
        ui.click("add")
    ui.type("red")
    assert "Red" in ui.widget("start").disabled
    for key in ("character:0", "colour:pink", "done"):
        ui.click(key)
    assert ui.scene.players.seats[0].colour == "pink"
    assert len({seat.colour for seat in ui.scene.players.seats}) == 6


def test_w4_the_set_up_screen_says_when_a_second_copy_is_needed(ui):
    ui.click("worldwise")
    assert "second copy" not in ui.texts()
    for key in ("add",) * 4 + ("house_rules", "wilds:few", "done"):
        ui.click(key)
    assert "second copy" in ui.texts()


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Ada"], "2 to 6"),
        (["Ada", "ada"], "Two players"),
        (["Ada", "computer:god"], "novice"),
        (["Ada", ""], "name"),
    ],
)
def test_bad_players_are_explained(names, cause):
    with pytest.raises(UserError, match=cause):
        seats_named(names, range(2, 7))


def test_a_turn_is_played_by_keyboard_with_visible_focus(ui):
    table = table_with(ui, ["Spain", "Italy"], ["France"])
    ui.settle()
    before = pygame.image.tobytes(ui.app.painter.compositor.screen, "RGB")
    ui.press(pygame.K_TAB)
    ui.press(pygame.K_RIGHT)
    ui.press(pygame.K_LEFT)
    assert bytes(theme.FOCUS) not in before
    assert bytes(theme.FOCUS) in pygame.image.tobytes(ui.app.painter.compositor.screen, "RGB")
    ui.press(pygame.K_RETURN)
    ui.settle()
    ui.press(pygame.K_RETURN)
    assert engine(table.match).state.up == "Spain"


def test_a_disabled_control_says_why_when_touched(ui):
    table_with(ui, ["Spain", "Italy"], ["France"])
    ui.click("pass")
    assert ui.widget(ui.app.controls.refused).disabled == "Draw a card before you pass."


def test_settings_are_in_force_at_once_and_remembered(ui):
    for key in (
        "settings",
        "larger_text:True",
        "reduced_motion:True",
        "animation_speed:1.8",
        "volume:less",
    ):
        ui.click(key)
    again = Driver()
    assert again.app.settings.current == ui.app.settings.current
    assert (again.app.painter.text_scale, again.app.sounds.volume) == (theme.LARGER_TEXT, 0.5)
    assert again.app.clock.tween(1).done
    assert not again.app.clock.timer(1).done
    again.app.close()


def test_two_copies_keep_each_others_settings(ui):
    store_settings(volume=10)
    ui.app.settings.change(larger_text=True)
    assert (load_settings().volume, load_settings().larger_text) == (10, True)


def test_damaged_settings_are_set_aside(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "volume": "loud"}')
    ui = Driver()
    assert "set aside" in ui.texts()
    assert "loud" in next((home / "set-aside").iterdir()).read_text()
    ui.app.close()


def test_a_notice_about_a_problem_lasts_as_long_as_the_problem():
    notices = Notices()
    notices.set_problem("saves", "The disk is full.")
    notices.set_problem("profiles", "The file is held.")
    notices.set_problem("saves", "The disk is gone.")
    assert notices.waiting == ["The file is held.", "The disk is gone."]
    notices.set_problem("profiles", None)
    assert notices.waiting == ["The disk is gone."]
    notices.set_problem("profiles", "The file is held.")
    assert notices.waiting == ["The disk is gone.", "The file is held."]


def test_no_sound_device_means_silence(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    sounds = Sounds()
    sounds.volume = 1
    sounds.play("win")
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("plugged_in", [False, True])
def test_on_windows_the_mixer_is_opened_only_for_a_loudspeaker(monkeypatch, plugged_in):
    pygame.mixer.quit()
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr("pygame._sdl2.audio.get_audio_device_names", lambda _: ["Speakers"] * plugged_in)
    assert Sounds().has_device() == bool(pygame.mixer.get_init()) == plugged_in


def contrast(one, other):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (c / 255 for c in colour[:3])
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def test_text_contrast_meets_wcag_aa(ui):
    styles = [style for style in vars(theme).values() if isinstance(style, theme.ButtonStyle)]
    pairs = [(style.text, fill) for style in styles for fill in (style.fill, style.lit)]
    # The foot of a button is shaded.
    pairs += [(text, tuple(channel * 0.89 for channel in fill)) for text, fill in pairs]
    ui.click("results:quiz")  # The middle of this page is bare table.
    ui.settle()
    brightest_table = pygame.transform.average_color(ui.app.painter.compositor.screen, (505, 240, 14, 40))
    light = (theme.IVORY, theme.MIST, theme.BRASS_LIGHT, theme.RIGHT_LIGHT, theme.WRONG_LIGHT)
    pairs += [(text, ground) for text in light for ground in (theme.PANEL, theme.PANEL_LIT)]
    pairs += [(theme.BRASS, theme.PANEL), *((text, brightest_table) for text in light[:3])]
    pairs += [(text, theme.IVORY) for text in (theme.INK, theme.INK_SOFT, theme.RIGHT, theme.WRONG)]
    pairs.append((theme.INK_SOFT, theme.WRONG_TINT))
    # The shapes on the players' discs are graphics, for which AA asks 3 to 1.
    assert min(contrast(theme.INK, colour) for colour in theme.PLAYER_COLOURS.values()) >= 3
    assert [(pair, round(contrast(*pair), 2)) for pair in pairs if contrast(*pair) < 4.5] == []


def test_players_differ_by_shape_without_colour(ui):
    painter, shapes = ui.app.painter, []
    for colour in theme.PLAYER_COLOURS:
        painter.compositor.begin()
        painter.bar(painter.area, theme.WHITE)
        painter.emblem(colour, (50, 50), 60)
        painter.compositor.show()
        grey = pygame.transform.grayscale(painter.compositor.screen.subsurface(0, 0, 80, 80))
        shapes.append(pygame.mask.from_threshold(grey, "black", (70, 70, 70)))
    for index, shape in enumerate(shapes):
        for other in shapes[:index]:
            shared = shape.overlap_area(other, (0, 0))
            assert shared / (shape.count() + other.count() - shared) < 0.8


@pytest.mark.parametrize("game", ["worldwise", "wonders"])
@pytest.mark.parametrize("larger_text", [False, True])
def test_every_page_of_the_rules_fits_the_smallest_window(ui, game, larger_text):
    ui.app.settings.change(larger_text=larger_text)
    for chapter in ui.show(Rulebook(ui.app.screen, game)).chapters:
        ui.click(f"chapter:{chapter}")
        assert max(widget.rect.bottom for widget in ui.app.widgets()) <= ui.app.painter.area.bottom - 20


def test_the_layout_follows_the_window(ui):
    table_with(ui, ["Spain", "Italy"], ["France"])
    ui.resize((2560, 1080))
    assert isinstance(ui.scene, WorldWiseTable)
    assert ui.app.painter.scale == 1.5
    assert all(ui.app.painter.area.contains(widget.rect) for widget in ui.app.widgets())


def run(code, **environment):
    environment = {key: value for key, value in {**os.environ, **environment}.items() if value}
    return subprocess.run(
        [sys.executable, *code], capture_output=True, text=True, env=environment, timeout=120
    )


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
def test_with_no_display_the_game_names_the_commands_that_need_none():
    result = run(
        ["-m", "worldwise_wonders"], SDL_VIDEODRIVER="", DISPLAY="", WAYLAND_DISPLAY="", XDG_RUNTIME_DIR=""
    )
    assert result.returncode == 1
    assert "no display" in result.stderr
    assert (
        "cards, decks, judge, neighbours, new-deck, print, quiz, results, saves, simulate." in result.stderr
    )
    assert "play" not in result.stderr.partition("need none")[2]
    assert "Traceback" not in result.stderr


def test_both_games_start_without_the_readers_of_maps():
    script = """
import sys, worldwise_wonders.cli
from tests.ui.driver import Driver
ui = Driver()
for game in ("worldwise", "wonders"):
    ui.show(None); ui.click(game); ui.click("start"); ui.settle()
print(sorted({"pyogrio", "pyproj", "shapely"} & set(sys.modules)))
"""
    assert run(["-c", script]).stdout.splitlines()[-1] == "['shapely']"


def test_typing_through_a_profiles_name_leaves_no_trace(ui):
    ui.app.autosave.profiles.change(lambda profile_set: profile_set.add("Ann", "green"))
    ui.app.autosave.profiles.flush()
    for key in ("wonders", "aids:0", "four_countries:True", "done", "name:0"):
        ui.click(key)
    ui.type("Ann")
    assert ui.scene.players.seats[0].colour == "green"
    ui.type("a")
    seat = ui.scene.players.seats[0]
    assert (seat.colour, seat.aids.four_countries) == ("red", True)


def test_a_games_maps_are_let_go_on_the_way_back_to_the_title(ui):
    deck = load_deck()
    ui.click("worldwise")
    ui.settle()
    shapes = deck.shapes
    assert deck.shapes is shapes
    ui.click("back")
    assert deck.shapes is not shapes
