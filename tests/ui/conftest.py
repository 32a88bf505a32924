from unittest.mock import Mock

import pytest

from tests.ui.driver import Driver


@pytest.fixture
def ui():
    driver = Driver()
    yield driver
    driver.app.close()


@pytest.fixture(autouse=True)
def shown_folders(monkeypatch):
    """No test opens a real file manager."""
    folders = []
    monkeypatch.setattr(
        "worldwise_wonders.ui.shell.file_manager.start_system_program", lambda _, path: folders.append(path)
    )
    return folders


@pytest.fixture(autouse=True)
def face_workers(monkeypatch):
    """The deck and faces of each worker that a table asks for. None is started."""
    asked = []
    monkeypatch.setattr(
        "worldwise_wonders.art.decks.face_worker.FaceWorker", lambda *job: asked.append(job) or Mock()
    )
    return asked
