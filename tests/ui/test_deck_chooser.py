import shutil
import time

import pygame
import pytest

from tests.ui.held_build import build_held_back
from tests.ui.learning.people import give_profile, grasps, practised
from tests.ui.learning.test_screens import tab_to, visit
from worldwise_wonders.art.world.world_map import anchor_of, country_at
from worldwise_wonders.content.decks import deck as deck_module
from worldwise_wonders.content.decks.catalogue import deck_entries
from worldwise_wonders.content.decks.country_decks import OLDER_NOTE, country_decks
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.decks.deck_folders import is_ready, users_deck_folder
from worldwise_wonders.errors import UserError
from worldwise_wonders.storage.profiles import Border
from worldwise_wonders.ui.shared.deck_chooser import DeckChooser
from worldwise_wonders.ui.shared.deck_opening import BuildingDeck
from worldwise_wonders.ui.shared.deck_search import DeckSearch


@pytest.fixture
def chosen(ui):
    """Opens the chooser, and gives the ids of the decks that it hands over."""
    ids = []
    ui.show(DeckChooser(ui.app.screen, "europe", lambda deck: ids.append(deck.id)))
    return ids


@pytest.fixture
def builds(monkeypatch):
    """The countries whose build was begun. Each fails."""
    begun = []

    def fail(deck_id):
        begun.append(deck_id)
        raise UserError("The disk is full.")

    monkeypatch.setattr(deck_module, "build_in_child", fail)
    return begun


def finish_build(ui):
    assert isinstance(ui.scene, BuildingDeck)
    ui.scene.job.exception()
    ui.frame(1)


def pixel_of(ui, country):
    corner = ui.app.painter.px_point(ui.widget("map").rect.topleft)
    return pygame.Vector2(corner) + ui.scene.map.view.to_pixel(anchor_of(country))


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Deutschland", "deck:germany"),
        ("ger", "deck:germany"),
        ("  BRASIL ", "deck:brazil"),
        ("osterreich", "deck:austria"),
        ("日本", "deck:japan"),
        ("usa", "deck:united-states"),
        ("Germny", "deck:germany"),
        ("world", "deck:world"),
        ("niger", "deck:niger"),
        ("Monaco", "country:MCO"),
        ("Mona", "country:MCO"),
        ("Mon", "deck:mongolia"),
    ],
)
def test_the_best_match(text, key):
    assert DeckSearch(deck_entries()).find(text)[0].key == key


def test_every_deck_is_the_best_match_for_its_title():
    search = DeckSearch(deck_entries())
    assert [choice.key for choice in search.decks if search.find(choice.title)[0] is not choice] == []


def test_every_country_with_a_deck_can_be_clicked_once_the_map_is_zoomed(ui, chosen):
    home = ui.scene.map.view
    for deck in country_decks().values():
        view = home.zoomed(20, home.to_pixel(anchor_of(deck.country)))
        assert country_at(view, *view.to_pixel(anchor_of(deck.country))) == deck.country


def test_typing_needs_no_click_even_after_one_elsewhere(ui, chosen, builds):
    ui.settle()
    ui.click("zoom:+")
    ui.type("afr")
    ui.press(pygame.K_RETURN)
    assert (chosen, builds) == (["africa"], [])


def test_the_keyboard_alone_picks_a_later_match_or_a_tile(ui, chosen):
    ui.type("united")
    keys = [key for key in ui.controls() if key.startswith(("deck:united", "country:"))]
    for _ in range(keys.index("deck:united-states") + 1):
        ui.press(pygame.K_DOWN)
    ui.press(pygame.K_RETURN)
    ui.show(DeckChooser(ui.app.screen, "europe", lambda deck: chosen.append(deck.id)))
    tab_to(ui, "deck:asia")
    ui.press(pygame.K_RETURN)
    assert chosen == ["united-states", "asia"]


def test_a_country_with_no_deck_says_why_and_so_does_an_older_one(ui, chosen, builds):
    ui.settle()
    ui.click_at(pixel_of(ui, "GRL"))
    assert "Greenland has no deck" in ui.texts()
    ui.post(pygame.MOUSEMOTION, pos=pixel_of(ui, "KEN"))
    ui.frame()
    assert OLDER_NOTE() in ui.texts()
    ui.post(pygame.WINDOWLEAVE)
    ui.type("Xyzzy")
    ui.press(pygame.K_RETURN)
    assert "No deck or country is called" in ui.texts()
    assert (chosen, builds) == ([], [])


def test_a_users_deck_is_told_from_the_built_in_one_and_from_its_twin(ui):
    def copy(deck_id):
        listing = shutil.copytree(load_deck("europe").folder, users_deck_folder(deck_id)) / "deck.json"
        listing.write_text(listing.read_text("utf-8").replace('"Europe"', '"Germany"'), "utf-8")

    def found():
        return {it.key: it.summary for it in DeckSearch(deck_entries()).find("Germany")}

    copy("germany")
    places = country_decks()["germany"].places
    assert found() == {"deck:germany": "Your deck · 65 places", "deck:germany-built-in": f"{places} places"}
    copy("again")
    assert (found()["deck:germany"], found()["deck:again"]) == ("Your deck germany", "Your deck again")


def test_a_cancelled_build_chooses_nothing_and_a_failed_one_says_why(ui, chosen, builds):
    ui.settle()
    with build_held_back():
        ui.click_at(pixel_of(ui, "BRA"))
        assert "Brazil" in ui.texts()
        ui.click("stop")
    ui.type("Peru")
    ui.press(pygame.K_RETURN)
    if isinstance(ui.scene, BuildingDeck):
        finish_build(ui)
    assert "The disk is full." in ui.texts()
    ui.click("yes")
    assert isinstance(ui.scene, DeckChooser)
    assert (chosen, builds) == ([], ["peru"])


def test_practice_goes_on_without_a_deck_that_cannot_be_built(ui, builds):
    spain = Border("europe", "France", "Spain")
    give_profile(ui, missed=[spain, Border("peru-built-in", "Cusco", "Puno")])
    visit(ui, "profiles", "profile:Ada")
    assert (ui.widget("practise").text, builds) == ("Practise (2 due)", [])
    ui.click("practise")
    if isinstance(ui.scene, BuildingDeck):
        finish_build(ui)
    assert "The disk is full." in ui.texts()
    ui.click("yes")
    assert (practised(ui)[0], {fact.deck for fact in practised(ui)}) == (spain, {"europe"})


def test_a_country_is_built_explored_listed_and_practised_after_its_cache_is_gone(ui, home):
    missed = Border.between("belgium-built-in", "Luxembourg Province", "Namur")
    give_profile(ui, missed=[missed])
    visit(ui, "atlas", "deck")
    assert "deck:belgium" not in ui.controls()
    ui.type("België")
    ui.press(pygame.K_RETURN)
    finish_build(ui)
    ui.type("Luxembourg")
    ui.press(pygame.K_RETURN)
    ui.settle()
    facts = ui.scene.view.facts
    assert (ui.scene.deck.id, ui.scene.chosen) == ("belgium", "Luxembourg Province")
    assert (facts.country, facts.capitals) == (None, ())
    ui.click("place:Namur")
    ui.settle()
    assert "Meuse" in ui.texts()
    ui.click("deck")
    assert "deck:belgium" in ui.controls()
    ui.click("back")
    ui.settle()
    ui.click("back")
    ui.settle()
    shutil.rmtree(home / "cache")
    for key in ("practice", "pick:Ada"):
        ui.click(key)
    finish_build(ui)
    assert practised(ui)[0] == missed
    assert is_ready("belgium")
    for key in ("choice:0", "continue"):
        ui.click(key)
    assert grasps(ui) == {missed: "likely"}


def test_a_deck_that_is_removed_from_the_atlas_leaves_it_and_is_not_practised(ui, tiny_deck):
    give_profile(ui, missed=[Border.between("grid", "A1", "A2")])
    visit(ui, "atlas")
    for key in ("deck", "deck:grid", "deck", "remove:grid", "yes", "back"):
        ui.click(key)
        ui.settle()
    assert ui.scene.deck.id == "europe"
    ui.click("back")
    ui.settle()
    assert "NOTHING IS DUE" in ui.texts()


def test_set_up_waits_its_turn_to_build_a_country(ui, builds):
    ui.app.settings.change(deck="peru")
    with build_held_back():
        ui.click("worldwise")
        time.sleep(0.3)
        assert builds == []
    ui.settle()
    assert (builds, "The disk is full." in ui.texts()) == (["peru"], True)
