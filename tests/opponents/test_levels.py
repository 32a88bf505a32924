import pytest

from worldwise_wonders.errors import UserError
from worldwise_wonders.opponents.levels import parse_level
from worldwise_wonders.rules.seats import LEVELS

pytestmark = pytest.mark.quick


def test_a_level_is_read_whatever_its_case():
    assert [parse_level(text) for text in ("novice", " Regular", "EXPERT")] == list(LEVELS)


@pytest.mark.parametrize("text", ["", "wizard", "60%"])
def test_anything_else_is_refused_with_the_choices(text):
    with pytest.raises(UserError, match="novice, regular, expert"):
        parse_level(text)
