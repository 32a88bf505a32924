"""Which flags people confuse. `tools/make_flags.py` writes the file."""

from functools import cache

import msgspec

from worldwise_wonders.paths import ASSETS

SIMILAR_FILE = ASSETS / "flags" / "similar.json"
# These differ only in a shade, or in their proportions, which our pictures do not keep.
_TWINS = {"IDN": "MCO", "MCO": "IDN", "ROU": "TCD", "TCD": "ROU"}


def twin_flag(code: str) -> str | None:
    return _TWINS.get(code)


def similar_flags(code: str) -> list[str]:
    """Countries' codes, the most alike first."""
    return _similar().get(code, "").split()


@cache
def _similar() -> dict[str, str]:
    return msgspec.json.decode(SIMILAR_FILE.read_bytes(), type=dict[str, str])
