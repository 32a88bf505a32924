"""A phone's page tells its player what the big screen would."""

from tests.matches.tables import worldwise_with
from tests.phones.hosting import seated
from worldwise_wonders.rules.worldwise.cards import WILD
from worldwise_wonders.storage.table import FAMILY_RULES


def test_a_hint_that_finds_no_place_lights_the_wilds(ui):
    ada, ben = seated(ui, worldwise_with(["Norway", WILD, "Greece"], ["Italy", WILD], rules=FAMILY_RULES))
    assert ada.act("hint") == ""
    ada.shows("A wild always fits", 0.05)
    assert [card["name"] for card in ada.page["cards"] if card.get("lit")] == ["Wild"]
    assert not any(card.get("lit") for card in ben.catch_up()["cards"])
