import os

import pytest
from hypothesis import settings

from tests.real_folder import VARIABLE, Guard

_guard = Guard()
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty user data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv(VARIABLE, str(folder))
    yield folder
    _guard.check()
