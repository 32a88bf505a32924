"""Builds a deck from its recipe: the graph, the wild mixes and every face."""

import shutil
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from worldwise_wonders.content.decks.deck import Deck, read_deck
from worldwise_wonders.content.decks.deck_files import DECK_FILE, folder_name
from worldwise_wonders.content.decks.deck_folders import users_deck_folder
from worldwise_wonders.content.decks.import_reports import Step
from worldwise_wonders.content.user_file import unwritable
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.face_pool import FacePool, face_pool
from worldwise_wonders.geodata.recipe import read_recipe
from worldwise_wonders.geodata.replacing import replacing
from worldwise_wonders.opponents.wild_mixes import wild_mixes
from worldwise_wonders.paths import MAPS
from worldwise_wonders.rules.worldwise.cards import WildMix
from worldwise_wonders.words import tr

if TYPE_CHECKING:
    from worldwise_wonders.geodata.derive import Derived, Draft

Progress = Callable[[Step, int, int | None], None]
"""Told what is going on, how many steps are done, and how many there are, once that is known."""
Derive = Callable[[Path, "Draft | None"], "Derived"]  # Not a message: these are types.
"""Is given the empty folder that becomes the deck's."""


@dataclass(frozen=True)
class Built:
    deck: Deck
    recipe_notes: list[str]
    """How the recipe was read, and what it overrules."""

    @property
    def font_notes(self) -> list[str]:
        from worldwise_wonders.art.text.fonts import undrawable

        names = [self.deck.title, *(place.name for place in self.deck.places.values())]
        return [
            tr(
                "No font on this computer has these letters of {name}: {letters}. They are drawn as boxes.",
                name=name,
                letters=letters,
            )
            for name in names
            if (letters := undrawable(name))
        ]

    @property
    def notes(self) -> list[str]:
        deck = self.deck
        alone = deck.by_name(place for place, touching in deck.graph.items() if not touching)
        alone_notes = [tr("{place} touches no other card.", place=deck.name_of(place)) for place in alone]
        return [*self.recipe_notes, *alone_notes, *self.font_notes]


def build_deck(
    recipe_path: Path,
    out: Path | None = None,
    progress: Progress = lambda *_: None,
    encoding: str | None = None,
    *,
    faces: bool = True,
) -> Built:
    """Writes the deck to `out`/<id>; else over the deck that holds the recipe; else to the data folder.

    On failure, earlier output stays whole.
    """
    deck_id = read_recipe(recipe_path, encoding).id
    in_place = recipe_path.with_name(DECK_FILE).is_file() or _lies_among_decks(recipe_path, deck_id)
    if in_place and not out:
        folder = recipe_path.parent.resolve()  # A copy keeps its original's id, and must not replace it.
    else:
        folder = out / deck_id if out else users_deck_folder(deck_id)
        if not folder.is_dir():
            folder = folder.with_name(folder_name(deck_id))
    return build_in(folder, lambda _: recipe_path, progress, encoding, faces=faces)


def build_in(
    folder: Path,
    recipe: Callable[[Path], Path],
    progress: Progress,
    encoding: str | None = None,
    *,
    faces: bool = True,
) -> Built:
    """`recipe` is given the empty folder that becomes the deck's, and says where the recipe is."""

    def from_recipe(stage: Path, draft: "Draft | None") -> "Derived":
        from worldwise_wonders.geodata.derive import derive

        return derive(recipe(stage), encoding, draft)

    return build_from(from_recipe, folder, progress, faces=faces)


def build_from(derive: Derive, folder: Path, progress: Progress, *, faces: bool) -> Built:
    """Without `faces` no process is started, and the game draws each face when it first needs it."""
    try:
        with replacing(folder) as stage, face_pool(stage) if faces else nullcontext() as pool:
            progress(Step.DERIVING, 0, None)
            derived = _build(derive, stage, pool, progress)
            progress(Step.DONE, 1, 1)
    except OSError as error:
        raise UserError(unwritable(folder, error)) from error
    except BrokenProcessPool as error:
        raise UserError(
            tr("{path}: a drawing process stopped. Is the computer short of memory?", path=folder)
        ) from error
    return Built(read_deck(folder), derived.notes)


def _lies_among_decks(recipe_path: Path, deck_id: str) -> bool:
    return recipe_path.resolve().parent.parent == users_deck_folder(deck_id).parent.resolve()


def _build(derive: Derive, stage: Path, pool: FacePool | None, progress: Progress) -> "Derived":
    # Imported here, so that the drawing processes start meanwhile.
    from worldwise_wonders.geodata.store import LandTexts, write_deck_file, write_shapes_file

    drafted, lands = stage / "draft", LandTexts()

    def draw_early(pool: FacePool, draft: "Derived") -> None:
        drafted.mkdir()
        write_deck_file(drafted, draft, {})
        write_shapes_file(drafted, draft, lands)
        pool.begin(read_deck(drafted))

    derived = derive(stage, partial(draw_early, pool) if pool else None)
    write_deck_file(stage, derived, {})
    write_deck_file(stage, derived, _wilds_for(read_deck(stage), derived.recipe.id))
    write_shapes_file(stage, derived, lands)
    if pool:
        pool.finish(partial(progress, Step.DRAWING))
    shutil.rmtree(drafted, ignore_errors=True)
    return derived


def _wilds_for(deck: Deck, deck_id: str) -> dict[str, WildMix]:
    """The game's own decks have mixes that were tuned by play. Those hold for as long as the graph does."""
    bundled = MAPS / "decks" / deck_id
    if (bundled / DECK_FILE).is_file() and (tuned := read_deck(bundled)).graph == deck.graph:
        return tuned.wilds
    return wild_mixes(deck.graph)
