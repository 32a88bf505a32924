"""Tells which pack a file holds, and where the pack with an id is now. Users' files are only read.

Packs on famous wonders share cards' ids, so a pack is known by what its cards say.
The rules are set out in docs/developers/stored-formats.md.
"""

import hashlib
import os
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PureWindowsPath

from worldwise_wonders.content import formats
from worldwise_wonders.content.questions.card_ids import card_id, changed_ids
from worldwise_wonders.content.questions.cards import AncientCard, Card
from worldwise_wonders.content.questions.packs import Pack, files_of
from worldwise_wonders.storage.pack_index import Sighting, load_sightings
from worldwise_wonders.storage.pack_shelf import (
    open_pack,
    packs_in_folder,
    path_from_key,
    path_key,
    peek_shelf,
)
from worldwise_wonders.storage.profiles import ProfileSet, peek_profiles

# The share of its texts that a pack must keep to be the same pack.
_KEPT_IN_PLACE = 0.25
_KEPT_WHEN_MOVED = 0.75
_LETTERS_TO_TELL_BY = 8


class PackFinder:
    """Reads the index once, and each pack at most once. It writes nothing."""

    def __init__(self, profile_set: ProfileSet | None = None) -> None:
        self._profile_set = profile_set
        self._stored = load_sightings()
        self._opened: dict[Path, Pack | None] = {}

    def identified(self, pack: Pack) -> Pack:
        """The same pack, with its id."""
        if pack.id or pack.path is None:
            return pack
        return replace(pack, id=self._id_of(pack, pack.path))

    def find(self, pack_id: str) -> Pack | None:
        """The pack as it is today, if it is where it has been seen, in the packs folder, or on the shelf."""
        return next((pack for pack in self._packs(self._paths_of(pack_id)) if pack.id == pack_id), None)

    def find_like(self, pack: Pack, path: Path) -> Pack | None:
        """The same for a pack that is known only by a copy of its cards, and by where it once was."""
        then = Sighting("", path_key(path), _texts(pack))
        for today in self._all_packs(path):
            now = sighting_of(today)
            if _is_edit(then, now) if now.path == then.path else _is_move(then, now):
                return today
        return None

    def heirs(self, pack_id: str) -> list[Pack]:
        """The copies of a pack that has left all its paths, where they have ids of their own."""
        return [pack for pack in self._all_packs() if self.is_heir(pack, pack_id)]

    def is_heir(self, pack: Pack, pack_id: str) -> bool:
        seen = [it for it in self._sightings if it.id == pack_id != pack.id]
        if any(it.texts for it in seen):
            now = sighting_of(pack)
            return any(_is_move(it, now) for it in seen) and self._has_left(pack_id)
        return any(_has_moved_to(it, pack) for it in seen) and self._has_left(pack_id)

    def last_path(self, pack_id: str) -> Path | None:
        return next(iter(self._paths_of(pack_id)), None)

    def open(self, path: Path) -> Pack | None:
        """Whatever pack is at `path`, without its id."""
        if path not in self._opened:
            try:
                self._opened[path] = open_pack(path)
            except Exception:  # It may be away, or broken in any way. Set-up is the place to say so.
                self._opened[path] = None
        return self._opened[path]

    @cached_property
    def _sightings(self) -> list[Sighting]:
        """With the packs that profiles of format 1 name, if those are not in the index yet."""
        stored = {(it.id, it.path) for it in self._stored}
        former = former_sightings(self._profile_set or peek_profiles())
        return [it for it in former if (it.id, it.path) not in stored] + self._stored

    def _paths_of(self, pack_id: str) -> list[Path]:
        """The latest first. The profiles, which can be large, are read only if the index has none."""
        seen = [it for it in self._stored if it.id == pack_id] or [
            it for it in self._sightings if it.id == pack_id
        ]
        return [path_from_key(it.path) for it in reversed(seen)]

    def _packs(self, first: list[Path]) -> Iterator[Pack]:
        for path in dict.fromkeys([*first, *sorted(packs_in_folder()), *map(Path, peek_shelf().used)]):
            if pack := self.open(path):
                yield self.identified(pack)

    def _all_packs(self, *first: Path) -> Iterator[Pack]:
        return self._packs([*first, *(path_from_key(it.path) for it in reversed(self._sightings))])

    def _id_of(self, pack: Pack, path: Path) -> str:
        now = sighting_of(pack)
        # The likest comes first and, of equals, the one at this path, and then the latest.
        ranked = sorted(self._stored, key=lambda it: (_likeness(it, now), it.path == now.path))
        for then in reversed(ranked):
            if (
                _is_edit(then, now)
                if then.path == now.path
                else _is_move(then, now) and self._has_left(then.id)
            ):
                return then.id
        former = [it for it in self._sightings if not it.texts]
        for then in sorted(former, key=lambda it: (it.path != now.path, -sum(it.met.values()))):
            if then.path != now.path:
                fits = _has_moved_to(then, pack) and self._has_left(then.id)
            elif any(it.id == then.id and it.texts for it in self._stored):
                # That pack has been seen elsewhere since, so a card or two in common proves too little.
                fits = _has_most_cards(then, pack)
            else:
                fits = is_still_there(then, pack)
            if fits:
                return then.id
        # Derived, so that two windows agree on it, and so that it is found again if the index is lost.
        by_path = formats.pack_id_from(str(path))
        taken = any(it.id == by_path for it in self._sightings)
        return formats.pack_id_from("\n".join([str(path), *now.texts])) if taken else by_path

    def _has_left(self, pack_id: str) -> bool:
        """Whether the pack is at none of its known paths. If it is at one, a pack like it is a copy."""
        return not any(self._is_at(it) for it in self._sightings if it.id == pack_id)

    def _is_at(self, then: Sighting) -> bool:
        path = path_from_key(then.path)
        if pack := self.open(path):
            return _is_edit(then, sighting_of(pack)) if then.texts else is_still_there(then, pack)
        try:  # A pack with a mistake in it has not left.
            return any(map(os.path.exists, files_of(path)))
        except (OSError, ValueError):
            return False


def sighting_of(pack: Pack) -> Sighting:
    assert pack.path
    return Sighting(pack.id, path_key(pack.path), _texts(pack))


def former_sightings(profile_set: ProfileSet) -> list[Sighting]:
    """The packs that were named by path, in profiles of format 1."""
    return [
        Sighting(pack_id, path_key(Path(path)), met=dict(profile_set.met.get(pack_id, {})))
        for pack_id, path in profile_set.former_paths.items()
    ]


def is_still_there(former: Sighting, pack: Pack) -> bool:
    """Format 1 kept no texts, so the path and any card that was met must do."""
    assert pack.path
    return former.path == path_key(pack.path) and _cards_kept(former, pack) > 0


def _has_moved_to(former: Sighting, pack: Pack) -> bool:
    """The same for a pack at another path, which must have most of the cards that were met."""
    assert pack.path
    return _keeps_name_or_folder(former.path, path_key(pack.path)) and _has_most_cards(former, pack)


def _has_most_cards(former: Sighting, pack: Pack) -> bool:
    return _cards_kept(former, pack) >= _KEPT_WHEN_MOVED * len(former.met) > 0


def _cards_kept(former: Sighting, pack: Pack) -> int:
    return len(former.met.keys() & {*_own_cards(pack), *changed_ids(pack.cards.values(), former.met)})


def _shared(then: Sighting, now: Sighting) -> int:
    return len(set(then.texts).intersection(now.texts))


def _likeness(then: Sighting, now: Sighting) -> float:
    return _shared(then, now) / max(len(then.texts), len(now.texts), 1)


def _is_edit(then: Sighting, now: Sighting) -> bool:
    """For two sightings at one path. Any number of cards may have been added, or removed."""
    return _shared(then, now) >= _KEPT_IN_PLACE * min(len(then.texts), len(now.texts)) > 0


def _is_move(then: Sighting, now: Sighting) -> bool:
    """A pack that has kept its name or its folder may also have grown."""
    grown = _shared(then, now) >= _KEPT_WHEN_MOVED * len(then.texts) > 0
    return _likeness(then, now) >= _KEPT_WHEN_MOVED or (grown and _keeps_name_or_folder(then.path, now.path))


def _keeps_name_or_folder(old: str, new: str) -> bool:
    # The data folder may come from another system, and Windows paths take both kinds of slash.
    before, after = PureWindowsPath(old), PureWindowsPath(new)
    return before.name == after.name or before.parent == after.parent


def _own_cards(pack: Pack) -> dict[str, Card | AncientCard]:
    cards: dict[str, Card | AncientCard] = {**pack.cards, **pack.ancient}
    return {key: card for key, card in cards.items() if not card.borrowed}


def _texts(pack: Pack) -> tuple[str, ...]:
    """A hash for each information text, and for each question with its answer, as questions recur."""
    hashes = set()
    for key, card in _own_cards(pack).items():
        texts = [question.text + question.right for question in card.questions]
        # Plain letters read alike in every code page, so a choice of encoding makes no new pack.
        name = card_id(card.name.encode("ascii", "ignore").decode()) if isinstance(card, Card) else key
        if isinstance(card, Card):
            texts += [card.info, card.joker.text + "".join(card.joker.answers[:1])]
        for text in filter(None, texts):
            plain = re.sub(r"[^A-Za-z0-9]", "", text)
            words = f"{name} {plain if len(plain) >= _LETTERS_TO_TELL_BY else text}"
            hashes.add(hashlib.blake2b(words.encode(errors="replace"), digest_size=4).hexdigest())
    return tuple(sorted(hashes))
