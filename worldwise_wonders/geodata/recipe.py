"""A recipe says which features of which files make up each card. It lists no neighbours."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from worldwise_wonders import paths
from worldwise_wonders.content import formats
from worldwise_wonders.content.decks.deck_files import Slug
from worldwise_wonders.content.toml_file import read_toml
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.typed_toml import MISMATCH, refuse, to_struct
from worldwise_wonders.paths import typed_path
from worldwise_wonders.words import Message, tr, trn

MOST_CARDS = 1000
RECIPES = paths.MAPS / "recipes"

# A leading star is how the engine marks its wild cards.
_NAME = re.compile(r"[^*\s][^\x00-\x1f]{0,59}")
_NAME_RULE = Message(
    "the name {name} must be one line of 1 to 60 characters, and not start with a space or a star."
)
Reason = Annotated[str, Meta(pattern=r"\S", extra={MISMATCH: Message("`{key}` must not be blank.")})]
DeckId = Annotated[
    Slug, Meta(extra={MISMATCH: Message("`{key}` may hold only small letters, digits and hyphens.")})
]
Features = Annotated[list[str | int], Meta(min_length=1)]
Longitude = Annotated[float, Meta(ge=-180, le=180)]
Latitude = Annotated[float, Meta(ge=-90, le=90)]


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class RecipeCard(_Table, frozen=True):
    """Its key in the recipe is the place's id."""

    features: Features
    name: str | UnsetType = UNSET
    """What is shown, if that is not the id."""
    the: bool | UnsetType = UNSET
    """Whether a sentence puts "the" before the name. If it is not given, that is guessed."""
    aliases: list[str] = []
    whole: bool = False
    """Keep the parts that lie outside the region too."""


class Move(_Table, frozen=True):
    """Territory that is drawn as part of the feature `to`. Without `to` it is cut out, as for a lake."""

    reason: Reason
    to: str | None = None
    new: bool = False
    """`to` is not in the file, but made by this move."""
    source: str | None = None
    """Only this feature gives anything up."""
    outline: list[tuple[Longitude, Latitude]] = []
    file: str | None = None
    keys: list[str] = []
    features: list[str | int] = []


class Extra(_Table, frozen=True):
    """Features of another file that join a layer, such as a country's states, or lakes among the seas."""

    file: str
    keys: Annotated[list[str], Meta(min_length=1)]
    features: list[str | int] = []
    """Empty for all of them."""
    replaces: str | None = None


class Layer(_Table, frozen=True):
    file: str
    keys: Annotated[list[str], Meta(min_length=1)]
    """A feature is known by its value in any of these columns."""
    name: str
    """The column that names a feature which the recipe does not."""
    cards: dict[str, RecipeCard] = {}
    cardless: dict[str, Features] = {}
    unnamed: list[str | int] = []
    """Features that are drawn, but count as nobody's neighbour."""
    moves: list[Move] = []
    extra: list[Extra] = []


class Correction(_Table, frozen=True):
    between: tuple[str, str]
    reason: Reason


class Addition(Correction, frozen=True):
    km: Annotated[float, Meta(ge=0, le=100_000)] = 0


class Recipe(_Table, frozen=True):
    id: DeckId
    title: str
    land: Layer
    seas: Layer | None = None
    lakes: str | None = None
    region: tuple[Longitude, Latitude, Longitude, Latitude] = (-180, -90, 180, 90)
    on_globe: bool = True
    """False for a plan with no known coordinate system, which only borrows a patch of the globe."""
    rough: bool = False
    """A user's map: overlaps and slivers count as borders, and seas are taken as they are drawn."""
    tolerance_m: Annotated[float, Meta(ge=0, le=5000)] = 1
    captions: dict[str, tuple[Longitude, Latitude]] = {}
    add_edge: list[Addition] = []
    remove_edge: list[Correction] = []

    @property
    def layers(self) -> list[Layer]:
        return [self.land, self.seas] if self.seas else [self.land]

    @property
    def cards(self) -> dict[str, RecipeCard]:
        return {place: card for layer in self.layers for place, card in layer.cards.items()}

    def name_of(self, place: str) -> str:
        """The name of the card with this id. A place without a card is named by its id."""
        card = next((layer.cards[place] for layer in self.layers if place in layer.cards), None)
        return place if card is None or card.name is UNSET else card.name


def find_recipe(name: str) -> Path:
    """The recipe file `name`, or else the built-in recipe with that id."""
    built_in = {path.stem: path for path in RECIPES.glob("*.toml")}
    path = typed_path(name)
    if path.is_file():
        return path
    if name.lower() in built_in:
        return built_in[name.lower()]
    raise UserError(
        tr(
            "{path}: no such recipe file. The built-in decks are: {ids}.",
            path=name,
            ids=", ".join(sorted(built_in)),
        )
    )


def source_path(recipe_path: Path, file: str) -> Path:
    """A file that a recipe names: beside the recipe, or else among the bundled sources."""
    beside, bundled = recipe_path.parent / file, paths.MAPS / "sources" / file
    built_in = recipe_path.parent == RECIPES
    return bundled if built_in or (not beside.exists() and bundled.exists()) else beside


def read_recipe(path: Path, encoding: str | None = None, remarks: list[str] | None = None) -> Recipe:
    recipe = to_struct(path, read_toml(path, formats.RECIPE, encoding, remarks), Recipe)
    refuse(path, list(_problems(recipe)))
    return recipe


def _problems(recipe: Recipe) -> Iterator[str]:
    west, south, east, north = recipe.region
    if west >= east or south >= north:
        yield tr("the region must be [west, south, east, north], with west < east and south < north.")
    cards = recipe.cards
    if len(cards) < 2:
        yield tr("a deck needs at least two cards.")
    if len(cards) > MOST_CARDS:
        yield trn(
            "it has {count:,} card, and a deck can have at most {most:,}.",
            "it has {count:,} cards, and a deck can have at most {most:,}.",
            len(cards),
            most=MOST_CARDS,
        )
    ids = Counter(place for layer in recipe.layers for place in (*layer.cards, *layer.cardless))
    names = Counter(map(recipe.name_of, ids))
    for name in dict.fromkeys((recipe.title, *ids, *names, *recipe.captions)):
        if not _NAME.fullmatch(name):
            yield _NAME_RULE(name=repr(name)[:80])
    yield from (
        tr("two places are called {name!r}.", name=name) for name, count in (ids | names).items() if count > 1
    )
    for move in (move for layer in recipe.layers for move in layer.moves):
        if (len(move.outline) >= 3) == bool(move.file and move.keys and move.features):
            yield tr(
                "a move needs either an `outline` of 3 or more points, or `file`, `keys` and `features`."
            )
    yield from _edge_problems(recipe, ids)


def _edge_problems(recipe: Recipe, ids: Collection[str]) -> Iterator[str]:
    cards = recipe.cards
    by_name = {recipe.name_of(place): place for place in cards}
    corrections = [*recipe.add_edge, *recipe.remove_edge]
    for correction in corrections:
        a, b = correction.between
        known = cards if isinstance(correction, Addition) else ids
        if a == b:
            yield tr("an edge joins {name!r} to itself.", name=a)
        for end in (end for end in (a, b) if end not in known):
            if end in by_name:
                yield tr(
                    "an edge names {name!r}. Give that card's key instead: {key!r}.",
                    name=end,
                    key=by_name[end],
                )
            else:
                yield tr("an edge names {name!r}, which is not one of the cards.", name=end)
    if len({frozenset(correction.between) for correction in corrections}) < len(corrections):
        yield tr("one edge is added or removed twice.")
