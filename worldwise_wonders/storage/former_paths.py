"""Finishes the upgrade of profiles of format 1, which named packs by path. This part reads the packs."""

import os
from dataclasses import replace

from msgspec import structs

from worldwise_wonders.storage.pack_ids import (
    PackFinder,
    former_sightings,
    has_moved_to,
    is_still_there,
    sighting_of,
)
from worldwise_wonders.storage.pack_index import store_sightings
from worldwise_wonders.storage.pack_shelf import path_from_key
from worldwise_wonders.storage.profiles import CardQuestion, ProfileSet


def move_paths_to_index(profile_set: ProfileSet) -> None:
    """The paths stay in the profiles until the index holds them."""
    finder, former = PackFinder(profile_set), former_sightings(profile_set)
    gone = [it for it in former if not os.path.exists(path_from_key(it.path))]  # noqa: PTH110 (never raises)
    gone.sort(key=lambda it: -sum(it.met.values()))
    seen = []
    for sighting in former:
        pack = finder.open(path_from_key(sighting.path))
        if pack and is_still_there(sighting, pack):
            seen.append(sighting_of(replace(pack, id=sighting.id)))
            # A moved pack has records under each of its paths, and the latest may lack some.
            for earlier in gone:
                if has_moved_to(earlier, pack):
                    _copy_records(profile_set, earlier.id, sighting.id)
    if store_sightings([*former, *seen]):
        profile_set.former_paths = {}


def _copy_records(profile_set: ProfileSet, old: str, new: str) -> None:
    """The old id keeps its own, as it may be another pack on a stick that is unplugged."""
    counts = profile_set.met.setdefault(new, {})
    counts |= {card: max(count, counts.get(card, 0)) for card, count in profile_set.met[old].items()}
    for profile in profile_set.profiles:
        if old in profile.met:
            profile.met.setdefault(new, set()).update(profile.met[old])
        known = {memory.fact for memory in profile.memories}
        profile.memories += [
            structs.replace(memory, fact=fact)
            for memory in profile.memories
            if isinstance(memory.fact, CardQuestion)
            and memory.fact.pack == old
            and (fact := structs.replace(memory.fact, pack=new)) not in known
        ]
