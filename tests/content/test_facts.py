import shutil
import zipfile

import pytest
import shapely

from worldwise_wonders.art.world.flags import FLAGS, member_name
from worldwise_wonders.content.decks.country_decks import country_decks
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.decks.deck_folders import users_deck_folder
from worldwise_wonders.content.world.facts import (
    FACTS_FILE,
    capitals_of,
    countries_in,
    load_facts,
    rivers_of,
)
from worldwise_wonders.content.world.river_lines import river_lines, rivers_through
from worldwise_wonders.learning.atlas_search import AtlasSearch, Fit

OF_COUNTRIES = ("world", "europe", "africa", "americas", "asia")


@pytest.mark.parametrize("deck_id", OF_COUNTRIES)
def test_every_country_card_has_a_flag_and_a_capital(deck_id):
    deck, flags = load_deck(deck_id), set(zipfile.ZipFile(FLAGS).namelist())
    countries = countries_in(deck)
    assert countries.keys() == {place.id for place in deck.places.values() if place.kind != "sea"}
    assert len(set(countries.values())) == len(countries)
    assert set(map(member_name, countries.values())) <= flags
    assert [code for code in countries.values() if not capitals_of(code)] == []


def test_every_country_with_a_deck_has_a_flag():
    flags = set(zipfile.ZipFile(FLAGS).namelist())
    assert {member_name(deck.country) for deck in country_decks().values()} <= flags


def test_capitals_and_main_rivers_lie_in_their_countries():
    world = load_deck("world")
    for place, code in countries_in(world).items():
        land = world.shapes.lands[place]
        for city in capitals_of(code):
            spots = shapely.points([(city.lon + turn, city.lat) for turn in (0, 360)])
            assert shapely.dwithin(land, spots, 0.15).any(), city.name
        for river in rivers_of(code):
            assert code in river.countries
            assert land.dwithin(river_lines()[river.id], 0.1), (place, river.id)


@pytest.mark.parametrize(
    ("country", "capitals"),
    [
        ("POL", ["Warsaw"]),
        ("KAZ", ["Astana"]),
        ("BOL", ["Sucre", "La Paz (government)"]),
        ("ISR", ["Jerusalem (status disputed)"]),
        ("PSE", ["East Jerusalem (status disputed)", "Ramallah (government)"]),
        ("ESH", []),
    ],
)
def test_capitals(country, capitals):
    assert [city.with_role for city in capitals_of(country)] == capitals


@pytest.mark.parametrize(
    ("country", "rivers"),
    [
        ("POL", ["Vistula", "Oder", "Warta", "Bug"]),
        ("DEU", ["Rhine", "Danube", "Elbe", "Weser"]),
        ("EGY", ["Nile"]),
        ("PRY", ["Paraguay", "Paraná", "Pilcomayo", "Verde"]),
        ("ISL", ["Þjórsá"]),
        ("SAU", []),
    ],
)
def test_main_rivers(country, rivers):
    assert [river.name for river in rivers_of(country)] == rivers


def test_a_river_is_one_whatever_its_local_names_and_apart_from_its_namesakes():
    rivers = load_facts().rivers
    assert {"DEU", "AUT", "SVK", "HUN", "HRV", "SRB", "ROU", "BGR", "UKR"} <= set(rivers["Danube"].countries)
    assert sorted(it.countries for it in rivers.values() if it.name == "Colorado") == [
        ("ARG",),
        ("MEX", "USA"),
    ]
    assert rivers.keys() == river_lines().keys()


def test_a_state_gets_its_rivers_from_its_shape():
    lands = load_deck("united-states").shapes.lands
    assert [river.name for river in rivers_through(lands["Missouri"])][:2] == ["Missouri", "Mississippi"]
    assert rivers_through(lands["Hawaii"]) == []


def test_a_place_that_only_shares_a_name_is_no_country():
    shutil.copytree(load_deck("europe").folder, users_deck_folder("world"))
    assert countries_in(load_deck("united-states")) == {}
    assert countries_in(load_deck("world")) == {}
    assert countries_in(load_deck("world-built-in"))["Georgia"] == "GEO"


@pytest.mark.parametrize(
    ("text", "place", "capital"),
    [
        ("Warsaw", "Poland", "Warsaw"),
        ("warszawa", "Poland", "Warsaw"),
        ("Warsow", "Poland", "Warsaw"),
        ("Wien", "Austria", "Vienna"),
        ("Москва", "Russia", "Moscow"),
        ("Paris", "France", "Paris"),
        ("Cape Town", "South Africa", "Cape Town"),
        ("Nur-Sultan", "Kazakhstan", "Astana"),
        ("Bern", "Switzerland", "Bern"),
        ("Mali", "Mali", None),
        ("Luxembourg", "Luxembourg", None),
        ("Pol", "Poland", None),
        ("hungry", "Hungary", None),
    ],
)
def test_the_best_hit(text, place, capital):
    hit = AtlasSearch(load_deck("world")).find(text)[0]
    assert (hit.place, hit.capital and hit.capital.name) == (place, capital)


def test_every_capital_leads_to_its_country():
    world = load_deck("world")
    search = AtlasSearch(world)
    for place, code in countries_in(world).items():
        for city in capitals_of(code):
            assert (place, Fit.WHOLE) in [(hit.place, hit.fit) for hit in search.find(city.name)], city.name


def test_the_facts_are_small():
    assert sum(file.stat().st_size for file in FACTS_FILE.parent.iterdir()) < 1_000_000


def test_jerusalem_finds_both_countries_that_claim_it():
    assert {hit.place for hit in AtlasSearch(load_deck("world")).find("Jerusalem")} == {"Israel", "Palestine"}
