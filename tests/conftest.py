import os

import ifaddr  # noqa: F401  As it loads it runs ldconfig with no environment, which the guard would refuse.
import pytest
from hypothesis import settings

from tests.real_folder import VARIABLE, Guard
from worldwise_wonders import words

_guard = Guard()
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"  # Otherwise the game would start in the system's.

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty user data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv(VARIABLE, str(folder))
    yield folder
    words.use(words.Language())
    _guard.check()


@pytest.fixture
def tiny_deck(tmp_path):
    """A user's deck of four places, called grid, which has no faces yet."""
    from tests.geodata.grid_map import counties, write_recipe
    from worldwise_wonders.content.decks.deck import load_deck, read_deck
    from worldwise_wonders.content.decks.deck_folders import users_deck_folder
    from worldwise_wonders.geodata.derive import derive
    from worldwise_wonders.geodata.store import write_deck_file, write_shapes_file
    from worldwise_wonders.opponents.wild_mixes import wild_mixes

    derived, folder = derive(write_recipe(tmp_path, counties(2, 2))), users_deck_folder("grid")
    folder.mkdir(parents=True)
    write_deck_file(folder, derived, {})
    write_deck_file(folder, derived, wild_mixes(read_deck(folder).graph))
    write_shapes_file(folder, derived)
    return load_deck("grid")
