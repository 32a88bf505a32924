"""Turns a user's map into a recipe, and builds it."""

import io
import json
import os
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pyogrio.raw
import shapely
from anyascii import anyascii

from worldwise_wonders import paths
from worldwise_wonders.content.decks.deck import Deck, same_title, title_in
from worldwise_wonders.content.decks.deck_files import DECK_FILE, RECIPE_FILE, folder_name
from worldwise_wonders.content.decks.deck_folders import RESERVED_IDS
from worldwise_wonders.content.decks.import_reports import Step
from worldwise_wonders.content.free_names import first_free
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.build import Progress, build_in
from worldwise_wonders.geodata.recipe import MOST_CARDS
from worldwise_wonders.geodata.users.adjacency import Adjacency, Pair, find_adjacency
from worldwise_wonders.geodata.users.columns import as_text
from worldwise_wonders.geodata.users.user_map import Shapes, UserMap, listed, read_user_map
from worldwise_wonders.rules.worldwise.cards import most_seats, one_copy
from worldwise_wonders.rules.worldwise.state import MAX_PLAYERS, Options
from worldwise_wonders.words import Message, numeral, tr, trn

Decide = Callable[[dict[Pair, str]], Collection[Pair]]
"""Given the near misses with their gaps, says which of them are borders."""

FEWEST_PLACES = 4

_GAP_REASON = Message("The map leaves a gap of {gap}.")
_LONGEST_NAME = 60
# Commands take these where they take a deck. Adding a game here would change the id that a title gets.
_COMMAND_WORDS = ("board", "wonders", "worldwise")


@dataclass(frozen=True)
class NewDeck:
    deck: Deck
    adjacency: Adjacency
    notes: list[str]
    advice: list[str]


def make_deck(
    path: Path,
    name: str,
    seas_path: Path | None = None,
    name_field: str | None = None,
    out: Path | None = None,
    encoding: str | None = None,
    flip: bool = False,
    progress: Progress = lambda *_: None,
    preview: Callable[[UserMap], object] = lambda _: None,
    decide: Decide = lambda _: (),
    faces: bool = True,
) -> NewDeck:
    """The deck's folder also gets its recipe and a copy of the map. On failure nothing is left behind."""
    title = as_text(name).lstrip("* ")
    _free_folder(title, out)
    progress(Step.READING, 0, None)
    places = _with_card_names(read_user_map(path, seas_path, name_field, MOST_CARDS, encoding, flip))
    preview(places)
    adjacency = find_adjacency(places)
    if adjacency.near_misses:
        adjacency = adjacency.joining(decide(adjacency.near_misses))
    _check_playable(path, adjacency)

    def write_recipe(stage: Path) -> Path:
        (stage / RECIPE_FILE).write_text(_recipe(folder.name, title, places, adjacency), "utf-8")
        _write_layer(stage / "land.gpkg", places.lands)
        if places.seas:
            _write_layer(stage / "seas.gpkg", places.seas)
        return stage / RECIPE_FILE

    folder = _free_folder(title, out)  # Another deck may have come while the map was read.
    built = build_in(folder, write_recipe, progress, faces=faces)
    deck = built.deck
    notes = [*places.notes, *adjacency.mended, *built.recipe_notes, *built.font_notes, *_notes_on_play(deck)]
    return NewDeck(deck, adjacency, notes, places.advice)


def _free_folder(title: str, out: Path | None) -> Path:
    if not 0 < len(title) <= _LONGEST_NAME:
        raise UserError(tr("A deck needs a name of 1 to {most} characters.", most=numeral(_LONGEST_NAME)))
    stem = re.sub(r"[^a-z0-9]+", "-", anyascii(title).lower())[:60].strip("-") or "deck"
    stem = f"{stem}-deck" if stem in _COMMAND_WORDS else folder_name(stem)
    root = out or paths.user_home() / "decks"
    bundled = [] if out else [paths.MAPS / "decks" / deck_id for deck_id in RESERVED_IDS]
    if any(same_title(title, name or "") for deck in bundled for name in (deck.name, title_in(deck))):
        raise UserError(tr("The game already has a deck called {title}. Choose another name.", title=title))
    for deck in (root / stem, *_decks_in(root)):
        if deck.exists() and same_title(title, title_in(deck) or deck.name):
            raise UserError(
                tr(
                    "There is already a deck called {title}. Choose another name, or delete {path}.",
                    title=title,
                    path=deck,
                )
            )
    # Ids are plain small letters, which every file system keeps apart. So two titles can come to one stem.
    taken = {deck.name for deck in bundled}
    return root / first_free(stem, lambda it: it in taken or os.path.lexists(root / it), "-")


def _decks_in(root: Path) -> list[Path]:
    return [file.parent for file in root.glob(f"*/{DECK_FILE}")]


def _with_card_names(places: UserMap) -> UserMap:
    """A card has room for only so much, and a leading star is how the engine marks its wilds."""
    taken = {*places.lands, *places.seas}
    changed = {}
    for name in sorted(taken):
        stem = name.lstrip("* ") or "Star"  # Not a message: it becomes an id.
        if stem == name and len(name) <= _LONGEST_NAME:
            continue
        stem = stem if len(stem) <= _LONGEST_NAME - 5 else f"{stem[: _LONGEST_NAME - 6]}…"
        new = first_free(stem, taken.__contains__)
        taken.add(new)
        changed[name] = new
    lands, seas = (
        {changed.get(name, name): shape for name, shape in shapes.items()}
        for shapes in (places.lands, places.seas)
    )
    notes = [tr("Names changed to suit a card: {names}.", names=listed(changed.values()))] if changed else []
    return replace(places, lands=lands, seas=seas, notes=places.notes + notes)


def _check_playable(path: Path, adjacency: Adjacency) -> None:
    size = len(adjacency.graph)
    if size < FEWEST_PLACES:
        raise UserError(
            tr(
                "{path}: is too small to play. A deck needs at least {fewest} places, and this map has "
                "{number}: {names}.",
                path=path,
                fewest=FEWEST_PLACES,
                number=size,
                names=listed(adjacency.graph),
            )
        )
    if size > MOST_CARDS:
        raise UserError(
            trn(
                "{path}: with its seas has {count} place, and a deck holds at most {most}.",
                "{path}: with its seas has {count} places, and a deck holds at most {most}.",
                size,
                path=path,
                most=numeral(MOST_CARDS),
            )
        )
    # With near misses the deck is still made, since its recipe is where they can be turned into borders.
    if len(adjacency.alone) == size and not adjacency.near_misses:
        raise UserError(
            tr(
                "{path}: none of its places touch, so no card could be played on another. "
                "If they are islands, add a map of the seas with --seas.",
                path=path,
            )
        )


def _notes_on_play(deck: Deck) -> list[str]:
    notes = []
    if not any(deck.graph.values()):
        notes.append(
            tr("No two places touch, so there is no game yet. Make the near misses borders in the recipe.")
        )
    elif not all(deck.graph.values()):
        notes.append(tr("A place that touches nothing can be played only with the help of a wild."))
    seats = most_seats(len(one_copy(deck.graph, deck.wilds["standard"])), Options().hand_size)
    if seats < MAX_PLAYERS:
        notes.append(
            trn(
                "The deck is small: more than {count} players need smaller hands.",
                "The deck is small: more than {count} players need smaller hands.",
                seats,
            )
        )
    return notes


def _write_layer(path: Path, shapes: Shapes) -> None:
    names = np.array(list(shapes), dtype=object)
    wkb = shapely.to_wkb(np.array(list(shapes.values()), dtype=object))
    # Written in memory, since GDAL reads meaning into a "!" or a "?" in a path.
    data = io.BytesIO()
    pyogrio.raw.write(
        data,
        wkb,
        [names],
        ["name"],
        layer=path.stem,
        driver="GPKG",
        geometry_type="MultiPolygon",
        crs="EPSG:4326",
    )
    path.write_bytes(data.getvalue())


def _recipe(deck_id: str, title: str, places: UserMap, adjacency: Adjacency) -> str:
    low, high = shapely.total_bounds(np.array(list(places.lands.values()), dtype=object)).reshape(2, 2)
    margin = (high - low).min() / 15
    region = np.clip([*(low - margin), *(high + margin)], [-180, -90] * 2, [180, 90] * 2)
    head = {
        "format": 1,  # It uses no later key, so every release can build it.
        "id": deck_id,
        "title": title,
        "rough": True,
        "on_globe": places.on_globe,
        "tolerance_m": adjacency.tolerance_m,
        "region": region.round(6).tolist(),
    }
    lines = [
        _comment(tr("After a change here, run: worldwise-wonders build PATH/{file}", file=RECIPE_FILE)),
        _comment(
            tr(
                'To rename a card, add name = "New name", before its features. '
                "Saves and profiles go by its key."
            )
        ),
    ]
    lines += [f"{key} = {_toml(value)}" for key, value in head.items()]
    for layer, shapes, rest in (("land", places.lands, ""), ("seas", places.seas, ", whole = true")):
        if shapes:
            lines += [
                f'\n[{layer}]\nfile = "{layer}.gpkg"\nkeys = ["name"]\nname = "name"\n\n[{layer}.cards]'
            ]
            lines += [f"{_toml(name)} = {{ features = [{_toml(name)}]{rest} }}" for name in shapes]
    for pair, gap in adjacency.joined.items():
        lines += ["", *_added_edge(pair, _GAP_REASON(gap=gap))]
    doubts = {pair: _GAP_REASON(gap=gap) for pair, gap in adjacency.near_misses.items()}
    doubts |= dict.fromkeys(adjacency.corners, tr("They meet in a corner."))
    if doubts:
        lines += [
            "",
            _comment(
                tr("These pairs are not borders. To make one a border, take the # off its three lines.")
            ),
        ]
    for pair, reason in doubts.items():
        lines += ["", *map(_comment, _added_edge(pair, reason))]
    return "\n".join(lines) + "\n"


def _comment(line: str) -> str:
    return f"# {line}"


def _added_edge(pair: Pair, reason: str) -> list[str]:
    return ["[[add_edge]]", f"between = {_toml(pair)}", f"reason = {_toml(reason)}"]


def _toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)  # The two formats write these values alike.
