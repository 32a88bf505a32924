"""Each game is played twice, with other secrets. A phone must be sent just the same, pictures included."""

import hashlib
import json
import re
from dataclasses import replace

import pytest

from tests.matches.quizzes import asked, new_quiz
from tests.matches.tables import card_of, dealt, engine, wonders_asking, worldwise_with
from tests.matches.test_secrets import with_other_answers
from tests.phones.hosting import seated, until
from worldwise_wonders.content.quiz.question import Question, Quiz, Topic
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.quiz.match import QuizMatch
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.matches.worldwise.actions import CardRefusal, TurnOver
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.quiz.options import Options
from worldwise_wonders.rules.worldwise.state import ReferenceSides
from worldwise_wonders.ui.worldwise.challenge import Challenge

ADDRESS = re.compile(r"/pictures/[0-9a-f]{32}")


def sent(phone):
    """All its messages so far, with each address replaced by a hash of the picture that is served there."""
    phone.catch_up()
    messages = [it for it in phone.wire if '"pong"' not in it]
    return [ADDRESS.sub(lambda it: hashlib.sha256(phone.picture(it[0])).hexdigest(), it) for it in messages]


def twin_table(ui, match):
    ui.app.phones.close(for_good=True)
    ui.show(None)
    ui.app.autosave.put_away()
    match.id = "twin"
    return seated(ui, match)


@pytest.mark.parametrize("choices", [("Oslo", "Rome", "Bern"), ()])
def test_quiz_sends_no_answer_verdict_or_coming_question_until_all_have_answered(ui, choices):
    def play(answer, said, coming):
        questions = tuple(
            Question(
                Topic.OWN, text, (answer,), choices=choices, text=text, source="Week", note=f"It is {answer}."
            )
            for text in ("Which city?", coming)
        )
        seats = seats_named(["Ada", "Ben", "Cy"], range(1, 7))
        ada, ben, cy = twin_table(ui, QuizMatch.new(Quiz(Topic.OWN, "Week", questions, {}), seats, Options()))
        ada.act("choice:0") if choices else ada.act("answer", text="Oslo")
        ben.act(f"choice:{choices.index(said)}") if choices else ben.act("answer", text=said)
        before = sent(ada), sent(cy)
        cy.act("give up")
        return before, sent(ada)

    one, other = play("Oslo", "Oslo", "What next?"), play("Rome", "Bern", "And then?")
    assert one[0] == other[0]
    assert "Right!" in one[1][-1] and "The answer: Rome" in other[1][-1]


def test_a_map_to_find_places_on_is_one_picture_for_every_question(ui):
    maps = set()
    for seed in (1, 2):
        ada, _ = twin_table(ui, match := new_quiz("find", seed=seed))
        page = json.loads(sent(ada)[-1])
        maps.add(page["map"]["picture"])
        named = {
            it for it in match.quiz.deck_of(asked(match)).places if it in json.dumps(page, ensure_ascii=False)
        }
        assert named and all(it in page["question"] for it in named)
    assert len(maps) == 1


def test_worldwise_sends_neither_the_deck_nor_a_bluff_nor_another_players_backs(ui):
    def play(*, turned_round):
        match = worldwise_with(["Spain", "Italy"], ["France", "Malta"])
        start = dealt(match)
        if turned_round:
            graph = {place: frozenset(start.graph) - near for place, near in start.graph.items()}
            start = replace(start, deck=start.deck[::-1], graph=graph)
        match = WorldWiseMatch(match.deck, match.seats, match.rules, start, 1)
        ada, ben = twin_table(ui, match)
        if turned_round:
            assert ben.act(f"turn:{card_of(match, 'France')}") == ""
            assert ben.picture(next(it["back"] for it in ben.page["cards"] if "back" in it))
        assert ada.act(f"turn:{card_of(match, 'France')}") == "That cannot be done now."
        assert match.refusal(0, TurnOver(card_of(match, "Spain"))) is CardRefusal.ON_A_PHONE
        ada.act(f"card:{card_of(match, 'Spain')}")
        before = sent(ada)
        until(ui, lambda: "question:1" in ben.offers())
        ben.act("question:1")
        assert isinstance(ui.scene, Challenge)
        while_it_turns = sent(ada)
        until(ui, lambda: not isinstance(ui.scene, Challenge), 0.5)
        return before, while_it_turns, sent(ada)

    one, other = play(turned_round=False), play(turned_round=True)
    assert one[:2] == other[:2] and '"back"' not in "".join(one[2])
    assert "Ada was right" in one[2][-1] and "Ben was right" in other[2][-1]


def test_the_family_preset_offers_no_backs(ui):
    ada, _ = twin_table(
        ui, match := worldwise_with(["Spain"], ["France"], reference_sides=ReferenceSides.EXPERT)
    )
    assert ada.act(f"turn:{card_of(match, 'Spain')}")
    assert [sorted(it) for it in ada.page["cards"]] == [["name", "picture", "play"]]


def test_wonders_sends_no_answer_verdict_or_pin_until_the_screen_has_shown_them(ui):
    def play(said, at, *, changed):
        match = wonders_asking("machu-picchu", names=["Ada", "Ben", "Cy"], everyone_pins=True)
        if changed:
            cards, state = match.pack.cards, engine(match).state
            match.pack = replace(
                match.pack, cards=cards | {"machu-picchu": with_other_answers(cards["machu-picchu"])}
            )
            state.piles = [pile[::-1] for pile in state.piles]
        ada, ben, cy = twin_table(ui, match)
        ada.act("answer", text=said)
        cy.shows("Where is it?")
        stamp = cy.page["stamp"]
        ben.shows("Where is it?")
        assert ben.act("pin:1", at=at) == ""
        assert cy.act("pin:2", stamp, at=[0.3, 0.6]) == ""
        assert match.view(SCREEN).answering.pins
        while_they_are_measured = sent(ada), sent(cy)
        ada.shows("The answer is", 0.5)
        return while_they_are_measured, ada.page["headline"]

    one, other = play("Peru", [0.3, 0.6], changed=False), play("Chad", [0.8, 0.2], changed=True)
    assert one[0] == other[0]
    assert (one[1], other[1]) == ("Right!", "Not this time")
