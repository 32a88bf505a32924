"""Typed answers count in every translated language, whichever one is shown."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.content.sample_sheet import SAMPLES
from tools import score_judge
from worldwise_wonders.content.decks.deck import bundled_deck
from worldwise_wonders.content.dictionary import has_dictionary, has_word
from worldwise_wonders.content.languages import BUNDLED, load_language
from worldwise_wonders.content.local_names import names_in
from worldwise_wonders.content.place_names import place_index
from worldwise_wonders.content.questions.card_languages import jokers_of
from worldwise_wonders.content.questions.cards import Joker
from worldwise_wonders.content.questions.judge import Verdict, judge_card, judge_country, judge_joker
from worldwise_wonders.content.questions.number_words import as_amount
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.quiz.marking import judge_typed
from worldwise_wonders.content.quiz.question import Question, Topic
from worldwise_wonders.content.vocabulary import typing_faults, vocabularies
from worldwise_wonders.content.world.countries import bundled_decks, load_world
from worldwise_wonders.content.world.facts import capital_index, load_facts
from worldwise_wonders.learning.atlas_search import AtlasSearch, Fit
from worldwise_wonders.rules.wonders.options import Nearness
from worldwise_wonders.words import speaking, use

RIGHT, CLOSE, WRONG, UNCLEAR = Verdict
TRANSLATED = ("de", "es", "fr")
CARDS = load_pack().cards
EUROPE = bundled_deck("europe")


@pytest.fixture(params=["en", *TRANSLATED])
def screen(request):
    use(load_language(request.param))
    return request.param


def test_every_joker_takes_its_answers_in_every_language_and_none_of_its_wrong_choices(screen):
    failures, chance = [], random.Random(screen)
    for card in CARDS.values():
        jokers = jokers_of(card)
        answers = {it for joker in jokers.values() for it in joker.answers}
        failures += [(card.id, it) for it in answers if judge_card(card, it).verdict is not RIGHT]
        # Other languages' wrong choices are slow to judge, so each card is tried with one.
        wrong = [it for joker in jokers.values() for it in joker.wrong]
        wrong = [*wrong[:2], *chance.sample(wrong, min(1, len(wrong)))]
        failures += [(card.id, it) for it in wrong if judge_card(card, it).verdict is RIGHT]
    # Where the screen calls a country so, the table decides.
    assert set(failures) <= {("pico-cao-grande", "Ecuador")}


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translated_number_reads_as_the_cards_number(code):
    use(load_language(code))
    for card in CARDS.values():
        joker = next(iter(jokers_of(card).values()))
        if joker.number is not None:
            # The mark keeps it from being the listed text.
            for answer in joker.answers:
                assert judge_joker(joker, f"{answer} !", code=code).verdict is RIGHT, card.id
            alone = replace(joker, answers=joker.answers[:1])
            assert judge_joker(alone, f"{joker.answers[0]} !", Nearness.EXACT, code).verdict is RIGHT, card.id


@pytest.mark.parametrize(
    ("number", "unit", "typed"),
    [
        (8849, "m", "8.849 Meter|8 849 mètres|8849 metros de altura|etwa 8,849 km|29.032 Fuß|29 032 pieds"),
        (1889, "year", "achtzehnhundertneunundachtzig|mil ochocientos ochenta y nueve|im Jahr 1889"),
        (1889, "year", "achtzehn neunundachtzig|dix-huit cent quatre-vingt-neuf|en l’an 1889"),
        (90, "", "quatre-vingt-dix|nonante|unos noventa|environ 90|neunzig oder so"),
        (77, "", "soixante dix sept|siebenundsiebzig|setenta y siete"),
        (101, "", "hundertundeins|ciento uno|cent un"),
        (35, "", "fuenfunddreissig|treintaicinco"),
        (24, "", "zwei Dutzend|dos docenas|deux douzaines"),
        (1, "m", "ein Meter|un metro|un mètre"),
        (2.5, "", "dos coma cinco|zweieinhalb|deux et demi|2,5"),
        (500_000, "", "eine halbe Million|medio millón|un demi-million"),
        (1_500_000, "", "anderthalb Millionen|un millón y medio|un virgule cinq million"),
        (2_500_000, "", "2,5 Millionen|2,5 Mio.|zwei Komma fünf Millionen|2.500.000"),
        (2e9, "", "2 Milliarden|deux milliards|dos mil millones|2 mil millones|two billion"),
        (2e12, "", "zwei Billionen|dos billones"),
        (259, "km2", "259 Quadratkilometer|259 kilómetros cuadrados|100 millas cuadradas|259 km carrés"),
        (2, "t", "zwei Tonnen|2000 kilogramos|dos toneladas"),
        (-280, "year", "280 v. Chr.|280 a. C.|280 aC|280 av. J.-C.|280 avant Jésus-Christ"),
        (80, "year", "80 n. Chr.|80 d. C.|80 apr. J.-C."),
        (-40, "C", "minus vierzig Grad|40 Grad unter Null|40 bajo cero|moins quarante degrés|-40 ºC"),
    ],
)  # fmt: skip
def test_numbers_are_read_in_every_language(screen, number, unit, typed):
    joker = Joker("?", ("?",), number=number, unit=unit)
    for text in typed.split("|"):
        assert judge_joker(joker, text, Nearness.EXACT).verdict is RIGHT, text
        assert judge_joker(replace(joker, number=number * 3), text, Nearness.EXACT).verdict is WRONG, text


def test_a_billion_is_that_of_the_jokers_language():
    joker = Joker("?", ("?",), number=1e9)
    assert [judge_joker(joker, "1 Billion", code=it).verdict for it in ("en", "de")] == [RIGHT, WRONG]


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("nicht 10", WRONG), ("jamás 10", WRONG), ("10 oder 11", CLOSE), ("moins de 10", CLOSE),
        ("más de diez", CLOSE), ("zehn Monate", CLOSE), ("ein paar", UNCLEAR), ("beaucoup", UNCLEAR),
    ],
)  # fmt: skip
def test_other_words_change_a_number(screen, typed, verdict):
    assert judge_card(CARDS["moraine-lake"], typed).verdict is verdict


@pytest.mark.parametrize(
    ("question", "answer", "right", "close", "wrong"),
    [
        ("Welches Tier ist das?", "Löwe", "ein Loewe|den Löwen|das Tier Löwe|un Löwe", "Berglöwe",
         "Tiger|kein Löwe|Löwe oder Tiger"),
        ("Welches Metall ist es?", "Eisen", "aus Eisen", "Eis", "Gold"),
        ("Wie heißt der Weg?", "Große Straße", "die grosse strasse|der großen Straße", "Straße", "Gasse"),
        ("¿Qué animal es?", "El león", "un leon|leones", "", "no es un león|león o tigre"),
        ("¿Qué vitamina es?", "Vitamina E", "la vitamina e", "", "Vitamina C"),
        ("Quel est ce métal ?", "De l’or", "or|d'or|c'est de l or", "", "pas de l'or|l'or ou l'argent"),
        ("Quelle est la boisson ?", "Le thé", "du thé|the", "", "le café"),
        ("Quel est ce pays ?", "L’Islande", "Iceland|en Islande", "Irlande", "la Suède"),
        ("Which animal is it?", "Lion", "un lion|c'est un lion|der Lion", "lion son",
         "nicht Lion|lion ou tigre"),
        ("Which land is it?", "Scotland", "Schottland|en Écosse", "Angleterre", "Frankreich"),
    ],
)  # fmt: skip
def test_a_users_own_joker_is_judged_in_its_language(screen, question, answer, right, close, wrong):
    lists = {RIGHT: right, CLOSE: close, WRONG: wrong}
    wanted = {typed: verdict for verdict, listed in lists.items() for typed in listed.split("|") if typed}
    assert {typed: judge_joker(Joker(question, (answer,)), typed).verdict for typed in wanted} == wanted


def test_another_language_counts_only_when_it_is_sure():
    english = Joker("What is it?", ("Poison",), wrong=("A gift", "A stone"))
    others = {"de": Joker("Was ist es?", ("Gift", "Schlangengift")), "fr": Joker("Quoi ?", ("Arche",))}
    wanted = {"Gift": WRONG, "das Gift": WRONG, "Schlangengifft": RIGHT, "Schlangen": WRONG, "arch": WRONG}
    assert {it: judge_joker(english, it, translations=lambda: others).verdict for it in wanted} == wanted


def test_a_wrong_choice_is_no_slip(screen):
    for card, typed in [("diquis-spheres", "Ananas"), ("la-venta-heads", "Toltèques")]:
        assert judge_card(CARDS[card], typed).verdict is not RIGHT


@settings(derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from(
            [
                "ein",
                "halb",
                "und",
                "komma",
                "y",
                "medio",
                "coma",
                "mil",
                "cent",
                "un",
                "2",
                ",",
                "-",
                "million",
                "null",
                "l'",
            ]
        )
    )
)
def test_no_run_of_number_words_upsets_the_reader(said):
    for vocabulary in vocabularies().values():
        for gap in ("", " "):
            as_amount(gap.join(said), vocabulary, with_articles=True)


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("CHE", "in der Schweiz|je pense en Suisse"), ("FRA", "la France"), ("IND", "l'Inde"),
        ("USA", "aux États-Unis|EE. UU.|in den Vereinigten Staaten"), ("NLD", "Holanda|den Niederlanden"),
        ("TUR", "Tuerkei"), ("IRN", "aus dem Iran"), ("CIV", "en Côte d'Ivoire"), ("SLV", "en El Salvador"),
        ("ISL", "Islande|Island"), ("IRL", "Irlande|Irland"),
    ],
)  # fmt: skip
def test_a_country_may_have_an_article(screen, code, typed):
    for text in typed.split("|"):
        judged = judge_country(CARDS["komodo"], text)
        assert (judged.country, judged.understood) == (code, load_world().countries[code].name), text


def test_a_part_of_a_country_is_offered_as_the_whole(screen):
    for typed in ("Angleterre", "en Escocia", "Nordirland"):
        assert judge_country(CARDS["komodo"], typed).candidates == (load_world().name("GBR"),)


def test_every_translated_name_finds_its_own_place(screen):
    world, capitals = load_world().shown_index, capital_index()
    indexes = {deck: place_index(deck) for deck in bundled_decks()}
    for code in TRANSLATED:
        with speaking(load_language(code)):
            countries = [(load_world().name(it), it) for it in load_world().names]
            places = [(deck, deck.name_of(it), it) for deck in indexes for it in deck.places]
        assert [(name, key) for name, key in countries if world.exactly(name) != key] == []
        assert [(name, key) for deck, name, key in places if indexes[deck].exactly(name) != key] == []
        cities = names_in(code)["city"]
        for country, its in load_facts().capitals.items():
            for city in its:
                assert capitals.find(cities.get(city.name, city.name)).keys == capitals.find(city.name).keys
                assert country in capitals.find(city.name).keys


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("die Nordsee", "North Sea"), ("im Schwarzen Meer", "Black Sea"), ("Wien", "Austria"),
        ("el Mediterráneo", "Mediterranean Sea"), ("à Varsovie", "Poland"), ("Oesterreich", "Austria"),
    ],
)  # fmt: skip
def test_the_atlas_finds_places_and_capitals_in_every_language(screen, typed, place):
    hit = AtlasSearch(EUROPE).find(typed)[0]
    assert (hit.place, hit.fit) == (place, Fit.WHOLE)


def test_a_search_takes_a_half_typed_name_with_its_article_and_no_other_place(screen):
    index = place_index(EUROPE)
    assert "Switzerland" in index.suggest("die Schw")
    assert index.suggest("en Australie") == []


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        (Question(Topic.NAME, "Iceland", ("Iceland",), places=("Iceland",)), "l'Islande|Island", "Irlande"),
        (Question(Topic.CAPITALS, "Poland", ("Warsaw",), places=("Poland",)), "en Varsovia", "Vienne"),
        (Question(Topic.RIVERS, "", ("Rhine",), places=("Germany",)), "der Rhein|le Rhin|río Rin", "Rhône"),
        (Question(Topic.RIVERS, "", ("Ebro",), places=("Spain",)), "río Ebro|l'Èbre", "die Elbe"),
        (Question(Topic.RIVERS, "", ("Seine",), places=("France",)), "la Seine|die Seine|el Sena", "Saône"),
        (Question(Topic.OWN, "", ("8.849 Meter",), text="Wie hoch ist er?"), "8849|8,849 km", "8000"),
        (Question(Topic.OWN, "", ("12 metros",), text="¿Cuánto mide la torre?"), "doce|zwölf Meter", "trece"),
        (Question(Topic.OWN, "", ("L'eau",), text="Que boit-on ?"), "eau|de l’eau", "le vin"),
    ],
)  # fmt: skip
def test_a_quiz_takes_every_language(screen, question, right, wrong):
    for typed in right.split("|"):
        assert judge_typed(question, EUROPE, typed)[0] is RIGHT, typed
    assert judge_typed(question, EUROPE, wrong)[0] is not RIGHT


def test_practice_takes_a_jokers_translations(screen):
    joker = CARDS["komodo"].joker
    question = Question(Topic.CARD, "komodo", joker.answers, text=joker.text)
    for typed in ("iron", "aus Eisen", "de hierro", "du fer"):
        assert judge_typed(question, None, typed) == (RIGHT, typed)


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_judge_agrees_with_a_fair_table(code):
    """The cases and their rulings are model-written."""
    outcomes = score_judge.score(SAMPLES / "typed-answers" / f"tuning.{code}.tsv")
    assert outcomes[score_judge.ACCEPTS] == outcomes[score_judge.REJECTS] == []
    assert len(outcomes[score_judge.TABLE]) <= 10


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_games_own_files_are_sound(code):
    assert typing_faults(BUNDLED / code) == typing_faults(BUNDLED) == []
    assert has_word({"de": "strasse", "es": "leon", "fr": "etoile"}[code], code)


def add_language(home, code, typing):
    folder = home / "languages" / code
    folder.mkdir(parents=True)
    (folder / "messages.po").write_text("", encoding="utf-8")
    if typing is not None:
        (folder / "typing.toml").write_text(typing, encoding="utf-8")
    return folder


def test_a_new_language_is_only_files(home):
    typing = """format = 1
        fillers = "i, ett, ungefär"
        numbers = { 2 = "två", 30 = "trettio" }
        scales = { 100 = "hundra" }
        units = { ft = "fot" }"""
    assert typing_faults(add_language(home, "sv", typing)) == []
    assert not has_dictionary("sv")
    joker = Joker("How high?", ("70 m",), number=70, unit="m")
    assert judge_joker(joker, "ungefär tvåhundratrettio fot").verdict is RIGHT
    assert judge_country(CARDS["komodo"], "i Tyskland").country == "DEU"


@pytest.mark.parametrize(
    "typing",
    [
        None,
        "fillers = ",
        'fillers = "de"',
        'format = 1\nfilers = "de"',
        'format = 1\nendings = [["(", ""]]',
        "format = 1\nsounds = [['a', '\\3']]",
        'format = 1\nnumbers = { two = "twee" }',
    ],
)
def test_a_broken_or_missing_file_stops_no_game(home, typing):
    assert bool(typing_faults(add_language(home, "nl", typing))) == (typing is not None)
    use(load_language("nl"))
    assert judge_card(CARDS["komodo"], "du fer").verdict is RIGHT
    assert judge_country(CARDS["komodo"], "Indonesië").verdict is RIGHT
