"""A phone's page tells its player what the big screen would."""

import pytest

from tests.matches.quizzes import asked, new_quiz
from tests.matches.tables import posed, wonders_asking, worldwise_with
from tests.phones.hosting import seated, until
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.matches.quiz.actions import Point
from worldwise_wonders.rules.worldwise.cards import WILD
from worldwise_wonders.storage.table import FAMILY_RULES, OwnAids


def test_a_hint_that_finds_no_place_lights_the_wilds(ui):
    ada, ben = seated(ui, worldwise_with(["Norway", WILD, "Greece"], ["Italy", WILD], rules=FAMILY_RULES))
    assert ada.act("hint") == ""
    ada.shows("A wild always fits", 0.05)
    assert [card["name"] for card in ada.page["cards"] if card.get("lit")] == ["Wild"]
    assert not any(card.get("lit") for card in ben.catch_up()["cards"])


@pytest.mark.parametrize(("age", "tone"), [("child", ""), ("adult", "wrong")])
def test_only_a_childs_miss_in_wonders_is_not_red(ui, age, tone):
    match = wonders_asking("machu-picchu", ages=[age], aids=OwnAids(four_countries=True))
    ada, _ = seated(ui, match)
    wrong = next(
        it for it in ada.offers() if it.startswith("choice:") and it != f"choice:{posed(match).right_choice}"
    )
    assert ada.act(wrong) == ""
    until(ui, lambda: "continue" in ada.offers(), 0.05)
    assert ada.page.get("tone", "") == tone


@pytest.mark.parametrize(("age", "tone"), [("child", ""), ("adult", "wrong")])
def test_only_a_childs_miss_in_a_quiz_is_not_red(ui, age, tone):
    (ada,) = seated(ui, new_quiz([("Two and two?", "Four"), ("Two and one?", "Three")], ["Ada"], ages=[age]))
    assert ada.act("answer", text="Nine") == ""
    ada.shows("The answer:", 0.05)
    assert ada.page.get("tone", "") == tone


@pytest.mark.parametrize(("age", "tone"), [("child", ""), ("adult", "wrong")])
def test_only_a_childs_first_try_on_the_map_is_not_red(ui, age, tone):
    match = new_quiz("find", ["Ada"], ages=[age])
    (ada,) = seated(ui, match)
    match.submit(0, Point(next(it for it in load_deck().places if it not in asked(match).places)))
    assert match.view(0).misses
    ada.shows(match.prompt(0).advice, 0.05)
    assert ada.page.get("tone", "") == tone
