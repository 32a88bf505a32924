"""Which deck an id stands for, and the folder that holds it.

| Id | Example | If the user's `decks` has such a folder | If not |
| --- | --- | --- | --- |
| reserved | `europe` | their rebuild of the game's deck | the bundled deck |
| on demand | `germany`, `world` | their own deck | the game's, which is built into the cache |
| built-in | `germany-built-in` | their own deck | the game's `germany`. Saves and profiles use this id |
| any other | `farm` | their own deck | no deck |

An on-demand id gives way because the user may have had it before the game did. The world also comes bundled.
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

_BUILT_IN = "-built-in"


def users_deck_folder(deck_id: str) -> Path:
    if not re.fullmatch(SLUG, deck_id):
        raise UserError(tr("{text!r} is not a deck id: use small letters, digits and hyphens.", text=deck_id))
    return paths.user_home() / "decks" / deck_id


def in_users_folder(deck_id: str) -> bool:
    return bool(re.fullmatch(SLUG, deck_id)) and os.path.lexists(users_deck_folder(deck_id) / DECK_FILE)


def users_ids() -> list[str]:
    folders = (file.parent.name for file in (paths.user_home() / "decks").glob(f"*/{DECK_FILE}"))
    return sorted(name for name in folders if re.fullmatch(SLUG, name))


def on_demand_ids() -> list[str]:
    """The game's decks that give way to a user's deck of the same id."""
    return [WORLD_DECK, *country_decks()]


def id_in_use(on_demand_id: str) -> str:
    """The id by which one of `on_demand_ids` goes for this user."""
    return built_in_id(on_demand_id) if in_users_folder(on_demand_id) else on_demand_id


def built_in_id(on_demand_id: str) -> str:
    """It means the game's deck, whether or not the user has one of the on-demand id."""
    return on_demand_id + _BUILT_IN


def on_demand_id_of(deck_id: str) -> str | None:
    """Which of `on_demand_ids` this stands for, if any."""
    plain = deck_id.removesuffix(_BUILT_IN)
    return (
        plain if (plain == WORLD_DECK or plain in country_decks()) and not in_users_folder(deck_id) else None
    )


def is_games_own(deck_id: str) -> bool:
    """Whether it is one of the game's own decks, or a rebuild of one."""
    return deck_id in RESERVED_IDS or on_demand_id_of(deck_id) is not None


def is_lasting(deck_id: str) -> bool:
    """Whether a deck goes by this id in saves and profiles. There `germany` can only be a user's own."""
    return (
        deck_id in RESERVED_IDS or in_users_folder(deck_id) or on_demand_id_of(deck_id) not in (None, deck_id)
    )


def folder_of(deck_id: str) -> Path:
    """A country's folder is there only once it has been built."""
    if in_users_folder(deck_id):
        return users_deck_folder(deck_id)
    plain = on_demand_id_of(deck_id) or deck_id
    if plain in country_decks() or (plain == WORLD_DECK and (cached_folder(plain) / DECK_FILE).is_file()):
        return cached_folder(plain)
    return paths.MAPS / "decks" / plain


def cached_folder(on_demand_id: str) -> Path:
    """Where one of `on_demand_ids` is built. In `decks` it would pass for the user's own, or replace that."""
    return paths.user_home() / "cache" / "decks" / on_demand_id / read_index().edition


def is_ready(deck_id: str) -> bool:
    """Whether it opens without a build."""
    folder = folder_of(deck_id)
    return on_demand_id_of(deck_id) is None or all(
        (folder / file).is_file() for file in (DECK_FILE, SHAPES_FILE)
    )
