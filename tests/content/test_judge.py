from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.content.sample_pack import sample_pack
from tests.content.sample_sheet import SAMPLES, sample_rows, write_csv
from tools import score_judge
from worldwise_wonders.content.questions.cards import Joker
from worldwise_wonders.content.questions.judge import Verdict, judge_country, judge_country_code, judge_joker
from worldwise_wonders.content.questions.numbers import CARD_UNITS
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.rules.wonders.options import Nearness
from worldwise_wonders.rules.wonders.track import Continent

RIGHT, CLOSE, WRONG, UNCLEAR = Verdict
EVEREST = Joker("How high?", ("8,849 m",), number=8849, unit="m", tolerance=200)


@pytest.fixture(scope="module")
def card_in(tmp_path_factory):
    card = sample_pack(tmp_path_factory.mktemp("pack")).cards["victoria-falls"]
    return lambda *codes, continent="Africa": replace(card, countries=codes, continent=Continent(continent))


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("czech republic", "CZE"), (" uk ", "GBR"), ("Ivory Coast", "CIV"), ("Deutschland", "DEU"),
        ("the U.S.A.", "USA"), ("Burma", "MMR"), ("turkiye", "TUR"), ("日本", "JPN"), ("Египет", "EGY"),
        ("Holland", "NLD"), ("St. Lucia", "LCA"), ("DR Congo", "COD"), ("Pérou", "PER"), ("Norway", "NOR"),
    ],
)  # fmt: skip
def test_usual_names_are_accepted(card_in, typed, code):
    assert judge_country(card_in("ZMB", code), typed).verdict is RIGHT


def test_every_country_is_right_for_itself_and_never_for_another(card_in):
    for code, country in load_world().countries.items():
        assert judge_country(card_in(code), country.name).verdict is RIGHT
        wrong = judge_country(card_in("NGA" if code != "NGA" else "NER"), country.name)
        assert (wrong.verdict, wrong.country) == (WRONG, code)


@pytest.mark.parametrize(
    ("typed", "candidates"),
    [
        ("Congo", {"Republic of the Congo", "Democratic Republic of the Congo"}),
        ("korea", {"North Korea", "South Korea"}),
        ("Zimbabew", {"Zimbabwe"}),
        ("Scotland", {"United Kingdom"}),
        ("grease", {"Greece"}),
        ("USA (Virginia)", {"United States"}),
        ("Indiana", {"United States"}),
        ("Harare, Zimbabwe", {"Zimbabwe"}),
        ("not Zimbabwe at all", set()),
        ("Sea of Japan", set()),
        ("Africa", set()),
        ("Narnia", set()),
        ("", set()),
    ],
)
def test_an_unclear_answer_costs_nothing_and_gives_nothing_away(card_in, typed, candidates):
    judgement = judge_country(card_in("ZWE", "COD"), typed)
    assert (judgement.verdict, set(judgement.candidates)) == (UNCLEAR, candidates)
    assert judgement == judge_country(card_in("PER"), typed)


def test_every_name_of_one_country_is_right_for_it(card_in):
    world = load_world()
    for code, country in world.countries.items():
        for name in (name for name in country.aliases if world.index.exactly(name) == code):
            assert judge_country(card_in(code), name).verdict is RIGHT, name


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("Zambia and Zimbabwe", RIGHT), ("zimbabwe/zambia", RIGHT), ("i think it's in Zambia", RIGHT),
        ("Zambia or Zimbabwe", RIGHT), ("Zambia and Botswana", CLOSE), ("Zambia or Kenya", WRONG),
        ("Bosnia and Herzegovina and Croatia", WRONG),
    ],
)  # fmt: skip
def test_several_countries_may_be_named(card_in, typed, verdict):
    assert judge_country(card_in("ZMB", "ZWE"), typed).verdict is verdict


def test_a_dependency_is_an_answer_of_its_own(card_in):
    assert judge_country_code(card_in("DNK"), "GRL").verdict is WRONG


@pytest.mark.parametrize(
    ("code", "continent", "typed", "verdict"),
    [
        ("ZMB", "Africa", "africa", RIGHT),
        ("ZMB", "Africa", "Kenya", RIGHT),
        ("ZMB", "Africa", "Asia", WRONG),
        ("ZMB", "Africa", "France", WRONG),
        ("RUS", "Asia", "Europe", WRONG),
        ("FJI", "Oceania", "Australia", RIGHT),
        ("CHL", "Oceania", "South America", RIGHT),
    ],
)
def test_b23_the_right_continent_can_be_enough(card_in, code, continent, typed, verdict):
    assert judge_country(card_in(code, continent=continent), typed, True).verdict is verdict


def test_suggestions_are_english_names():
    assert load_world().suggest("ni", 4) == ["Nicaragua", "Niger", "Nigeria", "Niue"]
    assert load_world().suggest("euro") == []
    assert load_world().suggest("euro", continents=True) == ["Europe"]


def verdicts(joker, right, close, wrong):
    """What the judge says, and what it should. Each argument is a list with bars between."""
    lists = {RIGHT: right, CLOSE: close, WRONG: wrong}
    wanted = {typed: verdict for verdict, listed in lists.items() for typed in listed.split("|") if typed}
    return {typed: judge_joker(joker, typed).verdict for typed in wanted}, wanted


@pytest.mark.parametrize(
    ("answer", "right", "close", "wrong"),
    [
        ("Lion", "a lion|LIONS|it's a lion!|a lion i think|not sure, a lion?",
         "loin|sea lion|lion not tiger|no wait lion|lion/tiger|lion, tiger, bear",
         "lime|lion or tiger|not a lion|its not a lion|i don't know"),
        ("Ming", "the Ming dynasty", "Qing", "King|dynasty|Ming or animal"),
        ("Horse", "horses|hors|hoarse", "house", "mouse"),
        ("Athena", "Athina", "Athens", "Hera"),
        ("Monet", "Monett", "Manet", "Degas"),
        ("Knitting", "nitting", "knotting|knitted", "weaving"),
        ("Kalahari", "calahari|Kalahary", "", "Sahara"),
        ("Lagos", "", "Lagos, Nigeria", "Nigeria"),
        ("David Livingstone", "david livingstome", "Livingstone|Livingstone, David", "David Stanley"),
        ("Ramesses II", "ramesses 2|Ramesses the Second|Ramesis 2nd", "Ramesses", "Ramesses III|Ramesses I"),
        ("Australia", "Australien", "Austria", "India"),
        ("United States", "USA", "Alaska", "Canada"),
        ("Ceylon", "", "Sri Lanka", "India"),
        ("Scotland", "", "UK|England", "France"),
        ("The tablecloth", "table cloth", "", "table"),
        ("Butterflies", "butterfly", "", "butter"),
        ("Gaudí", "gaudi", "", "Dali"),
        ("Mogul Empire", "Mogul Empier|mogal empire", "Mongul Empire", "Mongol Empire"),
        ("Vitamin A", "vitamn A", "vitamin", "Vitamin C"),
        ("Black Sea", "blak sea", "black see", "black tea"),
        ("C++", "c ++", "C", "Java"),
        ("No", "no!", "", "yes"),
        ("狮子", "狮子。", "一只狮子", "老虎"),
        ("Stork or heron", "stork|a heron|heron or stork", "", "egret|stork or egret"),
        ("Stork/heron", "stork|heron", "", "egret"),
        ("Stork, heron", "stork|heron", "", "egret"),
        ("Stork (white stork)", "stork|white stork", "black stork|white", "egret"),
        ("Mercury (the planet)", "mercury", "planet", "Venus"),
        ("Paris, France", "Paris", "France", "Lyon"),
        ("Red, white and blue", "red white blue", "red|blue, red and white", "green"),
        ("Red, white, blue", "", "red|blue", "green"),
        ("July 4, 1776", "july 4th 1776", "1776", "June 5"),
        ("From east to west", "east to west", "west to east", "north"),
        ("3-1", "3 1", "1-3", "2-0"),
        ("AC/DC", "acdc", "AC", "Abba"),
        ("three hundred and sixty six", "366|three sixty six", "", "365|not 366|3.67"),
    ],
)  # fmt: skip
def test_joker_words(answer, right, close, wrong):
    got, wanted = verdicts(Joker("Which dynasty's animal is it?", (answer,)), right, close, wrong)
    assert got == wanted


@pytest.mark.parametrize(
    ("question", "answer", "typed"),
    [
        ("Which two rivers meet here?", "Tigris, Euphrates", "Tigris"),
        ("Which river is the partner of the Euphrates?", "Tigris", "tigris euphrates"),
        ("Is it a lion or a tiger?", "Lion", "lion tiger"),
    ],
)
def test_half_an_answer_or_a_guess_from_the_question_goes_to_the_table(question, answer, typed):
    assert judge_joker(Joker(question, (answer,)), typed).verdict is CLOSE


def test_joker_numbers():
    got, wanted = verdicts(
        Joker("How many peaks?", ("10", "12"), number=10),
        "ten|10 peaks|there are ten i think|10 or so|12 peaks",
        "more than 10|10 or more|10+|8-10|10 11 12|double 10|10 months|10 or 11|more than 20|fourty five",
        "not 10|9|ten thousand",
    )
    assert got == wanted
    got, wanted = verdicts(
        EVEREST, "8849 m high", "8848 or 8849|8849 kg|1.2.3|four and a half thousand", "8000"
    )
    assert got == wanted


@pytest.mark.parametrize(
    ("number", "unit", "typed"),
    [
        *[(8849, "m", t) for t in ("8,849", "8849 m", "8.849", "8 849m", "29,032 ft", "29032'")],
        (8800, "m", "about 8.8 km"),
        (8800, "m", "8,8 kilometres high"),
        (9000, "m", "nine thousand"),
        (9000, "m", "9k"),
        (2_300_000, "", "2.3 million"),
        (2_300_000, "", "2,300,000"),
        (500_000, "", "half a million"),
        (342, "", "three hundred and forty-two"),
        (1889, "year", "eighteen eighty-nine"),
        (365, "", "three sixty five"),
        (134, "", "a hundred and thirty four"),
        (1, "", "just one"),
        (24, "", "two dozen"),
        (100, "", "about hundred"),
        (101, "", "one-hundred-and-one"),
        (8800, "m", "eight thousand, eight hundred"),
        (2_500_000, "", "two point five million"),
        (1905, "year", "nineteen oh five"),
        (2012, "year", "two thousand and twelve"),
        (1889, "year", "in 1889"),
        (-280, "year", "280 B.C."),
        (-280, "year", "280"),
        (80, "year", "AD 80"),
        (-40, "C", "minus 40"),
        (-40, "C", "−40 °C"),
        (100, "C", "212 F"),
        (259, "km2", "100 square miles"),
        (259, "km2", "259 km²"),
        (2, "t", "2000 kg"),
        (1234.5, "m", "1.234,5"),
        (0.5, "m", ".5"),
    ],
)
def test_numbers_are_read_as_people_type_them(number, unit, typed):
    joker = Joker("How much?", ("?",), number=number, unit=unit)
    assert judge_joker(joker, typed, Nearness.EXACT).verdict is RIGHT
    assert judge_joker(replace(joker, number=number * 3), typed, Nearness.EXACT).verdict is WRONG


@pytest.mark.parametrize("typed", ["", "very high", "lots", "?"])
def test_what_has_no_number_is_asked_again(typed):
    assert judge_joker(EVEREST, typed).verdict is UNCLEAR


@pytest.mark.parametrize(
    ("typed", "accepted_by"),
    [
        ("8849", 3),
        ("8.8 km", 2),
        ("9049", 2),
        ("9050", 1),
        ("8000", 1),
        ("7000", 0),
        ("88.49", 0),
        ("8849 ft", 0),
    ],
)
def test_b23_how_near_a_number_must_be(typed, accepted_by):
    order = Nearness.GENEROUS, Nearness.CARD, Nearness.EXACT
    verdicts = [judge_joker(EVEREST, typed, nearness).verdict for nearness in order]
    assert verdicts == [RIGHT] * accepted_by + [WRONG] * (3 - accepted_by)


@pytest.mark.parametrize("typed", ["60", "60 million", "60,000,000"])
def test_a_question_in_millions_takes_the_number_either_way(typed):
    assert judge_joker(Joker("How many millions of years?", ("?",), number=60), typed).verdict is RIGHT


@settings(derandomize=True, deadline=None)
@given(st.text(min_size=1, max_size=40), st.sampled_from([None, 7.0]))
def test_a_listed_answer_is_always_right(answer, number):
    assert judge_joker(Joker("Which, or not?", ("7", answer), number=number), answer).verdict is RIGHT


def test_a_built_in_answer_is_right_however_it_is_dressed():
    for card in load_pack().cards.values():
        for answer in card.joker.answers:
            for typed in (answer, f" {answer.upper()}!", f"i think it's {answer}"):
                assert judge_joker(card.joker, typed, Nearness.EXACT).verdict is RIGHT, typed
            assert judge_joker(card.joker, f"not {answer}").verdict is not RIGHT, answer


@pytest.mark.parametrize("answer", ["Stork or heron", "three hundred and sixty six", "€", "108 m; a lot"])
def test_a_spreadsheets_listed_answers_are_right(tmp_path, answer):
    rows = sample_rows(Joker_answer=answer, Joker_tolerance="")
    joker = load_pack(write_csv(tmp_path, rows)).cards["statue-of-liberty"].joker
    assert {judge_joker(joker, typed).verdict for typed in answer.split(";")} == {RIGHT}


@pytest.mark.parametrize("name", ["tuning-1", "tuning-2", "tuning-3", "tuning-4", "blind"])
def test_the_judge_agrees_with_a_fair_table(name):
    """The cases and their rulings are model-written."""
    outcomes = score_judge.score(SAMPLES / "typed-answers" / f"{name}.tsv")
    total = sum(map(len, outcomes.values()))
    assert outcomes[score_judge.ACCEPTS] == []
    assert len(outcomes[score_judge.REJECTS]) <= 0.01 * total
    assert len(outcomes[score_judge.TABLE]) <= 0.15 * total


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=30) | st.text("0123456789.,-' km²", max_size=400), st.sampled_from(CARD_UNITS))
def test_no_typing_upsets_the_judge(typed, unit):
    assert (
        judge_joker(replace(EVEREST, number=-7e14 - 0.125, unit=unit, answers=("x y z",)), typed).verdict
        is not RIGHT
    )
    assert judge_joker(Joker("Who?", ("Nebuchadnezzar",)), typed).verdict is not RIGHT


@pytest.mark.parametrize(
    ("answers", "typed", "verdict"),
    [
        (("Lion",), "idk?", WRONG),
        (("Lion",), "not sure...", WRONG),
        (("Lion",), "or", WRONG),
        (("€",), "dollar", WRONG),
        (("€", "euro"), "the euro", RIGHT),
    ],
)
def test_a_hedge_or_a_sign_alone_has_no_words_to_compare(answers, typed, verdict):
    assert judge_joker(Joker("Which?", answers), typed).verdict is verdict


def test_a_scale_in_the_question_may_have_a_capital():
    assert judge_joker(Joker("Age (Millions of years)?", ("?",), number=60), "60 million").verdict is RIGHT
