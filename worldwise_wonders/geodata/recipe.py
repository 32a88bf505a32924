"""A recipe says which features of which files make up each card. It lists no neighbours."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from worldwise_wonders import paths
from worldwise_wonders.content import formats
from worldwise_wonders.content.decks.deck_files import Slug
from worldwise_wonders.content.toml_file import read_toml
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.typed_toml import MISMATCH, refuse, to_struct
from worldwise_wonders.paths import typed_path
from worldwise_wonders.words import Message, numeral, tr, trn

MOST_CARDS = 1000
RECIPES = paths.MAPS / "recipes"
BORDER_POLICY = RECIPES / "shared" / "borders.toml"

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

    features: Features = []
    """May be left to the layer's shared file."""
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
    dashed: bool = False
    """The border that its `outline` makes is a line of control."""


class Extra(_Table, frozen=True):
    """Features of another file that join a layer, such as a country's states, or lakes among the seas."""

    file: str
    keys: Annotated[list[str], Meta(min_length=1)]
    features: list[str | int] = []
    """Empty for all of them."""
    replaces: str | None = None


class Outlying(_Table, frozen=True):
    """A part of the card `of` that people overlook, such as an exclave."""

    of: str
    box: tuple[Longitude, Latitude, Longitude, Latitude]


class Correction(_Table, frozen=True):
    between: tuple[str, str]
    reason: Reason


class Addition(Correction, frozen=True):
    km: Annotated[float, Meta(ge=0, le=100_000)] = 0


class WrittenRuling(Correction, frozen=True):
    """A verdict's sentence about two cards. It changes no edge, and is dropped if `touch` is not so."""

    touch: bool


class _Choices(_Table, frozen=True, kw_only=True):
    """What a layer and its shared file can both hold."""

    unnamed: list[str | int] = []
    """Features that are drawn, but count as nobody's neighbour."""
    moves: list[Move] = []
    dashed: str | None = None
    """A file of lines of control."""
    outlying: dict[str, Outlying] = {}
    names: dict[str, str] = {}
    """What a verdict calls a feature, where that is not its name in the map."""
    rulings: list[WrittenRuling] = []


class SharedPlace(_Table, frozen=True):
    features: Features
    aliases: list[str] = []
    part_of: str | None = None
    dependency_of: str | None = None


class Shared(_Choices, frozen=True):
    """Places and choices that several recipes have in common, so that their decks agree."""

    places: dict[str, SharedPlace] = {}


class Layer(_Choices, frozen=True):
    file: str
    keys: Annotated[list[str], Meta(min_length=1)]
    """A feature is known by its value in any of these columns."""
    name: str
    """The column that names a feature which the recipe does not."""
    cards: dict[str, RecipeCard] = {}
    cardless: dict[str, Features] = {}
    extra: list[Extra] = []
    shared: str | None = None
    """A file of `Shared`. `read_recipe` has already taken it in."""
    parts: dict[str, str] = {}
    """For a sea that people count as part of a larger one, that one (W29)."""
    dependencies: dict[str, str] = {}
    """For a land without a card, the country that people may take it to be part of."""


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
            "{path}: no such recipe file. The built-in decks are: {ids}. "
            "The command `decks` lists the countries too.",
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
    seas = recipe.seas and _with_shared(path, recipe.seas)
    recipe = replace(recipe, land=_with_shared(path, recipe.land), seas=seas)
    refuse(path, list(_problems(recipe)))
    return recipe


def read_shared(path: Path) -> Shared:
    return to_struct(path, read_toml(path, formats.RECIPE), Shared)


def _with_shared(recipe_path: Path, layer: Layer) -> Layer:
    """The shared places that are not cards become cardless. What the layer itself says comes first."""
    if layer.shared is None:
        return layer
    beside, bundled = recipe_path.parent / layer.shared, RECIPES / layer.shared
    shared = read_shared(bundled if not beside.exists() and bundled.exists() else beside)
    own = {name: card.features for name, card in layer.cards.items() if card.features} | layer.cardless
    claimed = {str(feature) for features in (*own.values(), layer.unnamed) for feature in features}

    def unclaimed(features: list[str | int]) -> list[str | int]:
        return [feature for feature in features if str(feature) not in claimed]

    cards, cardless = dict(layer.cards), dict(layer.cardless)
    for name, place in shared.places.items():
        if name in own or not (features := unclaimed(place.features)):
            continue
        if name in cards:
            aliases = list(dict.fromkeys(place.aliases + cards[name].aliases))
            cards[name] = replace(cards[name], features=features, aliases=aliases)
        else:
            cardless[name] = features
    places = shared.places.items()
    return replace(
        layer,
        cards=cards,
        cardless=cardless,
        unnamed=unclaimed(shared.unnamed) + layer.unnamed,
        moves=shared.moves + layer.moves,
        dashed=layer.dashed or shared.dashed,
        outlying=shared.outlying | layer.outlying,
        names=shared.names | layer.names,
        rulings=shared.rulings + layer.rulings,
        parts={name: place.part_of for name, place in places if place.part_of} | layer.parts,
        dependencies={name: place.dependency_of for name, place in places if place.dependency_of}
        | layer.dependencies,
    )


def _problems(recipe: Recipe) -> Iterator[str]:
    west, south, east, north = recipe.region
    if west >= east or south >= north:
        yield tr("the region must be [west, south, east, north], with west < east and south < north.")
    cards = recipe.cards
    if len(cards) < 2:
        yield tr("a deck needs at least two cards.")
    if len(cards) > MOST_CARDS:
        yield trn(
            "it has {count} card, and a deck can have at most {most}.",
            "it has {count} cards, and a deck can have at most {most}.",
            len(cards),
            most=numeral(MOST_CARDS),
        )
    for key, layer in zip(("land", "seas"), recipe.layers, strict=False):
        for place in (place for place, card in layer.cards.items() if not card.features):
            yield tr("`{key}` is missing.", key=f"{key}.cards.{place}.features")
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
    if recipe.seas:
        yield from _part_problems(recipe.seas)


def _part_problems(seas: Layer) -> Iterator[str]:
    for name in dict.fromkeys((*seas.parts, *seas.parts.values())):
        if name not in seas.cards and name not in seas.cardless:
            yield tr("`seas.parts` names {name!r}, which is not one of the seas.", name=name)
        elif name in seas.parts and name in seas.parts.values():
            yield tr("the sea {name!r} cannot both be a part and have parts.", name=name)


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
