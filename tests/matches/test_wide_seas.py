"""W29, and the reasons that verdicts give."""

import json

import pytest

from tests.matches.tables import card_of, force, reopened, worldwise_with
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.decks.in_play import graph_in_play
from worldwise_wonders.content.decks.rulings import explain
from worldwise_wonders.learning.evidence import evidence_of
from worldwise_wonders.learning.worldwise_evidence import worldwise_evidence
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.rules.worldwise.actions import AskHint, NamePlace, Play, Question
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD
from worldwise_wonders.rules.worldwise.state import Options, ReferenceSides
from worldwise_wonders.storage.settings import load_settings
from worldwise_wonders.storage.table import FAMILY_RULES, HouseRules

MED = "Mediterranean Sea"
BOTH_WAYS = pytest.mark.parametrize(("card", "up"), [("Croatia", MED), (MED, "Croatia")])


def questioned(card, up, rules):
    match = worldwise_with([card, "Iceland"], ["Norway"], up=up, rules=rules)
    force(match, Play(card_of(match, card)))
    force(match, Question(1))
    return match


def test_only_a_land_and_the_whole_of_its_sea_are_joined():
    deck = load_deck()
    wide = graph_in_play(deck, wide_seas=True)
    assert graph_in_play(deck) == deck.graph
    assert wide["Croatia"] - deck.graph["Croatia"] == {MED}
    assert wide["Hungary"] == deck.graph["Hungary"]
    assert all(deck.places[it].kind != "sea" for it in wide[MED] - deck.graph[MED])
    assert all(place in wide[other] for place in wide for other in wide[place])


@BOTH_WAYS
def test_w29_it_fits_in_a_family_game_and_the_log_says_why(card, up):
    match = questioned(card, up, FAMILY_RULES)
    assert not match.history[-1].events[0].was_bluff
    assert reopened(match).log()[2].text == (
        "Ben questions that: it fits. "
        "Croatia lies on the Adriatic Sea, which is part of the Mediterranean Sea."
    )


@BOTH_WAYS
def test_by_the_rulebook_it_is_a_bluff_and_only_the_verdict_says_why(card, up):
    match = questioned(card, up, HouseRules())
    assert match.history[-1].events[0].was_bluff
    _, play, verdict, *_ = (line.text for line in match.log())
    assert "Adriatic" not in play
    assert "Adriatic" in verdict
    assert verdict.endswith(explain(match.deck, card, up))


def test_w29_holds_for_hints_marks_and_super_wilds():
    match = worldwise_with([SUPER_WILD, "Iceland"], ["Hungary", "Croatia"], rules=FAMILY_RULES)
    force(match, Play(card_of(match, SUPER_WILD)))
    force(match, NamePlace(MED))
    assert force(match, AskHint())[0].card == card_of(match, "Croatia")
    learning = HouseRules(options=Options(reference_sides=ReferenceSides.LEARNING), wide_seas=True)
    match = worldwise_with(["Hungary", "Croatia"], ["Norway"], up=MED, rules=learning)
    assert match.view(SCREEN).fitting == {card_of(match, "Croatia")}


@BOTH_WAYS
@pytest.mark.parametrize("rules", [FAMILY_RULES, HouseRules()])
def test_a_wide_contact_is_learnt_neither_as_a_border_nor_as_a_mistake(card, up, rules):
    assert list(evidence_of(questioned(card, up, rules), worldwise_evidence)) == []
    assert list(evidence_of(questioned("Hungary", up, rules), worldwise_evidence))


@pytest.mark.parametrize(
    ("stored", "wide"),
    [({}, False), ({"family": True}, True), ({"family": True, "wide_seas": False}, False)],
)
def test_settings_without_the_option_follow_their_preset(home, stored, wide):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"format": 2, "worldwise": stored}))
    assert load_settings().worldwise.wide_seas is wide
