import pytest

from tests.geodata.staleness import stored
from tests.geodata.test_country_decks import derived
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.decks.deck_folders import RESERVED_IDS
from worldwise_wonders.content.names import fold
from worldwise_wonders.content.questions.judge import Verdict
from worldwise_wonders.content.quiz.dealing import dealt, topic_quiz
from worldwise_wonders.content.quiz.marking import judge_typed
from worldwise_wonders.content.quiz.question import DECK_TOPICS, YES, Topic
from worldwise_wonders.content.quiz.subjects import questions_on, topics_of
from worldwise_wonders.content.quiz.wording import label, posed, solution
from worldwise_wonders.errors import UserError
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.rules.quiz.options import Options


def about(topic, subject, deck="world", seed=1):
    deck = load_deck(deck)
    question = next(it for it in questions_on(Topic(topic), deck) if subject in (it.subject, it.answers[0]))
    return dealt([question], {deck.lasting_id: deck}, Options(), Chance(seed))[0], deck


def check_every_question(deck):
    for topic in topics_of(deck):
        for question in topic_quiz(topic, deck, Options(count=None), Chance(1)).questions:
            shown, solved = posed(question, deck), solution(question, deck)
            assert question.is_whole
            assert question.fits(deck)
            if topic is Topic.FIND:
                assert not (shown.lit or shown.choices)
                continue
            assert len(set(shown.choices)) == len(shown.choices) == (2 if topic is Topic.BORDERS else 4)
            assert 0 < len(solved.right_choices) < len(shown.choices), question
            for answer in () if topic is Topic.BORDERS else question.answers:
                assert fold(label(question, deck, answer)) not in fold(shown.text + shown.title), shown.text
            if topic in (Topic.FLAGS, Topic.WONDERS):
                assert not shown.lit


@pytest.mark.parametrize("deck_id", [*RESERVED_IDS, "world"])
def test_every_question_can_be_answered_and_none_shows_its_answer(deck_id):
    deck = load_deck(deck_id)
    lacking = {Topic.CAPITALS, Topic.FLAGS} if deck_id == "united-states" else set()
    assert {*DECK_TOPICS} - {*topics_of(deck)} == lacking
    check_every_question(deck)


def test_q1_a_countrys_deck_has_its_rivers_and_no_flags(tmp_path):
    deck = stored(derived("germany"), tmp_path)
    assert {Topic.FLAGS, Topic.CAPITALS}.isdisjoint(topics_of(deck))
    rivers = {it.answers[0]: it.places for it in questions_on(Topic.RIVERS, deck)}
    assert "Bavaria" in rivers["Danube"]
    assert "Bavaria" not in rivers["Elbe"]
    assert "Find Bavaria." in [posed(it, deck).text for it in questions_on(Topic.FIND, deck)]
    check_every_question(deck)


def test_q1_a_users_map_has_three_topics_and_says_so(tiny_deck):
    assert topics_of(tiny_deck) == [Topic.FIND, Topic.NAME, Topic.BORDERS]
    check_every_question(tiny_deck)
    with pytest.raises(UserError, match=r"no quiz on flags\. Choose from: find, name, borders"):
        topic_quiz(Topic.FLAGS, tiny_deck, Options(), Chance(1))


def test_a_seed_gives_one_quiz_and_the_right_choice_has_no_usual_place():
    deck = load_deck("world")
    first, same, other = (topic_quiz(Topic.NAME, deck, Options(count=200), Chance(it)) for it in (1, 1, 2))
    assert first.questions == same.questions != other.questions
    places = [it.choices.index(it.answers[0]) for it in first.questions]
    assert all(30 < places.count(at) < 70 for at in range(4))


def test_about_half_of_the_borders_asked_are_true_and_the_rest_are_near_misses():
    deck = load_deck()
    questions = topic_quiz(Topic.BORDERS, deck, Options(count=200), Chance(1)).questions
    false = [it.places for it in questions if it.answers != (YES,)]
    assert 80 < len(false) < 120
    assert all(b not in deck.graph[a] and deck.graph[a] & deck.graph[b] for a, b in false)


def test_the_seas_can_be_left_out():
    deck = load_deck()
    questions = topic_quiz(Topic.FIND, deck, Options(count=None, seas=False), Chance(1)).questions
    assert {it.subject for it in questions} == {it for it, card in deck.places.items() if card.kind != "sea"}


@pytest.mark.parametrize(
    ("topic", "subject", "confused"),
    [
        ("capitals", "Australia", "Sydney"),
        ("capitals", "Brazil", "São Paulo"),
        ("capitals", "Switzerland", "Zürich"),
        ("name", "Portugal", "Spain"),
        ("flags", "Ireland", "Côte d’Ivoire"),
    ],
)
def test_q4_a_wrong_choice_is_one_that_people_confuse(topic, subject, confused):
    offered = [posed(*about(topic, subject, seed=seed)).choices for seed in range(8)]
    assert sum(fold(confused) in map(fold, it) for it in offered) >= 4, offered


def test_q4_a_flag_that_cannot_be_told_from_the_right_one_is_not_offered_and_counts():
    for seed in range(8):
        question, deck = about("flags", "Romania", seed=seed)
        assert "Chad" not in question.choices
    assert judge_typed(question, deck, "Chad")[0] is Verdict.RIGHT
    assert "Chad" in solution(question, deck).note


@pytest.mark.parametrize(
    ("country", "cities", "why"),
    [
        ("South Africa", ["Pretoria", "Cape Town", "Bloemfontein"], "more than one seat"),
        ("Bolivia", ["Sucre", "La Paz"], "more than one seat"),
        ("Netherlands", ["Amsterdam", "The Hague"], "more than one seat"),
        ("Israel", ["Jerusalem"], "takes no side"),
        ("Nauru", ["Yaren"], "no official capital"),
    ],
)
def test_each_seat_of_a_country_counts_and_is_explained(country, cities, why):
    question, deck = about("capitals", country)
    assert {judge_typed(question, deck, city)[0] for city in cities} == {Verdict.RIGHT}
    assert set(cities) <= {question.choices[at] for at in solution(question, deck).right_choices}
    assert why in solution(question, deck).note


def test_a_capital_that_echoes_its_country_is_asked_by_the_map():
    shown = posed(*about("capitals", "Tunisia"))
    assert (shown.text, shown.lit) == ("What is the capital of this country?", "Tunisia")


@pytest.mark.parametrize(
    ("topic", "subject", "typed", "verdict"),
    [
        ("capitals", "Iceland", "reykjavik", Verdict.RIGHT),
        ("capitals", "Slovenia", "Ljubliana", Verdict.RIGHT),
        ("capitals", "Slovenia", "Bratislava", Verdict.WRONG),
        ("capitals", "Jamaica", "Kingstown", Verdict.WRONG),
        ("name", "United Kingdom", "UK", Verdict.RIGHT),
        ("name", "Austria", "Australia", Verdict.WRONG),
        ("name", "Niger", "Nigeria", Verdict.WRONG),
        ("name", "South Korea", "Korea", Verdict.CLOSE),
        ("name", "United States", "USA (Virginia)", Verdict.CLOSE),
        ("rivers", "Nile", "the River Nile", Verdict.RIGHT),
        ("rivers", "Nile", "river", Verdict.WRONG),
    ],
)
def test_a_typed_answer_is_forgiven_a_slip_but_not_another_place(topic, subject, typed, verdict):
    assert judge_typed(*about(topic, subject), typed)[0] is verdict


def test_a_wonder_too_near_a_states_border_to_tell_is_not_asked():
    asked = {it.title: it.answers for it in questions_on(Topic.WONDERS, load_deck("united-states"))}
    assert asked["Grand Canyon"] == ("Arizona",)
    assert asked.keys().isdisjoint({"Gateway Arch", "The White House", "Times Square"})
