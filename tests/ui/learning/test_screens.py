import shutil
import threading
import time

import numpy as np
import pygame
import pytest

from tests.ui.learning.people import give_profile, stored
from tests.ui.wonders.tables import asking
from worldwise_wonders.art.decks.projection import distance_km, unit_vectors
from worldwise_wonders.content.decks.deck import deck_ids, load_deck
from worldwise_wonders.content.decks.deck_folders import users_deck_folder
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.world.world_plane import project
from worldwise_wonders.learning.library import Library
from worldwise_wonders.storage.profiles import Border, CardQuestion, Display
from worldwise_wonders.storage.settings import load_settings


def visit(ui, *keys):
    for key in ("explore", *keys):
        ui.click(key)


def tab_to(ui, key):
    for _ in range(len(ui.controls()) + 1):
        ui.press(pygame.K_TAB)
        if ui.scene.focus == key:
            return
    raise AssertionError(f"Tab never reaches {key!r}")


def links(ui):
    """On this page of the list and all later ones."""
    names = {key.removeprefix("place:") for key in ui.controls() if key.startswith("place:")}
    if "page:→" in ui.controls() and not ui.widget("page:→").disabled:
        ui.click("page:→")
        names |= links(ui)
    return names


def test_the_atlas_finds_a_place_and_a_click_on_the_map_picks_it(ui):
    visit(ui, "atlas")
    ui.type("hungry")
    ui.press(pygame.K_RETURN)
    assert links(ui) == load_deck().graph["Hungary"]
    ui.settle()
    ui.click("all")
    assert ui.scene.chosen is None
    ui.click_at(ui.app.painter.px_point(ui.widget("map").rect.center))
    assert ui.scene.chosen == "Hungary"
    ui.click("place:Austria")
    assert ui.scene.chosen == "Austria"
    assert links(ui) == load_deck().graph["Austria"]


def test_the_map_is_dragged_zoomed_and_brought_back(ui):
    visit(ui, "atlas")
    ui.settle()
    chart = ui.scene.view.map
    home = chart.view
    ui.hover("map")
    ui.post(pygame.MOUSEWHEEL, y=2)
    ui.frame()
    zoomed = chart.view
    ui.drag("map", (100, 300))
    assert chart.view.scale == zoomed.scale > home.scale
    assert chart.view.centre[0] > zoomed.centre[0]
    assert ui.scene.chosen is None
    ui.click("whole map")
    assert chart.view == home


def test_the_keyboard_alone_steers_the_atlas(ui):
    visit(ui, "atlas")
    ui.type("Spain")
    ui.press(pygame.K_RETURN)
    ui.settle()
    ui.click("all")
    ui.type("Portugal")
    ui.press(pygame.K_RETURN)
    ui.settle()
    tab_to(ui, "map")
    scale = ui.scene.view.map.view.scale
    ui.press(pygame.K_MINUS)
    assert ui.scene.view.map.view.scale < scale
    for _ in range(6):
        ui.press(pygame.K_RIGHT)
    ui.settle()
    ui.press(pygame.K_RETURN)
    assert ui.scene.chosen == "Spain"


def test_the_keyboard_alone_answers_on_the_world_map(ui):
    asking(ui, "uluru")
    ui.settle()
    tab_to(ui, "map")
    chart = ui.scene.form.map
    way = pygame.Vector2(chart.view.to_pixel(project(131, -25))) - pygame.Vector2(chart.view.size) / 2
    for key, pixels in ((pygame.K_RIGHT, way.x), (pygame.K_DOWN, way.y)):
        for _ in range(round(pixels / ui.app.painter.px(16))):
            ui.press(key)
    ui.press(pygame.K_RETURN)
    assert chart.chosen == "AUS"


@pytest.mark.parametrize("name", deck_ids())
def test_every_deck_has_an_atlas(ui, name):
    deck = load_deck(name)
    visit(ui, "atlas")
    if deck.id != "europe":
        ui.click("deck")
        ui.click(f"deck:{deck.id}")
    busiest = max(deck.graph, key=lambda name: len(deck.graph[name]))
    ui.type(busiest)
    ui.press(pygame.K_RETURN)
    ui.settle()
    assert ui.scene.chosen == busiest
    assert links(ui) - set(deck.places[busiest].cardless_neighbours) == deck.graph[busiest]


def test_a_damaged_deck_is_named_and_left_out(ui):
    shutil.copytree(load_deck().folder, users_deck_folder("mine"))
    (users_deck_folder("mine") / "deck.json").write_text("{")
    give_profile(ui, missed=[Border("mine", "France", "Spain")])
    visit(ui, "profiles", "profile:Ada")
    assert "mine" in ui.app.notices.waiting[0]
    assert (ui.scene.view.deck.id, ui.widget("practise").text) == ("europe", "Practise")


def test_the_gallery_shows_only_what_has_been_met(ui):
    ancient = next(iter(load_pack().ancient))
    give_profile(ui, missed=[CardQuestion("", "uluru", 1), CardQuestion("", ancient, 1)])
    give_profile(ui, "Ben", missed=[CardQuestion("", "taj-mahal", 1), CardQuestion("/gone", "x", 1)])
    visit(ui, "gallery")
    assert len(ui.scene.met) == 3
    ui.click("section:ancient")
    assert [ancient in wonder.ids for wonder in ui.scene.met] == [True]
    assert "1 of 7 met" in ui.texts()
    for key in ("section:all", "whose", "pick:Ben"):
        ui.click(key)
    assert [wonder.ids for wonder in ui.scene.met] == [("taj-mahal",)]
    ui.click("wonder:0")
    card = load_pack().cards["taj-mahal"]
    assert card.info in ui.texts()
    assert card.joker.text not in ui.texts()


def test_a_profile_is_made_set_and_refused_a_name_that_is_taken(ui):
    give_profile(ui)
    visit(ui, "profiles", "new")
    ui.type(" ADA")
    ui.press(pygame.K_RETURN)
    assert "Ada" in ui.widget("ok").disabled
    assert ui.widget("ok").disabled in ui.texts()
    ui.type("m")
    ui.press(pygame.K_RETURN)
    for key in ("settings", "character", "colour:pink", "character:frog", "done", "reduced_motion:True"):
        ui.click(key)
    for key in ("age:teen", "aids:wonders", "joker_clues:True"):
        ui.click(key)
    made = stored(ui).named("Adam")
    assert (made.colour, made.display, made.aids.joker_clues) == ("pink", Display(reduced_motion=True), True)
    assert (made.age, made.character) == ("teen", "frog")


def test_a_deleted_profile_leaves_the_set_up_screen_too(ui):
    for key in ("worldwise", "name:0"):
        ui.click(key)
    ui.type("Ada")
    ui.click("start")
    ui.show(None)
    visit(ui, "profiles", "profile:Ada", "delete", "yes")
    assert "Ada" not in [seat.name for seat in load_settings().last_seats]
    ui.show(None)
    for key in ("worldwise", "start"):
        ui.click(key)
    assert stored(ui).profiles == []


def test_the_map_of_a_profile_shows_true_borders_and_opens_wonders(ui):
    false, gone = Border("europe", "Italy", "Spain"), Border("europe", "Atlantis", "Spain")
    give_profile(
        ui, missed=[Border("europe", "Portugal", "Spain"), false, gone, CardQuestion("", "uluru", 1)]
    )
    visit(ui, "profiles", "profile:Ada")
    ui.settle()
    assert list(ui.scene.view.borders) == [("Portugal", "Spain")]
    assert ui.widget("practise").text == "Practise (3 due)"
    ui.click("shows:wonders")
    assert "1 wonder met" in ui.texts()
    ui.click("wonder:0")
    assert "Australia" in ui.texts()


def test_a_click_while_the_library_is_being_read_does_not_read_it_again(ui, monkeypatch):
    begun, readings = threading.Event(), []

    def slow_library(*args):
        readings.append(args)
        begun.set()
        time.sleep(0.3)
        return Library(*args)

    monkeypatch.setattr("worldwise_wonders.ui.learning.hub.Library", slow_library)
    ui.click("explore")
    assert begun.wait(20)
    ui.click("profiles")
    assert len(readings) == 1


def test_a_capital_leads_to_its_country_and_a_wonder_to_its_page_in_the_gallery(ui):
    visit(ui, "atlas")
    ui.type("Warszawa")
    assert ui.widget("place:Poland").text == "Warsaw, Poland"
    ui.press(pygame.K_RETURN)
    assert (ui.scene.deck.id, ui.scene.chosen) == ("europe", "Poland")
    assert "Vistula, Oder, Warta and Bug" in ui.texts()
    cards = [wonder.card for wonder in ui.scene.view.facts.wonders]
    assert {it.id for it in cards} == {it.id for it in load_pack().cards.values() if "POL" in it.countries}
    ui.click("wonder:0")
    assert cards[0].info in ui.texts()


@pytest.mark.parametrize(("text", "country"), [("Tokyo", "Japan"), ("Australia", "Australia")])
def test_what_the_deck_lacks_is_found_in_the_world(ui, text, country):
    visit(ui, "atlas")
    ui.type(text)
    ui.press(pygame.K_RETURN)
    assert (ui.scene.deck.id, ui.scene.chosen) == ("world", country)


def test_a_state_has_its_own_rivers_and_wonders_and_not_its_namesakes(ui):
    visit(ui, "atlas", "deck", "deck:united-states")
    for state, shown in (("Georgia", "Chattahoochee"), ("Arizona", "Grand Canyon")):
        ui.type(state)
        ui.press(pygame.K_RETURN)
        ui.settle()
        assert (ui.scene.chosen, ui.scene.view.facts.country) == (state, None)
        assert shown in ui.texts()
        assert "CAPITAL" not in ui.texts()


def test_a_click_on_the_whole_world_zooms_to_a_true_map_of_the_country(ui):
    visit(ui, "atlas", "deck", "deck:world")
    ui.settle()
    chart, brasilia = ui.scene.view.map, unit_vectors(np.array([[-47.9, -15.8]]))
    whole = chart.view
    corner = pygame.Vector2(ui.app.painter.px_point(ui.widget("map").rect.topleft))
    ui.click_at(corner + whole.drawing().view.project(brasilia)[0].tolist())
    ui.settle()
    assert (ui.scene.chosen, chart.view.sheet.is_cylindrical) == ("Brazil", False)
    assert distance_km(chart.view.sheet.lens.axes[2], brasilia[0]) < 1000
    ui.click("whole map")
    assert chart.view == whole
