"""What players learnt follows a pack to its copy, and a card to the id that another encoding gives it."""

import shutil
from datetime import UTC, datetime

import pytest

from tests.storage.test_pack_ids import cards, format_1, known, move, play, rewrite_profiles, write
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.world.board import load_board
from worldwise_wonders.learning.library import Library
from worldwise_wonders.learning.memory import learn
from worldwise_wonders.storage.inheritance import times_met
from worldwise_wonders.storage.kept_boxes import KeptBox, _read_box
from worldwise_wonders.storage.pack_shelf import change_shelf, open_pack
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.profiles import CardQuestion, peek_profiles
from worldwise_wonders.storage.saves import kept_folder


def change_profiles(*changes):
    book = ProfileBook(lambda _: None, pytest.fail)
    for change in changes:
        book.change(change)
    book.close()


def answer(path, ids, grasp):
    """Ada plays one game, in which these cards come up."""
    box = KeptBox(open_pack(path), load_board())
    box.store()

    def count(profile_set):
        ada = profile_set.named("Ada") or profile_set.add("Ada", "red")
        shown = [(CardQuestion(box.pack.id, card, 1), grasp) for card in ids]
        learn(ada, shown, datetime.now(UTC), practice=False)
        ada.met.setdefault(box.pack.id, set()).update(ids)
        counts = profile_set.met.setdefault(box.pack.id, {})
        counts |= {card: counts.get(card, 0) + 1 for card in ids}

    change_profiles(count)


def explore(path):
    """The grasp of each card in Ada's gallery from this pack, and whether it is to be practised."""
    library = Library(peek_profiles(), pytest.fail)
    change_profiles(*(it.apply for it in library.inheritances))
    ada = peek_profiles().named("Ada")
    memories = {it.fact: (it.grasp, bool(it.schedule)) for it in ada.memories}
    return {
        it.ids[0]: memories[CardQuestion(it.pack, it.ids[0], 1)]
        for it in library.wonders
        if library.packs[it.pack].path == path and it.among(ada.met)
    }


MISSED, KNOWN = ("missed", True), ("known", False)


@pytest.fixture
def pack(tmp_path):
    return write(tmp_path / "stick/class.toml", cards("ABCD"))


@pytest.mark.parametrize("released", [False, True])
def test_a_copy_takes_over_once_the_original_has_gone(pack, home, released):
    if released:
        format_1(home, (pack, "A", 1, "known"))
    else:
        answer(pack, ["falls-a"], "known")
    copy = write(home / "packs/class.toml", cards("ABCD"))
    play(copy)
    rewrite_profiles()
    assert explore(copy) == {}
    pack.unlink()
    assert times_met(load_pack(copy))["falls-a"] == 1
    assert explore(copy) == {"falls-a": KNOWN}


def test_a_stick_that_comes_and_goes_loses_nothing_and_counts_no_game_twice(pack, tmp_path):
    answer(pack, ["falls-a", "falls-b"], "missed")
    answer(copy := shutil.copy(pack, tmp_path / "copy.toml"), ["falls-b", "falls-c"], "known")
    for _ in range(2):
        away = move(pack, tmp_path / "drawer/away.toml")
        assert explore(copy) == {"falls-a": MISSED, "falls-b": ("known", True), "falls-c": KNOWN}
        move(away, pack)
        assert explore(pack) == {"falls-a": MISSED, "falls-b": MISSED}
        assert [times_met(load_pack(it))["falls-a"] for it in (pack, copy)] == [1, 1]


def test_another_pack_on_the_same_wonders_inherits_nothing(pack, tmp_path):
    answer(pack, ["falls-a"], "known")
    answer(other := write(tmp_path / "desk/class.toml", cards("ABCD", "Ben")), ["falls-b"], "known")
    pack.unlink()
    assert explore(other) == {"falls-b": KNOWN}


def test_a_copied_data_folder_keeps_its_pack_when_the_old_one_is_deleted(home, tmp_path):
    old = write(tmp_path / "old home/packs/class.toml", cards("AB"))
    format_1(home, (old, "A", 1, "known"))
    answer(new := write(home / "packs/class.toml", cards("AB")), ["falls-b"], "known")
    shutil.rmtree(tmp_path / "old home")
    assert explore(new) == {"falls-a": KNOWN, "falls-b": KNOWN}


def test_records_under_two_paths_come_together_and_show_once(pack, home, tmp_path):
    format_1(home, (tmp_path / "old/class.toml", "AB", 3, "missed"), (pack, "BC", 1, "known"))
    rewrite_profiles()
    explore(pack)
    assert known(play(pack)) == {"A": "missed", "B": "known", "C": "known"}
    assert [it.name for it in Library(peek_profiles(), pytest.fail).wonders if it.pack].count("Falls A") == 1


def test_a_saved_game_follows_the_copy(pack, tmp_path):
    play(pack)
    (file,) = kept_folder().iterdir()
    heir = play(copy := shutil.copy(pack, tmp_path / "copy.toml"))
    pack.unlink()
    write(copy, cards("ABC") + cards("D").replace("narrow", "deep"))
    box = _read_box(file)
    assert box.pack.id == heir
    assert "deep" in box.corrected().cards["falls-d"].info


def encoded(path, text, written, read):
    path.write_bytes(f"format = 1\n{text}".encode(written))
    change_shelf(lambda shelf: shelf.with_encoding(path, read))


@pytest.mark.parametrize(
    ("name", "written", "read", "released", "today"),
    [("Château", "cp850", "cp1252", "chateau", "chfteau"), ("Český", "cp1250", "cp1250", "eesky", "cesky")],
)
def test_a_released_card_is_followed_to_the_id_that_it_has_today(
    pack, home, name, written, read, released, today
):
    encoded(pack, cards([name]), written, read)
    format_1(home, (pack, [released], 2, "known"))
    assert times_met(open_pack(pack))[f"falls-{today}"] == 2
    assert explore(pack) == {f"falls-{today}": KNOWN}


def test_a_card_is_followed_from_one_encoding_to_another_and_back(pack):
    encoded(pack, cards(["Český"]), "cp1250", "cp1252")
    answer(pack, ["falls-eesky"], "known")
    (file,) = kept_folder().iterdir()
    encoded(pack, cards(["Český"]), "cp1250", "cp1250")
    assert explore(pack) == {"falls-cesky": KNOWN}
    card = _read_box(file).corrected().cards["falls-eesky"]
    assert (card.id, card.name) == ("falls-eesky", "Falls Český")
    answer(pack, ["falls-cesky"], "missed")
    encoded(pack, cards(["Český"]), "cp1250", "cp1252")
    assert explore(pack) == {"falls-eesky": MISSED}
    write(pack, cards(["Český"]))
    assert explore(pack) == {"falls-cesky": MISSED}
    assert times_met(load_pack(pack))["falls-cesky"] == 2
    assert len(peek_profiles().named("Ada").memories) == 1
