"""The decks that came after the first five: listed before they are built, and never in a user's way."""

import shutil

import pytest

from worldwise_wonders.content.decks import country_decks
from worldwise_wonders.content.decks.catalogue import deck_entries
from worldwise_wonders.content.decks.deck import deck_ids, load_deck
from worldwise_wonders.content.decks.deck_folders import is_games_own, users_deck_folder
from worldwise_wonders.content.decks.deck_removal import reset_deck
from worldwise_wonders.errors import UserError
from worldwise_wonders.learning.library import Library
from worldwise_wonders.storage.profiles import Border, ProfileSet


def entries():
    return {entry.id: entry for entry in deck_entries()}


def own_deck(folder):
    return shutil.copytree(load_deck().folder, folder, copy_function=shutil.copyfile)


def test_listing_builds_nothing(home):
    listed = entries()
    assert list(listed)[:2] == ["europe", "world"]
    assert sum(entry.kind == "provinces" for entry in listed.values()) >= 155
    assert (listed["south-africa"].title, listed["south-africa"].country) == ("South Africa", "ZAF")
    assert not listed["germany"].ready and "germany" not in deck_ids()
    assert listed["kenya"].note and not listed["germany"].note
    assert not home.exists()


def test_a_country_is_built_once_and_again_if_its_cache_is_spoilt(home):
    deck = load_deck("Lesotho")
    assert (deck.id, len(deck.places), deck.rebuilt) == ("lesotho", entries()["lesotho"].places, False)
    assert deck.folder.is_relative_to(home / "cache") and "lesotho" in deck_ids()
    assert load_deck("lesotho").fingerprint == deck.fingerprint

    (deck.folder / "deck.json").write_text("{")
    assert load_deck("lesotho").graph == deck.graph
    reset_deck("lesotho")
    assert not entries()["lesotho"].ready


def test_a_build_that_fails_says_why(home):
    home.mkdir()
    (home / "cache").write_text("in the way")
    with pytest.raises(UserError, match=r"The deck of Lesotho could not be made\. .*cannot be written"):
        load_deck("lesotho")


@pytest.mark.parametrize("deck_id", ["world", "germany"])
def test_a_users_deck_keeps_its_id_and_the_games_takes_another(deck_id, home):
    folder = own_deck(users_deck_folder(deck_id))
    deck = load_deck(deck_id)
    assert (deck.id, deck.folder, deck.rebuilt, is_games_own(deck_id)) == (deck_id, folder, False, False)
    assert load_deck(deck_id.title()).folder == folder
    assert (entries()[deck_id].kind, entries()[f"{deck_id}-built-in"].problem) == ("own", "")
    assert is_games_own(f"{deck_id}-built-in")

    reset_deck(deck_id)
    assert list(home.glob("set-aside/*/deck.json"))
    assert entries()[deck_id].kind != "own"


def test_the_second_id_opens_the_games_deck_whether_or_not_it_is_still_needed():
    assert load_deck("world-built-in").id == "world"
    own_deck(users_deck_folder("world"))
    deck = load_deck("world-built-in")
    assert deck.id == "world-built-in" and "Brazil" in deck.graph["France"]


def test_a_folder_that_is_named_like_a_country_still_opens(tmp_path, monkeypatch):
    own_deck(tmp_path / "germany")
    monkeypatch.chdir(tmp_path)
    assert "Portugal" in load_deck("germany").places


@pytest.mark.parametrize(
    "typed", ["South Africa", "SOUTH-AFRICA", "Côte d’Ivoire", "cote d'ivoire", "ivory-coast"]
)
def test_a_country_is_found_as_people_type_it(typed, monkeypatch):
    def stop(command, deck_id, **_):
        raise UserError(deck_id)

    monkeypatch.setattr(country_decks, "start_command", stop)
    with pytest.raises(UserError, match=r"^(south-africa|cote-d-ivoire)$"):
        load_deck(typed)


def test_a_misspelt_country_gets_a_hint():
    with pytest.raises(UserError, match="Did you mean 'germany'"):
        load_deck("germny")


def test_a_cut_file_of_shapes_is_built_again():
    deck = load_deck("lesotho")
    (deck.folder / "shapes.json").write_text('{"format": 1, ')
    assert "Maseru" in load_deck("lesotho").shapes.lands


@pytest.mark.parametrize("typed", ["USA", "United States of America", "united states"])
def test_the_united_states_is_found_like_any_country(typed):
    assert load_deck(typed).id == "united-states"


def test_records_of_the_games_deck_and_of_a_users_of_that_name_never_mix():
    before = load_deck("world").lasting_id
    own_deck(users_deck_folder("world"))
    assert load_deck("world").lasting_id == "world" != before == load_deck("world-built-in").lasting_id
    library = Library(ProfileSet(), pytest.fail)
    ours, theirs = Border.between(before, "Brazil", "France"), Border.between("world", "France", "Spain")
    assert library.holds(ours) and library.holds(theirs)
    reset_deck("world")
    assert library.holds(ours) and not library.holds(theirs)


def test_a_country_without_a_deck_is_told_why():
    with pytest.raises(UserError, match="Denmark has no deck"):
        load_deck("denmark")
