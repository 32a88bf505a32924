"""A deck: its places, what touches what, and where its files are."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

import msgspec

from worldwise_wonders import paths
from worldwise_wonders.content.decks.country_decks import NO_DECK, OLDER_NOTE, build_in_child, country_decks
from worldwise_wonders.content.decks.deck_files import (
    DECK_FILE,
    FACES_FOLDER,
    SHAPES_FILE,
    SLUG,
    DeckFile,
    Kind,
    Ruling,
    ShapesFile,
    read_versioned,
)
from worldwise_wonders.content.decks.deck_folders import (
    RESERVED_IDS,
    WORLD_DECK,
    built_in_id,
    cached_folder,
    folder_of,
    id_in_use,
    in_users_folder,
    is_games_own,
    is_ready,
    on_demand_id_of,
    on_demand_ids,
    users_deck_folder,
    users_ids,
)
from worldwise_wonders.content.decks.naming import (
    Contexts,
    contexts_of,
    local_title,
    wild_in_sentence,
    wild_name,
)
from worldwise_wonders.content.decks.place import Place, usually_takes_the
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.content.names import fold
from worldwise_wonders.errors import UserError
from worldwise_wonders.rules.worldwise.cards import WILD_MIXES, WILDS, WildMix
from worldwise_wonders.version import version
from worldwise_wonders.words import (
    PLACE,
    Phrase,
    alphabetical,
    current,
    local_name,
    phrase_for,
    tr,
)

if TYPE_CHECKING:
    from worldwise_wonders.content.decks.deck_shapes import DeckShapes

FIRST_DECK = "europe"


@dataclass(frozen=True, eq=False)
class Deck:
    id: str
    """In the user's data folder this is the folder's name, so that a copied folder is a deck of its own."""
    lasting_id: str
    """For saves and profiles. A country's `id` changes if the user makes a deck of that name."""
    title: str
    """As stored. Show `shown_title`, which follows the language."""
    rebuilt: bool
    """The user's own build of a bundled deck."""
    places: dict[str, Place]
    """By id. A place that was never renamed has its name as its id."""
    graph: dict[str, frozenset[str]]
    """The ids of the cards that each card touches."""
    wilds: dict[str, WildMix]
    folder: Path
    faces: Path
    fingerprint: str
    """Changes with the deck's files and with the game's version, and so whenever a face might."""
    on_globe: bool
    """False for a plan with no known coordinate system: it has no distances, and no place in the world."""
    parts: dict[str, str]
    """For each sea that people count as part of a larger one, that one's id. The part may have no card."""
    rulings: dict[frozenset[str], Ruling]
    """By the two cards' ids."""
    older: bool
    """Its provinces are of a division that the country has since changed."""

    @property
    def shown_title(self) -> str:
        return shown_title(self.id, self.title)

    @property
    def note(self) -> str:
        return OLDER_NOTE() if self.older else ""

    def name_of(self, face: str) -> str:
        """What users read for a place's id, a cardless neighbour or a wild."""
        if face in WILDS:
            return wild_name(face)
        return local_name(self.places[face].name if face in self.places else face, *self._contexts(face))

    def in_sentence(self, face: str, kind: Kind = "country") -> Phrase:
        """For a placeholder such as `{place:the}`. `kind` is that of a place with no card."""
        if face in WILDS:
            return wild_in_sentence(face)
        place = self.places.get(face)
        name, takes_the = (place.name, place.takes_the) if place else (face, usually_takes_the(face, kind))
        return phrase_for(name, *self._contexts(face), takes_the=takes_the)

    def _contexts(self, face: str) -> tuple[str, ...]:
        if not current().names:
            return ()
        is_land = face in self.places and self.places[face].kind != "sea"
        return self._all_contexts.lands if is_land else self._all_contexts.others

    @cached_property
    def _all_contexts(self) -> Contexts:
        return contexts_of(self.id, self.places.values())

    def by_name(self, places: Iterable[str]) -> list[str]:
        """These ids in the order of their shown names."""
        return sorted(places, key=lambda place: alphabetical(self.name_of(place)))

    def wider_seas(self, place: str) -> dict[str, str]:
        """The seas that a land touches only if seas count widely (W29), each with the part it is on."""
        card, touching = self.places[place], self.graph[place]
        shores = sorted(touching) + list(card.cardless_neighbours) if card.kind == "country" else []
        wider = {self.parts[sea]: sea for sea in reversed(shores) if sea in self.parts}
        return {sea: part for sea, part in wider.items() if sea in self.places and sea not in touching}

    @property
    def border_count(self) -> int:
        return sum(map(len, self.graph.values())) // 2

    @property
    def shapes(self) -> "DeckShapes":
        """The geometry, read on first use: the rules do not need it."""
        return _shapes_of(self)


@map_cache(maxsize=1)
def _shapes_of(deck: Deck) -> "DeckShapes":
    from worldwise_wonders.content.decks.deck_shapes import read_shapes

    return read_shapes(deck.folder / SHAPES_FILE, deck.places, deck.graph)


def load_deck(name: str = FIRST_DECK) -> Deck:
    """The deck with this id or title, the user's before the game's, or that in the folder `name`.

    A country's deck is built first if need be, which takes some seconds.
    """
    deck = _deck_named(name)
    return _in_use.setdefault((deck.id, deck.folder, deck.fingerprint), deck)


# One object for each deck, since its map and its pictures are cached by that.
_in_use: WeakValueDictionary[tuple[str, Path, str], Deck] = WeakValueDictionary()


def _deck_named(name: str) -> Deck:
    if _is_id(name):
        return _deck_with_id(name)
    folder = paths.typed_path(name)
    # `build --out DIR` writes DIR/<id>, and people will name either folder.
    found = list(folder.glob(DECK_FILE)) or sorted(folder.glob(f"*/{DECK_FILE}"))
    if on_demand_id_of(name) and not found:
        return _deck_with_id(name)
    titled = ids_titled(name)
    # Zoe is the deck of that title, even if Zoë came first and has the id zoe.
    if _is_id(name.lower()):
        return _deck_with_id(titled[0] if titled and name.lower() not in titled else name.lower())
    if name.strip() and titled and not found:
        if len(titled) > 1:
            raise UserError(
                tr(
                    "Several decks are called {title}. Give the id of one: {ids}.",
                    title=name,
                    ids=", ".join(titled),
                )
            )
        return _deck_with_id(titled[0])
    if len(found) == 1:
        return _playable(read_deck(found[0].parent))
    if found:
        raise UserError(
            tr(
                "{path}: holds several decks. Name one, such as {example}.",
                path=folder,
                example=found[0].parent,
            )
        )
    if on_demand := on_demand_id_named(name):
        return _deck_with_id(id_in_use(on_demand))
    for card in bundled_deck(WORLD_DECK).places.values():
        if card.kind == "country" and fold(name) in map(fold, (card.name, *card.aliases)):
            if card.slug in RESERVED_IDS:
                return _deck_with_id(card.slug)
            raise UserError(NO_DECK(country=local_name(card.name, PLACE)))
    raise _no_such_deck(name)


def ids_titled(title: str) -> list[str]:
    """Among the user's decks and those with a reserved id."""
    ids = sorted({*RESERVED_IDS, *users_ids()})
    return [deck_id for deck_id in ids if same_title(title, title_in(folder_of(deck_id)) or "")]


def on_demand_id_named(name: str) -> str | None:
    """The world or a country, however its name is spaced, accented or capitalised, or by another name."""
    wanted, decks = fold(name), country_decks()
    named = [deck_id for deck_id in on_demand_ids() if fold(deck_id) == wanted]
    named = named or [deck_id for deck_id, deck in decks.items() if wanted in map(fold, deck.aliases)]
    return named[0] if len(named) == 1 else None


def _no_such_deck(name: str) -> UserError:
    sentences = [
        tr(
            "There is no deck {name!r}. Give a deck's folder, a country, or one of: {ids}.",
            name=name,
            ids=", ".join(sorted({*RESERVED_IDS, *users_ids(), WORLD_DECK})),
        ),
        *(
            tr("Did you mean {value!r}?", value=it)
            for it in get_close_matches(name.lower(), on_demand_ids(), 1, 0.8)
        ),
        tr("The command `decks` lists them all."),
    ]
    return UserError(" ".join(sentences))


def _is_id(name: str) -> bool:
    return name in RESERVED_IDS or in_users_folder(name)


def _deck_with_id(deck_id: str) -> Deck:
    if in_users_folder(deck_id):
        try:
            return _playable(read_deck(users_deck_folder(deck_id)))
        except UserError as error:
            advice = tr(
                "Build the deck again, or delete {path}.", path=users_deck_folder(deck_id) / DECK_FILE
            )
            raise UserError(f"{error} {advice}") from error
    plain = on_demand_id_of(deck_id)
    if plain is None:
        return bundled_deck(deck_id)
    if is_cached(plain):
        deck = read_deck(cached_folder(plain))
    elif plain == WORLD_DECK:
        deck = bundled_deck(plain)
    else:
        build_in_child(plain)
        deck = read_deck(cached_folder(plain))
    return replace(_playable(deck), id=id_in_use(plain), lasting_id=built_in_id(plain))


def is_cached(on_demand_id: str) -> bool:
    """Whether it has been built, and is still whole."""
    try:
        read_versioned(cached_folder(on_demand_id) / SHAPES_FILE, ShapesFile)
    except UserError:
        return False
    return title_in(cached_folder(on_demand_id)) is not None


def shown_title(deck_id: str, title: str) -> str:
    return local_title(title) if is_games_own(deck_id) else title


def title_in(folder: Path) -> str | None:
    """None if the folder holds no deck that can be read."""
    try:
        return read_versioned(folder / DECK_FILE, DeckFile).title
    except UserError:
        return None


def same_title(a: str, b: str) -> bool:
    """Accents count, however they are composed. Capitals and spacing do not."""
    first, second = (unicodedata.normalize("NFD", title).casefold().split() for title in (a, b))
    return first == second


def as_on_disk(deck: Deck) -> Deck:
    """The same deck, unless it has been built again since it was read."""
    now = read_deck(deck.folder, deck.faces)
    return (
        deck
        if now.fingerprint == deck.fingerprint
        else _playable(replace(now, id=deck.id, lasting_id=deck.lasting_id))
    )


def bundled_deck(deck_id: str = FIRST_DECK) -> Deck:
    """As it comes with the game, whatever the user has built."""
    return _playable(read_deck(paths.MAPS / "decks" / deck_id, paths.ASSETS / "cards" / deck_id))


def deck_ids() -> list[str]:
    """Of the decks that open without a build."""
    return sorted({*RESERVED_IDS, *users_ids(), *filter(is_ready, map(id_in_use, on_demand_ids()))})


def read_deck(folder: Path, bundled_faces: Path | None = None) -> Deck:
    """The deck in exactly this folder. During a build it has no wild mixes yet."""
    path = folder / DECK_FILE
    stored = read_versioned(path, DeckFile)
    places = {place.id: place for place in map(Place.from_stored, stored.places)}
    neighbours: dict[str, set[str]] = {place: set() for place in places}
    for edge in stored.edges:
        if edge.a == edge.b or not {edge.a, edge.b} <= neighbours.keys():
            raise UserError(
                tr(
                    "{path}: the edge from {place!r} to {other!r} does not join two of its cards.",
                    path=path,
                    place=edge.a,
                    other=edge.b,
                )
            )
        neighbours[edge.a].add(edge.b)
        neighbours[edge.b].add(edge.a)
    deck_id = folder.name if _is_in_data_folder(folder) else stored.id
    return Deck(
        id=deck_id,
        lasting_id=deck_id,
        title=stored.title,
        rebuilt=bundled_faces is None and deck_id in RESERVED_IDS,
        places=places,
        graph={place: frozenset(others) for place, others in neighbours.items()},
        wilds={name: WildMix(mix.wild, mix.super_wild) for name, mix in stored.wilds.items()},
        folder=folder,
        faces=bundled_faces or folder / FACES_FOLDER,
        fingerprint=_fingerprint(folder, stored),
        on_globe=stored.on_globe,
        parts=stored.parts,
        rulings={frozenset((ruling.a, ruling.b)): ruling for ruling in stored.rulings},
        older=stored.older,
    )


def _is_in_data_folder(folder: Path) -> bool:
    decks = paths.user_home() / "decks"
    return bool(re.fullmatch(SLUG, folder.name)) and os.path.realpath(folder.parent) == os.path.realpath(
        decks
    )


def _fingerprint(folder: Path, stored: DeckFile) -> str:
    """The shapes count by their file's size and time, since they are too large to read just for this."""
    try:
        shapes = (folder / SHAPES_FILE).stat()
        stamp = shapes.st_size, shapes.st_mtime_ns
    except OSError:
        stamp = 0, 0
    return hashlib.sha256(msgspec.json.encode((version(), stored, stamp))).hexdigest()[:16]


def _playable(deck: Deck) -> Deck:
    for mix in WILD_MIXES:
        if mix not in deck.wilds:
            raise UserError(tr("{path}: lacks the {mix!r} wild mix.", path=deck.folder / DECK_FILE, mix=mix))
    return deck
