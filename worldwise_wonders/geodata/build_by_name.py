"""Builds the deck that a command names: one of the game's, a country's, a user's, or a recipe's."""

from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from worldwise_wonders.content.decks.deck import ids_titled, is_cached, on_demand_id_named
from worldwise_wonders.content.decks.deck_files import RECIPE_FILE
from worldwise_wonders.content.decks.deck_folders import (
    RESERVED_IDS,
    WORLD_DECK,
    cached_folder,
    in_users_folder,
    on_demand_id_of,
    users_deck_folder,
)
from worldwise_wonders.content.decks.editions import forget_old_editions
from worldwise_wonders.content.user_file import unwritable
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.build import Built, Progress, build_deck, build_from
from worldwise_wonders.geodata.recipe import RECIPES, find_recipe
from worldwise_wonders.paths import typed_path
from worldwise_wonders.words import tr

if TYPE_CHECKING:
    from worldwise_wonders.geodata.derive import Derived


def build_by_name(name: str, out: Path | None, progress: Progress, encoding: str | None = None) -> Built:
    if not typed_path(name).is_file():
        titled = ids_titled(name)
        deck_id = titled[0] if len(titled) == 1 and not in_users_folder(name) else name.lower()
        if deck_id in RESERVED_IDS:
            return build_deck(RECIPES / f"{deck_id}.toml", out, progress, encoding)
        if in_users_folder(deck_id):
            return build_deck(_own_recipe(deck_id), out, progress, encoding)
        if on_demand_id := on_demand_id_of(deck_id) or on_demand_id_named(name):
            folder = out / on_demand_id if out else cached_folder(on_demand_id)
            return build_from(lambda *_: _derive(on_demand_id), folder, progress, faces=True)
    return build_deck(find_recipe(name), out, progress, encoding)


def cache_country(deck_id: str) -> None:
    """Builds it without its faces, unless another process has done so meanwhile."""
    folder = cached_folder(deck_id)
    try:
        forget_old_editions(folder.parent)
        with FileLock(folder.parent / "build.lock"):
            if not is_cached(deck_id):
                build_from(lambda *_: _derive(deck_id), folder, lambda *_: None, faces=False)
    except OSError as error:
        raise UserError(unwritable(folder, error)) from error


def _own_recipe(deck_id: str) -> Path:
    recipe = users_deck_folder(deck_id) / RECIPE_FILE
    if not recipe.is_file():
        raise UserError(
            tr(
                "{path}: this deck of yours holds no recipe. Name the recipe file that it was built from.",
                path=recipe.parent,
            )
        )
    return recipe


def _derive(on_demand_id: str) -> "Derived":
    # Imported here, so that the drawing processes start meanwhile.
    from worldwise_wonders.geodata.derive import derive
    from worldwise_wonders.geodata.provinces.build_graph import derive_country

    return (
        derive(RECIPES / f"{on_demand_id}.toml")
        if on_demand_id == WORLD_DECK
        else derive_country(on_demand_id)
    )
