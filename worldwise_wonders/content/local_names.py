"""The names of places in other languages. `tools/make_names` writes their file."""

import json
import zipfile
from functools import cache

from worldwise_wonders.paths import MAPS

NAMES_FILE = MAPS / "names" / "names.zip"
ENGLISH = "en"


def name_languages() -> list[str]:
    """Babel's codes of the languages that have names, such as "de" and "zh_Hant". English is not listed."""
    with zipfile.ZipFile(NAMES_FILE) as archive:
        return sorted({file.removesuffix(".json") for file in archive.namelist()} - {ENGLISH})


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
