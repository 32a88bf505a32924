"""Blank maps, quizzes on paper, cards alone, and the form that saves ink."""

import itertools
import re
from dataclasses import replace

import numpy as np
import pytest

from tests.art.printing import sheets
from tests.geodata.staleness import stored
from tests.geodata.test_country_decks import derived
from tests.matches.quizzes import new_quiz
from worldwise_wonders.art.decks.atlas import atlas_of
from worldwise_wonders.art.decks.chart import ChartView, chart_of
from worldwise_wonders.art.decks.deck_map import spot_of
from worldwise_wonders.art.decks.line_art import paint_lines
from worldwise_wonders.art.printing.document import Paper, pixels
from worldwise_wonders.art.printing.map_sheets import NumberedMap, print_blank_map
from worldwise_wonders.art.printing.quiz_sheets import print_quiz
from worldwise_wonders.art.printing.wonders_kit import print_wonder_cards
from worldwise_wonders.art.printing.worldwise_kit import print_deck
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.quiz.wording import label


def halves(printout):
    """The text of the pupils' pages, and that of the key."""
    texts = list(map(sheets.text_on, sheets.pages_of(printout.pdf)))
    first = next(at for at, text in enumerate(texts) if "Answer key" in text)
    assert f"begins on page {first + 1}" in printout.notes[-1]
    return " ".join(texts[:first]), " ".join(texts[first:])


def pixels_of(page):
    return np.asarray(page.render(scale=2).to_pil().convert("RGB"), int)


@pytest.mark.parametrize("deck_id", ["europe", "americas", "world"])
def test_every_place_gets_one_number_and_no_two_overlap(deck_id):
    deck = load_deck(deck_id)
    chart = NumberedMap(deck, deck.places, (184, 150), sheets.quietly)
    assert sorted(chart.numbers.values()) == list(range(1, len(deck.places) + 1))
    assert sorted(place for it in chart.maps for place in it.tags) == sorted(deck.places)
    for drawn in chart.maps:
        for (a, one), (b, other) in itertools.combinations(drawn.tags.items(), 2):
            assert np.hypot(*np.subtract(one.centre, other.centre)) > pixels(3.9), (a, b)


@pytest.mark.parametrize("paper", sheets.PAPERS)
def test_a_blank_map_names_nothing_and_its_key_names_everything(tiny_deck, paper):
    printout = print_blank_map(tiny_deck, Paper(paper), sheets.quietly)
    blank, key = halves(printout)
    assert printout.pages == 2
    assert all(name in key and name not in blank for name in map(tiny_deck.name_of, tiny_deck.places))
    assert min(map(sheets.narrowest_margin, sheets.pages_of(printout.pdf))) > 6.1


@pytest.mark.parametrize("topic", ["name", "capitals", "flags", "rivers", "wonders"])
def test_only_the_key_of_a_quiz_has_its_answers(topic):
    quiz = new_quiz(topic, typed=True, count=4).quiz
    asked, key = halves(print_quiz(quiz, Paper(), sheets.quietly))
    for question in quiz.questions:
        answer = label(question, quiz.deck_of(question), question.answers[0])
        assert answer in key
        assert answer not in asked


def test_the_key_has_the_letter_of_the_right_choice():
    quiz = new_quiz("capitals", count=12).quiz
    asked, key = halves(print_quiz(quiz, Paper(), sheets.quietly))
    for question in (it for it in quiz.questions if len(it.answers) == 1):
        lettered = f"{'ABCD'[question.choices.index(question.answers[0])]}) {question.answers[0]}"
        assert lettered in asked
        assert lettered in key


def test_a_users_text_stays_text_on_paper():
    quiz = new_quiz([(r"Côte **{nb}** (d\)?", "__x__")]).quiz
    asked, key = halves(print_quiz(quiz, Paper(), sheets.quietly))
    assert r"Côte **{nb}** (d\)?" in asked
    assert "__x__" in key


def test_six_cards_alone_are_one_sheet():
    pack = load_pack()
    pack = replace(pack, cards=dict(itertools.islice(pack.cards.items(), 6)), ancient={})
    pages = sheets.pages_of(print_wonder_cards(pack, Paper(), sheets.quietly).pdf)
    assert len(pages) == 2
    assert all(card.name in sheets.text_on(pages[1]) for card in pack.cards.values())


def test_the_form_that_saves_ink_has_no_colour_and_little_ink(tiny_deck):
    colour, plain = (
        list(
            map(pixels_of, sheets.pages_of(print_deck(tiny_deck, paper, sheets.quietly, cards_only=True).pdf))
        )
        for paper in (Paper(), Paper(saves_ink=True))
    )
    assert max(np.ptp(page, axis=2).max() for page in plain) < 8
    assert 3 * sum((255 - page).sum() for page in plain) < sum((255 - page).sum() for page in colour)


def test_a_photocopier_keeps_apart_berlin_what_touches_it_and_what_does_not(tmp_path):
    deck = stored(derived("germany"), tmp_path)
    drawing = chart_of(deck, ChartView.whole((1500, 2000))).drawing
    picture = paint_lines(atlas_of(deck), drawing, deck.graph["Berlin"], 1, "Berlin").image
    copy = np.asarray(picture.convert("L")) < 160

    def ink(place):
        x, y = map(round, spot_of(drawing, place, 1))
        return copy[y - 17 : y + 17, x - 17 : x + 17].mean()

    assert ink("Brandenburg") == 0
    assert min(ink("Berlin"), ink("Saxony")) > 0.01


def test_paper_rules_hold_no_instruction_for_a_screen(tiny_deck):
    pages = sheets.pages_of(print_deck(tiny_deck, Paper(), sheets.quietly).pdf)
    text = " ".join(map(sheets.text_on, pages[:2]))
    assert "bluff" in text
    assert not re.findall(r"(?i)\b(click\w*|mouse|drag\w*|tap|button|keyboard|screen|press)\b", text)
