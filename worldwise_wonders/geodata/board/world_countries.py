"""The world's countries from Natural Earth and a recipe: their names, shapes and continents."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec
import shapely
from shapely import MultiPolygon, Polygon

from worldwise_wonders.content import formats
from worldwise_wonders.content.toml_file import read_toml
from worldwise_wonders.content.world.countries import TINT_COUNT, Country, World
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.areas import move_territory, outline_of
from worldwise_wonders.geodata.read import read_table, repair
from worldwise_wonders.geodata.recipe import BORDER_POLICY, read_shared
from worldwise_wonders.rules.wonders.track import CONTINENTS, Continent
from worldwise_wonders.words import tr

NOBODY = ""
_NO_CODE = "-99"
_ENGLISH_COLUMNS = (
    "NAME_EN",
    "NAME",
    "NAME_LONG",
    "ADMIN",
    "FORMAL_EN",
    "NAME_CIAWF",
    "NAME_SORT",
    "NAME_ALT",
)
# Not a message: the endings of Natural Earth's columns.
_LANGUAGES = "AR BN DE ES FA FR EL HE HI HU ID IT JA KO NL PL PT RU SV TR UK UR VI ZH ZHT"
_NAME_COLUMNS = (*_ENGLISH_COLUMNS, *(f"NAME_{language}" for language in _LANGUAGES.split()))

Outline = list[tuple[float, float]]


class _Elsewhere(msgspec.Struct, forbid_unknown_fields=True):
    reason: str
    country: str
    continent: Continent
    outline: Outline


class _Recipe(msgspec.Struct, forbid_unknown_fields=True):
    merge: dict[str, str]
    codes: dict[str, str]
    continents: dict[str, tuple[Continent, ...]]
    elsewhere: list[_Elsewhere]
    names: dict[str, str]
    aliases: dict[str, list[str]]
    parts: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class WorldGeodata:
    """Shapes are in longitude and latitude. Land of no country, or of no continent, has the key `NOBODY`."""

    world: World
    shapes: dict[str, MultiPolygon]
    continents: dict[str, list[MultiPolygon]]


def derive_world(recipe_path: Path, sources: Path) -> WorldGeodata:
    try:
        recipe = msgspec.convert(read_toml(recipe_path, formats.COUNTRIES_RECIPE), _Recipe)
    except msgspec.ValidationError as error:
        raise UserError(f"{recipe_path}: {error}") from error
    layer = read_table(sources / "ne_10m_admin_0_countries.zip", _NAME_COLUMNS)
    countries: dict[str, Country] = {}
    pieces: dict[str, list[MultiPolygon]] = {}
    continents: dict[str, list[MultiPolygon]] = {key: [] for key in (*map(str, CONTINENTS), NOBODY)}
    features: list[dict[str, Any]] = [
        {name: values[row] for name, values in layer.columns.items()} | {"geometry": shape}
        for row, shape in enumerate(layer.shapes)
    ]
    codes = {row["ADM0_A3"]: row["ISO_A3_EH"].replace(_NO_CODE, NOBODY) for row in features} | recipe.codes
    merge = _apply_policy(features, codes) | recipe.merge
    for feature in features:
        key = feature["ADM0_A3"]
        code = merge.get(key) or codes[key]
        pieces.setdefault(code, []).append(feature["geometry"])
        if code == NOBODY:
            continents.get(feature["CONTINENT"], continents[NOBODY]).append(feature["geometry"])
        elif key not in merge:
            countries[code] = _country(code, feature, recipe)
    _check_codes(recipe, recipe_path, set(countries))

    shapes = {code: repair(shapely.union_all(parts)) for code, parts in sorted(pieces.items())}

    _part_tints(countries, shapes)
    for code, country in countries.items():
        home = shapes[code]
        for area in recipe.elsewhere:
            if area.country == code:
                continents[area.continent].append(repair(home & Polygon(area.outline)))
                home = repair(home - Polygon(area.outline))
        continents[country.continents[0] if country.continents else NOBODY].append(home)
    return WorldGeodata(World(dict(sorted(countries.items()))), shapes, continents)


def _apply_policy(features: list[dict[str, Any]], codes: dict[str, str]) -> dict[str, str]:
    """Makes the border policy's moves. Returns the code of the country for each feature that it merges."""
    policy = read_shared(BORDER_POLICY)
    keys, shapes = [row["ADM0_A3"] for row in features], [row["geometry"] for row in features]
    for move in policy.moves:
        if move.to in keys:  # A speck that the decks split off is no country here.
            givers = [keys.index(move.source)] if move.source else range(len(keys))
            move_territory(shapes, outline_of(BORDER_POLICY, move), givers, keys.index(move.to))
    for feature, shape in zip(features, shapes, strict=True):
        feature["geometry"] = shape
    merged = ([str(key) for key in place.features] for place in policy.places.values())
    # Hong Kong and Macao have codes of their own, and are answers of their own.
    return {key: codes[main] for main, *rest in merged for key in rest if codes[key] in (NOBODY, codes[main])}


def _country(code: str, feature: dict[str, Any], recipe: _Recipe) -> Country:
    name = recipe.names.get(code, feature["NAME_EN"])
    names = [feature[column] for column in _NAME_COLUMNS] + recipe.aliases.get(code, [])
    aliases = dict.fromkeys(alias for alias in names if isinstance(alias, str) and alias not in ("", name))
    own = tuple(continent for continent in CONTINENTS if continent == feature["CONTINENT"])
    # Not a message: a value in Natural Earth's table.
    dependency = feature["ADMIN"] != feature["SOVEREIGNT"] and feature["TYPE"] != "Indeterminate"
    parts, tint = recipe.parts.get(code, ()), int(feature["MAPCOLOR7"]) - 1
    return Country(code, name, recipe.continents.get(code, own), dependency, tint, tuple(aliases), parts)


def _part_tints(countries: dict[str, Country], shapes: dict[str, MultiPolygon]) -> None:
    """Natural Earth gives some neighbours one colour. The smaller of each such pair gets another."""
    codes = sorted(countries, key=lambda code: shapes[code].area)
    tree = shapely.STRtree([shapes[code] for code in codes])
    for code in codes:
        touching = [codes[index] for index in tree.query(shapes[code], "intersects")]
        used = {countries[other].tint for other in touching if other != code}
        if countries[code].tint in used:
            countries[code] = replace(countries[code], tint=min(set(range(TINT_COUNT)) - used, default=0))


def _check_codes(recipe: _Recipe, path: Path, known: set[str]) -> None:
    used = {*recipe.merge.values(), *recipe.continents, *recipe.names, *recipe.aliases, *recipe.parts}
    used |= {area.country for area in recipe.elsewhere}
    if unknown := sorted(used - known):
        raise UserError(tr("{path}: no country has the code {codes}.", path=path, codes=", ".join(unknown)))
