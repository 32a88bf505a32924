import os
import shutil

import pytest

from tests.phones.browsing import AXE, LOOPBACK_ONLY, Browser
from tests.ui.conftest import face_workers, ui  # noqa: F401


@pytest.fixture(scope="module")
def chromium():
    def lack(what):
        if os.environ.get("WORLDWISE_WONDERS_NEED_BROWSER"):
            pytest.fail(f"{what}, and this run must have a browser.")
        pytest.skip(f"{what}. docs/developers/testing.md says how to get it.")

    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        lack("Chromium is not installed")
    if not AXE.exists():
        lack("axe-core is not installed")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        lack("Playwright is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=LOOPBACK_ONLY)


@pytest.fixture
def browser(chromium, ui, request):  # noqa: F811
    opened = Browser(chromium, ui, request.node.name)
    yield opened
    opened.close()
