from copy import deepcopy

import pytest

from tests.content.sample_pack import write_pack
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.storage.profiles import CardQuestion, Memory, ProfileSet

CARD = "victoria-falls"


def played(profile_set, path, times, grasp):
    ada = profile_set.named("Ada") or profile_set.add("Ada", "red")
    profile_set.met[str(path)], ada.met[str(path)] = {CARD: times}, {CARD}
    ada.memories.append(Memory(CardQuestion(str(path), CARD, 1), grasp))
    return profile_set


def grasps(profile_set):
    return sorted((it.fact.pack, it.grasp) for it in profile_set.named("Ada").memories)


def test_a_pack_on_an_unplugged_stick_gives_nothing_to_another(tmp_path):
    profile_set = played(ProfileSet(), tmp_path / "stick" / "class.toml", 3, "missed")
    before = deepcopy(profile_set)
    profile_set.follow_pack(load_pack(write_pack(tmp_path)))
    assert profile_set == before


@pytest.mark.parametrize("was", ["elsewhere/pack.toml", "old name.toml"])
def test_a_moved_or_renamed_pack_gets_a_copy_once(tmp_path, was):
    old, pack = tmp_path / was, load_pack(write_pack(tmp_path))
    profile_set = played(ProfileSet(), old, 3, "missed")
    profile_set.follow_pack(pack)
    assert profile_set.former_keys(pack) == []
    assert profile_set.met == {str(old): {CARD: 3}, str(pack.path): {CARD: 3}}
    assert grasps(profile_set) == sorted([(str(old), "missed"), (str(pack.path), "missed")])
    assert len(set(map(id, profile_set.named("Ada").memories))) == 2


def test_a_pack_moved_twice_takes_its_latest_records(tmp_path):
    profile_set = played(ProfileSet(), tmp_path / "first.toml", 1, "missed")
    played(profile_set, tmp_path / "second.toml", 2, "known")
    profile_set.follow_pack(pack := load_pack(write_pack(tmp_path)))
    assert profile_set.met[str(pack.path)] == {CARD: 2}
    assert [grasp for key, grasp in grasps(profile_set) if key == str(pack.path)] == ["known"]


def test_a_packs_own_records_are_never_replaced(tmp_path):
    pack = load_pack(write_pack(tmp_path))
    profile_set = played(played(ProfileSet(), pack.path, 1, "known"), tmp_path / "old.toml", 2, "missed")
    before = grasps(profile_set)
    profile_set.follow_pack(pack)
    assert grasps(profile_set) == before
