"""Choosing a region of a large deck, and playing in it."""

import pygame
import pytest

from tests.ui.worldwise.tables import play_card
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD
from worldwise_wonders.storage.settings import load_settings
from worldwise_wonders.storage.table import FAMILY_RULES, Region
from worldwise_wonders.ui.shell.routes import ToSetUp
from worldwise_wonders.ui.worldwise.place_picker import PlacePicker


def set_up(ui, deck_id):
    ui.show(None)
    ui.app.go(ToSetUp("worldwise", deck=deck_id))
    ui.frame()


def test_only_a_large_deck_offers_a_region_and_deals_one_by_lot_at_once(ui):
    set_up(ui, "europe")
    assert "region" not in ui.controls()
    set_up(ui, "world")
    shown = ui.scene.choice.region
    assert "Region by lot" in ui.texts()
    ui.click("start")
    assert ui.scene.match.region == shown
    assert f"{len(ui.scene.match.places)} places around" in ui.texts()


def test_a_region_is_chosen_by_name_or_on_the_map_and_is_remembered(ui):
    set_up(ui, "world")
    setup = ui.scene
    ui.click("region")
    ui.click("search")
    ui.type("Brazil")
    assert setup.choice.region == Region("Brazil")
    ui.settle()
    corner = pygame.Vector2(ui.app.painter.px_point(ui.widget("map").rect.topleft))
    ui.click_at(corner + ui.scene._shown.places.spot("Algeria"))
    assert "Around Algeria" in ui.texts()
    ui.app.autosave.check_all()
    assert load_settings().regions == {"world": "Algeria"}
    set_up(ui, "world")
    assert ui.scene.choice.region == Region("Algeria")


@pytest.mark.parametrize(("key", "remembered"), [("whole", {"world": None}), ("lot", {})])
def test_the_whole_deck_or_a_lot_replaces_a_chosen_region(ui, key, remembered):
    ui.app.settings.change(regions={"world": "Kenya"})
    set_up(ui, "world")
    for step in ("region", key, "done", "start"):
        ui.click(step)
    match = ui.scene.match
    assert ui.app.settings.current.regions == remembered
    assert match.region.by_lot if key == "lot" else set(match.places) == match.deck.places.keys()


def test_the_list_for_a_super_wild_has_only_the_region(ui):
    seats, deck = seats_named(["Ada", "Ben"], range(2, 7)), load_deck("world")
    matches = (WorldWiseMatch.new(deck, seats, FAMILY_RULES, seed, 1, Region("Kenya")) for seed in range(99))
    match, card = next((it, at) for it in matches for at in it.view(0).hands[0] if it.faces[at] == SUPER_WILD)
    ui.show(ui.table(match))
    play_card(ui, f"card:{card}")
    while not isinstance(ui.scene, PlacePicker):
        ui.frame(1)
    assert {key.removeprefix("place:") for key in ui.controls() if "place:" in key} < set(match.places)
    ui.type("Japan")
    assert "This game’s region has no card for Japan." in ui.texts()
    assert ui.widget("name").disabled
