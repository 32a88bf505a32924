import re
from collections import Counter

import pytest
from babel.messages.pofile import read_po

from worldwise_wonders.content.decks.country_decks import country_decks
from worldwise_wonders.content.decks.deck import bundled_deck
from worldwise_wonders.content.local_names import name_languages, names_in
from worldwise_wonders.content.world import earth
from worldwise_wonders.content.world.board import BOARD_FILE, BUNDLED, Board, read_built
from worldwise_wonders.content.world.countries import bundled_decks, load_world
from worldwise_wonders.content.world.facts import load_facts
from worldwise_wonders.paths import ASSETS
from worldwise_wonders.rules.wonders.track import CONTINENTS
from worldwise_wonders.words.places import ANY_NAME, ANY_PLACE

pytestmark = pytest.mark.quick

FORMS = {
    "de": ["nom", "akk", "dat", "von", "an", "in", "gen"],
    "es": ["el", "de", "a"],
    "fr": ["le", "de", "a", "en"],
}
DECKS_WITH_FORMS = (
    *("united-states", "germany", "austria", "switzerland", "france", "belgium", "canada"),
    *("spain", "mexico", "argentina", "colombia", "italy", "united-kingdom"),
)

each_full_language = pytest.mark.parametrize("code", FORMS)


@pytest.fixture(scope="module")
def shown():
    names = {country.name for country in load_world().countries.values()}
    names |= {continent.value for continent in CONTINENTS}
    names |= {deck.title for deck in country_decks().values()}
    names |= {ocean.text for ocean in read_built(BUNDLED / BOARD_FILE, Board).oceans}
    for layer in (earth.lands_in, earth.seas_in, earth.great_lakes_in):
        names.update(layer(earth.EVERYWHERE))
    for deck in bundled_decks():
        names.update(name for it in deck.places.values() for name in (it.name, *it.cardless_neighbours))
        names.update(ruling.via for ruling in deck.rulings.values())
        names.update(deck.shapes.captions)
    return set(filter(None, names))


def forms_in(code):
    with (ASSETS / "locale" / code / "places.po").open("rb") as file:
        return {
            (entry.context, entry.id): dict(line.split(": ") for line in entry.string.split("\n"))
            for entry in read_po(file)
            if entry.id
        }


def repeated(names):
    return [name for name, count in Counter(map(str.casefold, names)).items() if count > 1]


def test_the_languages_are_listed_without_english_or_regional_variants():
    codes = set(name_languages())
    assert codes >= {"de", "es", "fr", "pt", "zh", "zh_Hant", "sw"}
    assert not codes & {"en", "de_AT", "zh_Hans"}
    assert names_in("klingon") == {}


@each_full_language
def test_every_place_that_is_shown_has_a_name(code, shown):
    assert shown <= names_in("en")["place"].keys() == names_in(code)["place"].keys()


def test_english_lists_every_deck_city_and_river():
    english, facts = names_in("en"), load_facts()
    assert {f"place in {deck}" for deck in country_decks()} < english.keys()
    assert english["river"].keys() == {river.name for river in facts.rivers.values()}
    capitals = {city.name for cities in facts.capitals.values() for city in cities}
    assert english["city"].keys() == capitals.union(*facts.cities.values())


def test_no_two_cards_of_a_deck_share_a_name():
    english, states = names_in("en"), bundled_deck("united-states")
    for code in name_languages():
        names = names_in.__wrapped__(code)  # All languages would stay in the cache.
        for deck in bundled_decks():
            local = names["place"] | (names.get("place in united-states", {}) if deck.id == states.id else {})
            assert not repeated(local.get(it.name, it.name) for it in deck.places.values()), (code, deck.id)
        for context in names.keys() - {"place", "city", "river"}:
            assert not repeated((english[context] | names[context]).values()), (code, context)


@pytest.mark.parametrize(
    ("code", "context", "english", "local"),
    [
        ("de", "place", "China", "China"),
        ("de", "place", "Taiwan", "Taiwan"),
        ("de", "place", "Hong Kong", "Hongkong"),
        ("de", "place", "Republic of the Congo", "Republik Kongo"),
        ("de", "place", "Kaliningrad", "Kaliningrad"),  # Natural Earth calls a lagoon so too.
        ("de", "place", "Lake Superior", "Oberer See"),
        ("de", "place", "North Atlantic Ocean", "Nordatlantik"),
        ("de", "place", "Atlantic\nOcean", "Atlantischer\nOzean"),
        ("es", "place", "Myanmar", "Myanmar"),
        ("es", "place", "North Sea", "Mar del Norte"),
        ("fr", "place", "Lake Malawi", "Lac Malawi"),
        ("fr", "place", "Irish Sea", "Mer d’Irlande"),
        ("de", "place", "Georgia", "Georgien"),
        ("de", "place in united-states", "Georgia", "Georgia"),
        ("de", "place in colombia", "Cauca", "Cauca"),
        ("fr", "place in belgium", "Antwerp", "Anvers"),
        ("fr", "place in belgium", "Luxembourg Province", "Province de Luxembourg"),
        ("es", "place in ecuador", "Napo", "Napo"),  # The source swaps it with Tungurahua.
        ("de", "place in ukraine", "Crimea", "Krim"),
        ("de", "city", "Warsaw", "Warschau"),
        ("de", "city", "Munich", "München"),
        ("fr", "city", "Cairo", "Le Caire"),
        ("fr", "city", "San Juan", None),  # Its time zone is called Porto Rico.
        ("de", "river", "Danube", "Donau"),
        ("de", "river", "Red River", None),  # Only the one in Vietnam is the Roter Fluss.
    ],
)
def test_the_sources_traps_are_avoided(code, context, english, local):
    assert names_in(code)[context].get(english) == local


@each_full_language
def test_names_can_stand_alone(code):
    names = [name for table in names_in(code).values() for name in table.values()]
    assert not [name for name in names if name[0].islower() or "(" in name or (code == "fr" and "'" in name)]


@each_full_language
def test_every_name_has_all_its_forms(code):
    forms, contexts = forms_in(code), ["place", *(f"place in {deck}" for deck in DECKS_WITH_FORMS)]
    assert list(forms.pop((ANY_PLACE, ANY_NAME))) == FORMS[code]
    assert forms.keys() == {(context, name) for context in contexts for name in names_in("en")[context]}
    for (context, english), own in forms.items():
        assert own.pop("plural", "yes") == "yes"
        assert list(own) == FORMS[code], english
        # A German adjective changes its ending.
        words = re.findall(r"\w+", names_in(code)[context][english].casefold())
        stems = [re.sub("e[nrs]?$", "", word) if code == "de" else word for word in words if word != "die"]
        assert all(stem in form.casefold() for stem in stems for form in own.values()), english


@pytest.mark.parametrize(
    ("code", "english", "form", "text"),
    [
        ("de", "Black Sea", "von", "vom Schwarzen Meer"),
        ("de", "Sea of Azov", "nom", "das Asowsche Meer"),
        ("de", "Netherlands", "dat", "den Niederlanden"),
        ("de", "Netherlands", "plural", "yes"),
        ("de", "Malta", "in", "auf Malta"),
        ("de", "Black Sea", "gen", "des Schwarzen Meeres"),
        ("de", "Netherlands", "gen", "der Niederlande"),
        ("de", "Spain", "gen", "von Spanien"),
        ("es", "North Sea", "a", "al mar del Norte"),
        ("es", "El Salvador", "de", "de El Salvador"),
        ("fr", "Israel", "de", "d’Israël"),
        ("fr", "Mexico", "en", "au Mexique"),
        ("fr", "Bay of Biscay", "en", "dans le golfe de Gascogne"),
    ],
)
def test_forms_have_the_right_article_and_case(code, english, form, text):
    assert forms_in(code)["place", english][form] == text
