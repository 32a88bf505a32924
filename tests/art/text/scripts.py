import os

import pytest

from worldwise_wonders.art.text.fonts import undrawable

ALI, MONA, CAIRO, PEACE = "علي", "منى", "القاهرة", "שלום"


def needs_a_font(text):
    """CI installs the fonts, so nothing is skipped there."""
    missing = bool(undrawable(text)) and not os.environ.get("CI")
    return pytest.mark.skipif(missing, reason="this computer has no font for the script")
