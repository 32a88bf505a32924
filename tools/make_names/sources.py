"""Reads names from CLDR, Natural Earth and corrections.toml."""

import tomllib
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import geopandas
from babel import Locale, localedata
from babel.core import get_global, parse_locale
from babel.lists import format_list
from shapely.geometry.base import BaseGeometry

from tools.make_names.spelling import tidied
from worldwise_wonders.content.local_names import NAMES_FILE
from worldwise_wonders.words import ENGLISH

COMPLETE = ("de", "es", "fr")
"""The languages that the whole game is in."""
CLDR, NATURAL_EARTH, GEONAMES, MODEL = "CLDR", "Natural Earth", "GeoNames", "model"

_LEAST_SHARE = 0.9
# Some languages tell the two Congos and the two halves of Saint Martin apart only in brackets.
_WITH_BRACKETS = ("CD", "CG", "MF", "SX")
_COLUMNS = {
    code: f"name_{code}"
    for code in "ar bn de el es fa fr he hi hu id it ja ko nl pl pt ru sv tr uk ur vi zh".split()  # noqa: SIM905
} | {"zh_Hant": "name_zht"}
_LAYERS = {
    "country": "cultural/ne_10m_admin_0_countries",
    "province": "cultural/ne_10m_admin_1_states_provinces_lakes",
    "sea": "physical/ne_10m_geography_marine_polys",
    "lake": "physical/ne_10m_lakes",
    "river": "physical/ne_10m_rivers_lake_centerlines",
    "region": "physical/ne_10m_geography_regions_polys",
    "point": "physical/ne_10m_geography_regions_points",
}


class Name(NamedTuple):
    text: str
    source: str


Local = dict[str, Name]
"""One place's name in each language that has one."""
Table = dict[str, Local]
"""By English name."""


@dataclass(frozen=True)
class Row:
    """A feature of Natural Earth."""

    columns: dict[str, str]
    shape: BaseGeometry | None

    @cached_property
    def names(self) -> Local:
        return local({code: self.columns[column] for code, column in _COLUMNS.items()}, NATURAL_EARTH)


@dataclass(frozen=True)
class Sources:
    folder: Path
    _layers: dict[str, list[Row]] = field(default_factory=dict)

    def rows(self, layer: str) -> list[Row]:
        if layer not in self._layers:
            frame = geopandas.read_file(self.folder / f"{_LAYERS[layer]}.shp")
            self._layers[layer] = [
                Row({str(key).lower(): it for key, it in _texts(record)}, record["geometry"])
                for record in frame.to_dict("records")
            ]
        return self._layers[layer]

    def named(self, layer: str, name: str) -> list[Row]:
        """Natural Earth writes some names in capitals. Those features whose own `name` it is come first."""
        return [
            row
            for column in ("name", "name_en", "adm1_code")
            for row in self.rows(layer)
            if row.columns.get(column, "").casefold() == name.casefold()
        ]

    def referred_to(self, reference: str) -> Local:
        """The head of corrections.toml explains references."""
        if " + " in reference:
            first, second = map(self.referred_to, reference.split(" + "))
            both = {
                code: it._replace(text=format_list([it.text, second[code].text], locale=code))
                for code, it in first.items()
                if code in second
            }
            # CLDR's Welsh "and" is "a(c)", which leaves the choice to the reader.
            return {code: it for code, it in both.items() if "(" not in it.text}
        kind, _, key = reference.partition(":")
        if kind == "cldr":
            return territory_names(key)
        return zone_names(key) if kind == "zone" else self.named(kind, key)[0].names

    def first_of(self, references: list[str]) -> Local:
        """Each language takes the first that it has."""
        return {code: it for each in reversed(references) for code, it in self.referred_to(each).items()}


def _texts(record: dict[Any, Any]) -> list[tuple[Any, str]]:
    return [(key, value if isinstance(value, str) else "") for key, value in record.items()]


def local(texts: dict[str, str], source: str, keep_brackets: bool = False) -> Local:
    names = {code: tidied(text, code, keep_brackets) for code, text in texts.items()}
    return {code: Name(name, source) for code, name in names.items() if name}


@cache
def corrections() -> dict[str, Any]:
    return tomllib.loads(NAMES_FILE.with_name("corrections.toml").read_text(encoding="utf-8"))


def corrected(context: str, table: Table) -> Table:
    """Without the names that are unfit, and with the model-written ones of all kinds."""
    unfit = corrections()["unfit"].get(context, [])
    kinds = [kind.get(context, {}) for kind in corrections()["written"].values()]
    if unknown := set(unfit).union(*kinds) - table.keys():
        raise SystemExit(f"corrections.toml: {context!r} has no {', '.join(sorted(unknown))}.")
    return {
        name: ({} if name in unfit else names)
        | {code: Name(text, MODEL) for kind in kinds for code, text in kind.get(name, {}).items()}
        for name, names in table.items()
    }


@cache
def languages() -> list[str]:
    """Natural Earth's, and each of CLDR's that names nearly all countries. None is a regional variant."""
    english = Locale(ENGLISH).territories
    countries = [code for code in english if code in get_global("territory_zones")]
    found = set(_COLUMNS)
    for code in localedata.locale_identifiers():
        language, territory, script, variant = parse_locale(code)[:4]
        if territory or variant or language == ENGLISH or script == _usual_script(language):
            continue
        names = Locale.parse(code).territories
        named = [it for it in countries if it in names]
        # Hindi in Latin letters only inherits the English names.
        english_only = sum(names[it] == english[it] for it in named) > _LEAST_SHARE * len(countries)
        if len(named) >= _LEAST_SHARE * len(countries) and not english_only:
            found.add(code)
    return sorted(found)


def _usual_script(language: str) -> str:
    return parse_locale(get_global("likely_subtags").get(language, language))[2] or ""


@cache
def _locale(code: str) -> Locale:
    return Locale.parse(code)


def territory_names(code: str) -> Local:
    names = {language: _locale(language).territories.get(code, "") for language in languages()}
    return local(names, CLDR, keep_brackets=code in _WITH_BRACKETS)


def zone_city(locale: Locale, zone: str) -> str:
    return str(locale.time_zones.get(zone, {}).get("city", ""))


def zone_names(zone: str) -> Local:
    """Of the city that the time zone is called after. What a language only inherits is no name of its own."""
    inherited = zone_city(_locale("root"), zone)
    cities = {code: zone_city(_locale(code), zone) for code in languages()}
    return local({code: city for code, city in cities.items() if city != inherited}, CLDR)
