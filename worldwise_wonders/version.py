"""The game's version, which pyproject.toml sets."""

from functools import cache


@cache
def version() -> str:
    """Empty in a checkout that has not been installed."""
    from importlib import metadata

    try:
        return metadata.version("worldwise-wonders")
    except metadata.PackageNotFoundError:
        return ""
