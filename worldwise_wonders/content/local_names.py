"""The names of places in other languages. `tools/make_names` writes their file."""

import json
import zipfile
from functools import cache

from worldwise_wonders.paths import MAPS
from worldwise_wonders.words import ENGLISH

NAMES_FILE = MAPS / "names" / "names.zip"
OWN_NAMES_FILE = MAPS / "names" / "languages.json"


@cache
def own_names() -> dict[str, str]:
    """What each language that has names calls itself, by Babel's code, such as "de" or "zh_Hant"."""
    names: dict[str, str] = json.loads(OWN_NAMES_FILE.read_bytes())
    return names


def name_languages() -> list[str]:
    """Their codes. English is not listed."""
    return [code for code in own_names() if code != ENGLISH]


@cache
def names_in(code: str) -> dict[str, dict[str, str]]:
    """For each context, the local name of each English one. "en" lists every name, an unknown code none.

    The contexts are "place", "place in DECK-ID", "city" and "river". A name that no source has is left out.
    """
    with zipfile.ZipFile(NAMES_FILE) as archive:
        if (file := f"{code}.json") not in archive.namelist():
            return {}
        names: dict[str, dict[str, str]] = json.loads(archive.read(file))
    return names
