"""For the scripts that play the game outside pytest."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def headless():
    """No display and no sound. Gives an empty data folder."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(WORLDWISE_WONDERS_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        yield Path(home)
