"""A pack keeps its id when it is moved or edited, and no other pack takes it."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from tests.content.sample_pack import CARD
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.world.board import load_board
from worldwise_wonders.storage import files
from worldwise_wonders.storage.inheritance import times_met
from worldwise_wonders.storage.kept_boxes import KeptBox, _read_box
from worldwise_wonders.storage.pack_ids import PackFinder
from worldwise_wonders.storage.pack_shelf import change_shelf
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.profiles import peek_profiles, profiles_path
from worldwise_wonders.storage.saves import kept_folder

INDEX = "pack-ids.json", "pack-ids-backup.json"


def cards(names, author="Ada"):
    """Each letter is a card. Two authors have the same ids for a letter, and no text in common."""
    text = CARD.replace('info = "', f'info = "{author}: ').replace('text = "', f'text = "{author}: ')
    return "".join(text.replace("Victoria Falls", f"Falls {name}") for name in names)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("format = 1\n" + text, encoding="utf-8")
    return path


def move(old, new):
    new.parent.mkdir(parents=True, exist_ok=True)
    return old.rename(new)


def play(path):
    """Deals and saves, as far as the pack is concerned, and gives its id."""
    box = KeptBox(load_pack(path), load_board())
    box.store()
    return box.pack.id


def found_at(pack_id):
    pack = PackFinder().find(pack_id)
    return pack and pack.path


def refuse_writes(monkeypatch, *names):
    def write_atomically(path, data, real=files.write_atomically):
        if path.name in names:
            raise files.StorageError("Read-only.")
        real(path, data)

    monkeypatch.setattr(files, "write_atomically", write_atomically)


@pytest.fixture
def pack(tmp_path):
    return write(tmp_path / "stick/class.toml", cards("ABCD"))


@pytest.mark.parametrize(
    ("where", "text"),
    [
        ("stick/class.toml", cards("ABCDEFGHIJKLMNOPQRST")),
        ("stick/class.toml", cards("A")),
        ("stick/class.toml", cards("AB") + cards("CD", "Ben")),
        ("desk/year 4.toml", cards("ABCD")),
        ("desk/year 4.toml", cards("ABC") + cards("D", "Ben")),
        ("desk/class.toml", cards("ABCDEFGHIJ")),
        ("stick/year 4.toml", cards("ABCDEFGHIJ")),
    ],
    ids=["grown", "cut", "rewritten", "moved", "moved and edited", "moved and grown", "renamed and grown"],
)
def test_a_pack_keeps_its_id_and_its_file_is_left_alone(pack, tmp_path, where, text):
    before = play(pack)
    pack.unlink()
    new = write(tmp_path / where, text)
    stamp = new.stat().st_mtime_ns
    assert play(new) == before
    assert found_at(before) == new
    assert (list(new.parent.iterdir()), new.stat().st_mtime_ns) == ([new], stamp)


def test_a_pack_is_followed_until_nothing_of_its_first_text_is_left(pack):
    edits = [cards("AB") + cards("CD", "Ben"), cards("ABCD", "Ben")]
    assert len({play(pack), *(play(write(pack, text)) for text in edits)}) == 1


def test_a_copy_is_a_pack_of_its_own(pack, tmp_path):
    first, copy = play(pack), play(shutil.copy(pack, tmp_path / "copy.toml"))
    assert first != copy
    pack.unlink()
    assert play(tmp_path / "copy.toml") == copy


@pytest.mark.parametrize("where", ["stick/class.toml", "desk/class.toml", "stick/other.toml"])
def test_another_pack_on_the_same_wonders_takes_nothing_from_one_that_is_away(pack, tmp_path, where):
    first = play(pack)
    away = move(pack, tmp_path / "drawer/away.toml")
    other = play(write(tmp_path / where, cards("ABCD", "Ben")))
    assert other != first
    assert found_at(first) is None
    assert (play(away), play(tmp_path / where)) == (first, other)


def test_two_packs_that_kept_the_templates_card_stay_apart(tmp_path):
    first = write(tmp_path / "a/questions.toml", cards("AB"))
    before = play(first)
    first.unlink()
    assert play(write(tmp_path / "b/questions.toml", cards("AC"))) != before


def test_two_packs_that_swap_places_keep_their_ids(pack, tmp_path):
    other = write(tmp_path / "other.toml", cards("ABCD", "Ben"))
    before = play(pack), play(other)
    write(other, cards("ABCD"))
    write(pack, cards("ABCD", "Ben"))
    assert (play(other), play(pack)) == before


def test_a_stick_that_comes_back_keeps_its_id_though_its_copy_was_played_meanwhile(pack, tmp_path):
    before = play(pack)
    assert play(move(pack, tmp_path / "copy.toml")) == before
    assert play(write(pack, cards("ABCD"))) == before


@pytest.mark.parametrize("name", [*INDEX, "packs.json"])
@pytest.mark.parametrize("harm", [None, "{", '{"format": 99}'])
def test_any_one_file_can_be_lost(pack, home, tmp_path, name, harm):
    change_shelf(lambda shelf: shelf.choosing(pack))
    before = play(pack)
    play(new := move(pack, tmp_path / "moved.toml"))
    (home / name).write_text(harm) if harm else (home / name).unlink()
    assert (found_at(before), play(new)) == (new, before)
    assert len({str(json.loads((home / copy).read_bytes())["sightings"]) for copy in INDEX}) == 1


def test_with_both_copies_lost_a_pack_that_has_stayed_gets_its_id_again(pack, home):
    change_shelf(lambda shelf: shelf.choosing(pack))
    before = play(pack)
    for name in INDEX:
        (home / name).unlink()
    assert found_at(before) == pack


@pytest.mark.parametrize("name", INDEX)
def test_one_copy_can_be_read_only(pack, tmp_path, monkeypatch, name):
    before = play(pack)
    refuse_writes(monkeypatch, name)
    play(write(pack, cards("AB") + cards("CD", "Ben")))
    assert play(write(pack, cards("ABCD", "Ben"))) == before


def test_two_windows_agree_on_ids_and_keep_each_others(tmp_path):
    paths = [write(tmp_path / f"{name}.toml", cards(name)) for name in "ABC"]
    boxes = [KeptBox(load_pack(path), load_board()) for path in paths * 2]
    with ThreadPoolExecutor(2) as windows:
        list(windows.map(KeptBox.store, boxes))
    assert [found_at(box.pack.id) for box in boxes] == paths * 2


def test_the_data_folder_can_move_with_a_pack_in_it(home, tmp_path, monkeypatch):
    before = play(write(home / "packs/class.toml", cards("AB")))
    monkeypatch.setenv("WORLDWISE_WONDERS_HOME", str(moved := home.rename(tmp_path / "moved")))
    assert found_at(before) == moved / "packs/class.toml"


@pytest.mark.parametrize("named", ["", "pack.toml"], ids=["folder", "file"])
def test_a_kept_box_holds_no_path_and_follows_its_pack_for_corrections_and_pictures(home, tmp_path, named):
    text = CARD.replace("lon =", 'picture = "falls.png"\nlon =')
    folder = write(tmp_path / "stick/pack.toml", text).parent
    Image.new("RGB", (40, 30)).save(folder / "falls.png")
    play(folder / named)
    (file,) = kept_folder().iterdir()
    assert b"stick" not in file.read_bytes()
    new = move(folder, tmp_path / "desk")
    write(new / "pack.toml", text.replace("narrow", "deep"))
    change_shelf(lambda shelf: shelf.choosing(new / named))
    box = _read_box(file)
    assert (box.name, box.pack.cards["victoria-falls"].picture) == (file.name, new / "falls.png")
    assert "deep" in box.corrected().cards["victoria-falls"].info


def test_a_kept_box_takes_no_corrections_from_another_pack_at_the_old_path(pack):
    play(pack)
    write(pack, cards("ABCD", "Ben"))
    (file,) = kept_folder().iterdir()
    assert _read_box(file).corrected().cards["falls-a"].info.startswith("Ada")


def format_1(home, *played):
    """Profiles as the first release wrote them. Each of `played` is a path, cards, a count and a grasp."""
    met = {str(path): {f"falls-{name.lower()}": count for name in names} for path, names, count, _ in played}
    memories = [
        {"fact": {"type": "question", "pack": str(path), "card": card, "number": 1}, "grasp": grasp}
        for path, *_, grasp in played
        for card in met[str(path)]
    ]
    ada = {
        "name": "Ada",
        "colour": "red",
        "met": {key: [*it] for key, it in met.items()},
        "memories": memories,
    }
    home.mkdir(exist_ok=True)
    profiles_path().write_text(json.dumps({"format": 1, "profiles": [ada], "met": met}))


def rewrite_profiles():
    book = ProfileBook(lambda _: None, pytest.fail)
    book.change(lambda _: None)
    assert book.flush()
    book.close()


def known(pack_id):
    memories = peek_profiles().named("Ada").memories
    return {it.fact.card[-1].upper(): it.grasp for it in memories if it.fact.pack == pack_id}


def test_former_paths_leave_the_profiles_only_once_the_index_has_them(pack, home, tmp_path, monkeypatch):
    format_1(home, (pack, "AB", 2, "known"))
    with monkeypatch.context() as patch:
        refuse_writes(patch, *INDEX)
        rewrite_profiles()
        assert "stick" in profiles_path().read_text(encoding="utf-8")
        assert times_met(load_pack(pack))["falls-a"] == 2
    rewrite_profiles()
    assert "stick" not in profiles_path().read_text(encoding="utf-8")
    assert known(play(move(pack, tmp_path / "desk/year 4.toml"))) == {"A": "known", "B": "known"}


@pytest.mark.parametrize("rewritten", [False, True])
def test_a_pack_that_moved_before_the_upgrade_has_its_latest_records(pack, home, tmp_path, rewritten):
    format_1(
        home, (tmp_path / "a/class.toml", "A", 1, "missed"), (tmp_path / "b/class.toml", "AB", 2, "known")
    )
    if rewritten:
        rewrite_profiles()
    assert known(play(pack)) == {"A": "known", "B": "known"}


def test_a_stick_that_is_unplugged_during_the_upgrade_loses_nothing(home, tmp_path):
    stick = tmp_path / "stick/class.toml"
    format_1(home, (stick, "AB", 1, "missed"))
    rewrite_profiles()
    assert known(play(write(tmp_path / "desk/other.toml", cards("AB", "Ben")))) == {}
    assert known(play(write(stick, cards("ABCD")))) == {"A": "missed", "B": "missed"}


def test_a_new_pack_at_a_former_path_does_not_take_the_records_of_one_that_has_moved(pack, home, tmp_path):
    format_1(home, (pack, "ABCD", 1, "missed"))
    assert len(known(play(move(pack, tmp_path / "desk/class.toml")))) == 4
    assert known(play(write(pack, cards("AXYZ", "Ben")))) == {}
