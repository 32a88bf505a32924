"""The copies of cards and boards that saved games of Wonders use."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from worldwise_wonders.content import formats
from worldwise_wonders.content.questions.card_ids import changed_ids
from worldwise_wonders.content.questions.card_reader import STAND_IN_PICTURE
from worldwise_wonders.content.questions.packs import Pack, load_pack
from worldwise_wonders.content.world.board import Board, load_board
from worldwise_wonders.errors import UserError
from worldwise_wonders.rules.wonders.state import State
from worldwise_wonders.storage.kept import Copy, kept_path, name_for, whole_bytes
from worldwise_wonders.storage.pack_ids import PackFinder, sighting_of
from worldwise_wonders.storage.pack_index import Sighting, load_sightings, store_sightings
from worldwise_wonders.storage.pack_shelf import open_pack, path_from_key, peek_shelf
from worldwise_wonders.storage.records.box import BoardRecord, BoxRecord, PackRecord, Roots
from worldwise_wonders.storage.records.wonders import SavedWonders
from worldwise_wonders.storage.saves import kept_folder
from worldwise_wonders.words import tr


class KeptBox(Copy):
    """The cards and the board of a game of Wonders. Its `pack` has its id."""

    def __init__(self, pack: Pack, board: Board, data: bytes | None = None) -> None:
        """`data` is the copy that they were read from, if that is in today's format."""
        # The user's own pack as it is now, if that is known.
        self.today: Pack | None = None
        if pack.path and not pack.id:
            pack = self.today = PackFinder().identified(pack)
        self.pack, self.board = replace(pack, remarks=()), board
        self._indexed = False
        if data is None:
            record = BoxRecord(formats.KEPT_BOX.version, PackRecord.of(pack), BoardRecord.of(board))
            data = msgspec.json.encode(record)
        name = f"{name_for(data)}.json"
        super().__init__(name, {kept_path(name): data})

    def store(self) -> None:
        super().store()
        if not self._indexed and (seen := self._sighting()):
            # Tried once, as a held index must not slow every save. The id can be derived again.
            store_sightings([seen])
        self._indexed = True

    def _sighting(self) -> Sighting | None:
        """If the pack is away and the index does not know it, the copy tells what to look for."""
        if self.today:
            return sighting_of(self.today)
        if self.pack.path and all(it.id != self.pack.id for it in load_sightings() if it.texts):
            return sighting_of(self.pack)
        return None

    def corrected(self) -> Pack:
        """The cards with any corrections made since. The copy itself stays as it was dealt."""
        pack, built_in = self.pack, _cards_of(load_pack())
        own = _cards_of(self.today) if pack.id else built_in
        if self.today:
            dealt = [key for key, card in pack.cards.items() if not card.borrowed]
            for old, new in changed_ids(self.today.cards.values(), dealt).items():
                own[old] = replace(own[new], id=old)

        def freshest(kept: dict[str, Any]) -> dict[str, Any]:
            return {
                key: _freshest(card, (built_in if card.borrowed else own).get(key))
                for key, card in kept.items()
            }

        return replace(pack, cards=freshest(pack.cards), ancient=freshest(pack.ancient))


def box_of(saved: SavedWonders) -> KeptBox:
    """The cards and the board as they were dealt. Only if those are lost, any that fit the game."""
    own, faults = kept_path(saved.kept), []
    for source in _sources(own):
        try:
            box = source()
            if _fits(saved.start, box.pack, box.board):
                return box
            faults.append(tr("{file} holds other cards or routes than the saved game.", file=own))
        except UserError as error:
            faults.append(str(error))
    raise UserError(
        tr("The copy of this game’s cards cannot be used, and no pack here has them. {why}", why=faults[0])
    )


def _sources(own: Path) -> Iterator[Callable[[], KeptBox]]:
    yield partial(_read_box, own)
    yield from (partial(_box_today, None, False, boxed) for boxed in (True, False))
    seen = (path_from_key(sighting.path) for sighting in reversed(load_sightings()))
    for path in dict.fromkeys([*map(Path, peek_shelf().used), *seen]):
        yield from (partial(_box_today, path, *how) for how in ((False, False), (True, True), (True, False)))
    yield from (partial(_read_box, path) for path in sorted(kept_folder().glob("*.json")))


def _box_today(path: Path | None, mixed: bool, boxed: bool) -> KeptBox:
    pack = open_pack(path).with_built_in() if mixed else open_pack(path)
    return KeptBox(pack.boxed() if boxed else pack, load_board())


def _read_box(file: Path) -> KeptBox:
    data = whole_bytes(file)
    try:
        record = formats.decode_json(data, BoxRecord, formats.KEPT_BOX)
    except formats.Unreadable as error:
        raise UserError(error.about(file)) from error
    data = formats.as_utf8(data).strip()
    if name_for(data) != file.stem:
        raise UserError(tr("{file} has been altered.", file=file))
    stored, board, finder = record.pack, record.board.restored(), PackFinder()
    if stored.id:
        today = finder.find(stored.id) or next(iter(finder.heirs(stored.id)), None)
        pack = stored.restored(today.path if today else finder.last_path(stored.id))
        box = KeptBox(replace(pack, id=today.id) if today else pack, board, data)
    elif stored.former_path:
        path = Roots(None).path(stored.former_path)
        pack = stored.restored(path)
        today = finder.find_like(pack, path)
        box = KeptBox(replace(pack, id=today.id) if today else finder.identified(pack), board)
    else:
        return KeptBox(stored.restored(None), board)
    box.today = today
    return box


def _fits(state: State, pack: Pack, board: Board) -> bool:
    """The cards must be the very same set: packs on famous wonders share some ids."""
    cards = {key: (it.countries, it.continent, it.borrowed) for key, it in pack.cards.items()}
    dealt = {key: (it.countries, it.continent, it.filler) for key, it in state.box.cards.items()}
    return (board.track, cards) == (state.track, dealt) and all(
        key in pack.ancient for pile in state.box.ancient for key in pile
    )


def _cards_of(pack: Pack | None) -> dict[str, Any]:
    return {**pack.cards, **pack.ancient} if pack else {}


def _freshest(card: Any, today: Any) -> Any:
    # A card whose countries have changed stays as dealt, as the game's state holds the old ones.
    if today and all(
        getattr(card, it, None) == getattr(today, it, None) for it in ("countries", "continent")
    ):
        return replace(today, borrowed=card.borrowed)
    # Unlike Path.is_file, this never raises for a drive that is out of reach.
    is_file = os.path.isfile
    if getattr(card, "photo", None) and not is_file(card.photo.file):
        card = replace(card, photo=None)
    return card if is_file(card.picture) else replace(card, picture=STAND_IN_PICTURE)
