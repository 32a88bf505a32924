"""Finishes the upgrade of profiles of format 1, which named packs by path. This part reads the packs."""

from dataclasses import replace

from worldwise_wonders.storage.pack_ids import PackFinder, former_sightings, is_still_there, sighting_of
from worldwise_wonders.storage.pack_index import store_sightings
from worldwise_wonders.storage.pack_shelf import path_from_key
from worldwise_wonders.storage.profiles import ProfileSet


def move_paths_to_index(profile_set: ProfileSet) -> None:
    """The paths stay in the profiles until the index holds them."""
    finder, former = PackFinder(profile_set), former_sightings(profile_set)
    seen = [
        sighting_of(replace(pack, id=it.id))
        for it in former
        if (pack := finder.open(path_from_key(it.path))) and is_still_there(it, pack)
    ]
    if store_sightings([*former, *seen]):
        profile_set.former_paths = {}
