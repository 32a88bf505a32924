"""Which deck an id stands for, and the folder that holds it.

A folder in the user's `decks` comes first. Under one of the five first ids it is a rebuild of the game's own
deck. Under any other it is the user's own, who may have had it before the game came to use that id.
"""

import os
import re
from pathlib import Path

from worldwise_wonders import paths
from worldwise_wonders.content.decks.country_decks import country_decks, read_index
from worldwise_wonders.content.decks.deck_files import DECK_FILE, SHAPES_FILE, SLUG
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr

RESERVED_IDS = ("europe", "africa", "americas", "asia", "united-states")
"""No deck of the user's own can have one of these. The list must never grow."""
WORLD_DECK = "world"
# The one country whose deck is bundled ready-made, and its code.
UNITED_STATES = {"united-states": "USA"}

_SECOND_ID = "-built-in"


def rebuilt_folder(deck_id: str) -> Path:
    if not re.fullmatch(SLUG, deck_id):
        raise UserError(tr("{text!r} is not a deck id: use small letters, digits and hyphens.", text=deck_id))
    return paths.user_home() / "decks" / deck_id


def in_users_folder(deck_id: str) -> bool:
    return bool(re.fullmatch(SLUG, deck_id)) and os.path.lexists(rebuilt_folder(deck_id) / DECK_FILE)


def users_ids() -> list[str]:
    folders = (file.parent.name for file in (paths.user_home() / "decks").glob(f"*/{DECK_FILE}"))
    return sorted(name for name in folders if re.fullmatch(SLUG, name))


def later_ids() -> list[str]:
    """The game's decks that give way to a user's deck of the same id."""
    return [WORLD_DECK, *country_decks()]


def id_in_use(later_id: str) -> str:
    """The id by which one of `later_ids` goes for this user."""
    return second_id(later_id) if in_users_folder(later_id) else later_id


def second_id(later_id: str) -> str:
    """It means the game's deck, whether or not the user has one of the first id."""
    return later_id + _SECOND_ID


def later_id_of(deck_id: str) -> str | None:
    """Which of `later_ids` this stands for, if any."""
    plain = deck_id.removesuffix(_SECOND_ID)
    return (
        plain if (plain == WORLD_DECK or plain in country_decks()) and not in_users_folder(deck_id) else None
    )


def is_bundled(deck_id: str) -> bool:
    """Whether it is one of the game's own decks, or a rebuild of one."""
    return deck_id in RESERVED_IDS or later_id_of(deck_id) is not None


def is_lasting(deck_id: str) -> bool:
    """Whether a deck goes by this id in saves and profiles. There `germany` can only be a user's own."""
    return deck_id in RESERVED_IDS or in_users_folder(deck_id) or later_id_of(deck_id) not in (None, deck_id)


def folder_of(deck_id: str) -> Path:
    """A country's folder is there only once it has been built."""
    if in_users_folder(deck_id):
        return rebuilt_folder(deck_id)
    plain = later_id_of(deck_id) or deck_id
    if plain in country_decks() or (plain == WORLD_DECK and (cached_folder(plain) / DECK_FILE).is_file()):
        return cached_folder(plain)
    return paths.MAPS / "decks" / plain


def cached_folder(later_id: str) -> Path:
    """Where one of `later_ids` is built. In `decks` it would pass for the user's own, or replace that."""
    return paths.user_home() / "cache" / "decks" / later_id / read_index().edition


def is_ready(deck_id: str) -> bool:
    """Whether it opens without a build."""
    folder = folder_of(deck_id)
    return later_id_of(deck_id) is None or all((folder / file).is_file() for file in (DECK_FILE, SHAPES_FILE))
