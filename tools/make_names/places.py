"""Names the countries, continents, seas, lakes and islands."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tools.make_names.sources import (
    COMPLETE,
    Local,
    Name,
    Sources,
    Table,
    corrected,
    corrections,
    territory_names,
)
from tools.make_names.spelling import province_name
from worldwise_wonders.content.decks.country_decks import country_decks
from worldwise_wonders.content.decks.deck_folders import UNITED_STATES
from worldwise_wonders.content.world import earth
from worldwise_wonders.content.world.board import BOARD_FILE, BUNDLED, Board, read_built
from worldwise_wonders.content.world.countries import bundled_decks, load_world
from worldwise_wonders.geodata.provinces.build_graph import derive_country
from worldwise_wonders.geodata.provinces.divisions import countries
from worldwise_wonders.rules.wonders.track import CONTINENTS


class Outline(NamedTuple):
    """What a country's deck shows beside its provinces."""

    neighbours: set[str]
    gulfs: set[str]
    """Those that a verdict names."""


@cache
def outline_of(deck_id: str) -> Outline:
    """Deriving the decks takes most of the tool's time."""
    derived = derive_country(deck_id)
    return Outline(
        {name for pair in derived.borders for name in pair},
        {ruling.via for ruling in derived.rulings if ruling.via},
    )


def place_names(sources: Sources) -> Table:
    world, shown = load_world(), set(_shown())
    parts = {part for country in world.countries.values() for part in country.parts}
    table = corrected("place", {name: _found(sources, name) for name in sorted(shown | parts)})
    table = {name: local for name, local in table.items() if name in shown or local.keys() >= set(COMPLETE)}
    drop_namesakes(table, _waters() | {country.name for country in world.countries.values()})
    for deck in bundled_decks():
        if deck.id not in UNITED_STATES:
            drop_namesakes(table, {place.name for place in deck.places.values()})
    for name, local in table.items():
        if "\n" in name:
            table[name] = {code: _on_two_lines(it) for code, it in local.items()}
    return table


@cache
def _waters() -> set[str]:
    """The seas and lakes that have a card in some deck."""
    return {*earth.seas_in(earth.EVERYWHERE), *earth.great_lakes_in(earth.EVERYWHERE)}


def drop_namesakes(table: Table, cards: set[str]) -> None:
    """Cards that a language would not tell apart keep their English names."""
    for code in {code for name in cards for code in table[name]}:
        while True:
            texts = {name: table[name][code].text if code in table[name] else name for name in cards}
            counts = Counter(text.casefold() for text in texts.values())
            clashing = [it for it in cards if counts[texts[it].casefold()] > 1 and code in table[it]]
            if not clashing:
                break
            for name in clashing:
                table[name] = {other: it for other, it in table[name].items() if other != code}


def _shown() -> Iterator[str]:
    for deck in bundled_decks():
        for place in deck.places.values():
            yield from (place.name, *place.cardless_neighbours)
        yield from (ruling.via for ruling in deck.rulings.values() if ruling.via)
        yield from deck.shapes.captions
    yield from (country.name for country in load_world().countries.values())
    yield from (continent.value for continent in CONTINENTS)
    yield from filter(None, earth.lands_in(earth.EVERYWHERE))
    yield from _waters()
    yield from (deck.title for deck in country_decks().values())
    yield from (name for division in countries().values() for name in division.neighbour_names.values())
    yield from (gulf for deck_id in countries() for gulf in outline_of(deck_id).gulfs)
    yield from (ocean.text for ocean in read_built(BUNDLED / BOARD_FILE, Board).oceans)


def _found(sources: Sources, name: str) -> Local:
    name = corrections()["same"].get(name, name.replace("\n", " "))
    if references := corrections()["sources"].get(name):
        found = sources.first_of(references)
        if references[0].startswith("province:"):
            found = shortened(found, name)
    else:
        found = _country(sources, name) or _feature(sources, name)
    for code, reference in corrections()["prefer"].get(name, {}).items():
        found = found | {code: sources.referred_to(reference)[code]}
    return _as_lake(found) if name.startswith("Lake ") else found


def _country(sources: Sources, name: str) -> Local:
    codes = [code for code, country in load_world().countries.items() if country.name == name]
    rows = [
        row
        for column in ("adm0_a3", "iso_a3_eh", "iso_a3")
        for row in sources.rows("country")
        if row.columns[column] in codes
    ]
    return rows[0].names | territory_names(rows[0].columns["iso_a2_eh"]) if rows else {}


def _feature(sources: Sources, name: str) -> Local:
    state = name in load_world().countries["USA"].parts
    for layer in ("province",) if state else ("sea", "lake", "region", "point", "province"):
        for row in sources.named(layer, name):
            if row.names and (not state or row.columns["adm0_a3"] == "USA"):
                return shortened(row.names, name) if layer == "province" else row.names
    return {}


def shortened(names: Local, english: str) -> Local:
    return {code: it._replace(text=province_name(it.text, code, english)) for code, it in names.items()}


def _as_lake(names: Local) -> Local:
    """Natural Earth has cut "lake" off most of these, which makes Lake Malawi a country."""
    patterns = corrections()["lake-words"]
    return {
        code: it._replace(text=patterns[code].format(it.text))
        if code in patterns and " " not in it.text
        else it
        for code, it in names.items()
    }


def _on_two_lines(name: Name) -> Name:
    """As the board has that label in English. It breaks at the space nearest to the middle."""
    text = name.text
    if spaces := [index for index, letter in enumerate(text) if letter == " "]:
        index = min(spaces, key=lambda index: abs(2 * index - len(text)))
        text = f"{text[:index]}\n{text[index + 1 :]}"
    return name._replace(text=text)
