import re
from dataclasses import replace

import pytest

from tests.art.printing import sheets
from tests.art.text.scripts import CAIRO, needs_a_font
from worldwise_wonders.art import style
from worldwise_wonders.art.printing import question_side
from worldwise_wonders.art.printing.document import Box, Document, Paper
from worldwise_wonders.art.printing.drawing_threads import drawing_threads
from worldwise_wonders.art.printing.question_side import LARGEST_TYPE, card_text, set_to_fit
from worldwise_wonders.art.printing.typesetting import break_lines, draw_lines, shaped
from worldwise_wonders.art.printing.wonder_cards import set_questions, wonder_cards
from worldwise_wonders.art.printing.worldwise_kit import deck_facts
from worldwise_wonders.art.text.layout import Span
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.questions.cards import Joker
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.rulebooks import printed_rules
from worldwise_wonders.errors import UserError


def printed(text, width=150):
    document = Document("Test", Paper())
    document.new_page()
    draw_lines(document, break_lines(shaped([Span(text)]), 12, width), (20, 20), 12)
    printout = document.finish()
    return printout, sheets.pages_of(printout.pdf)[0]


def a_card(**changes):
    return replace(next(iter(load_pack().cards.values())), **changes)


def test_every_built_in_card_fits_in_type_of_six_points_or_more():
    pack = load_pack()
    settings = [set_questions(card) for card in (*pack.cards.values(), *pack.ancient.values())]
    assert min(setting.size for setting in settings) >= 6
    assert min(setting.spare for setting in settings) >= 0


@pytest.mark.parametrize(
    "text",
    [
        r"**bold** __x__ --y-- [a](b) <b>&amp; {nb} $x %s (a\) \n",
        "Łódź, Việt Nam, Ελλάδα, Україна",
        pytest.param("東京 {nb} **Tower**", marks=needs_a_font("東京")),
    ],
)
def test_text_comes_out_as_written(text):
    printout, page = printed(text)
    assert sheets.text_on(page) == text
    assert printout.warnings == []


@needs_a_font("שלום")
def test_hebrew_runs_from_right_to_left():
    letters = printed("שלום")[1].get_textpage()
    left = {letters.get_text_range(index, 1): letters.get_charbox(index)[0] for index in range(4)}
    assert "".join(sorted(left, key=left.get, reverse=True)) == "שלום"


@pytest.mark.parametrize(
    "script", [pytest.param(text, marks=needs_a_font(text)) for text in ("塔是哪", CAIRO)]
)
def test_what_follows_another_script_keeps_its_own_font(script):
    document = Document("Test", Paper())
    document.new_page()
    for row, text in enumerate((script, "A) 1644", f"B) {script}", "C) 1912")):
        document.text((20, 20 + 20 * row), text, style.SANS, 12, style.INK)
    page = sheets.pages_of(document.finish().pdf)[0]
    read = [sheets.text_on(page, (0, 267 - 20 * row, 210, 287 - 20 * row)) for row in range(4)]
    assert (read[1], read[3]) == ("A) 1644", "C) 1912")
    assert sorted(read[0]) == sorted(script)


def test_line_ends_invisible_marks_and_loose_accents_are_tidied():
    printout, page = printed("one\r\ntwo\tZoe\u0308\x00 \u2066x")
    assert sheets.text_on(page) == "one two Zoë x"
    assert printout.warnings == []


def test_a_letter_that_no_font_has_is_reported():
    printout, page = printed("a\u0378b")
    assert sheets.text_on(page).replace(" ", "") == "a?b"
    assert "U+0378" in printout.warnings[0]


@pytest.mark.parametrize("word", ["W" * 60, pytest.param("東京" * 30, marks=needs_a_font("東京"))])
def test_a_word_longer_than_the_line_is_broken_and_whole(word):
    page = printed(word, width=40)[1]
    assert sheets.text_on(page, (19, 0, 60, 297)).replace(" ", "") == word


def test_fonts_are_embedded_as_the_kind_that_they_are_declared_to_be():
    document = Document("Test", Paper())
    document.new_page()
    document.text((20, 20), "Inter", style.SANS, 12, style.INK)
    *_, letters = sheets.pages_of(pdf := document.finish().pdf)[0].get_objects()
    assert b"/CIDFontType2" in pdf
    assert sheets.font_file_of(letters).startswith(b"\0\1\0\0")


def test_a_wordy_card_is_warned_of_and_one_that_cannot_fit_is_refused():
    document = Document("Test", Paper())
    with drawing_threads() as pool:
        wonder_cards(document, [a_card(name="Wordy", info="word " * 250)], pool, sheets.quietly)
        assert re.fullmatch(r"Wordy: its text fits only in [345]\.\d-point type\.", *document.warnings)
        with pytest.raises(UserError, match=r"too much text.*: Endless$"):
            wonder_cards(
                document, [a_card(), a_card(name="Endless", info="word " * 2000)], pool, sheets.quietly
            )


def test_a_card_is_set_in_the_largest_type_that_fits():
    room = Box(0, 0, 80, 55)
    sizes = set()
    for words in range(10, 300, 24):
        text = card_text(a_card(info="word " * words))
        setting = set_to_fit(text, room, None)
        assert setting.spare >= 0
        sizes.add(setting.size)
        larger = [(shaped(spans), mark) for spans, mark in text], setting.size + 0.1
        assert setting.size == LARGEST_TYPE or question_side._set(*larger, room, None).spare < 0
    assert len(sizes) > 8


@pytest.mark.parametrize(
    ("unit", "tolerance", "margin"),
    [("year", 10, "10 years"), ("year", 1, "1 year"), ("km2", 1500, "1,500 km²"), ("", 0.5, "0.5")],
)
def test_a_jokers_margin_is_put_into_words(unit, tolerance, margin):
    card = a_card(joker=Joker("When?", ("1889",), number=1889, unit=unit, tolerance=tolerance))
    assert f"(give or take {margin})" in [run.text for part in card_text(card) for run in part.spans]


@pytest.mark.parametrize("game", ["worldwise", "wonders"])
def test_the_printed_rules_never_speak_of_the_screen(game):
    chapters = printed_rules(game, deck_facts(load_deck()) | {"cards": 1, "ancient": 1})
    text = " ".join(paragraph.text for chapter in chapters for paragraph in chapter.paragraphs)
    assert (
        re.findall(r"\b(?:click|drag|press|button|screen|typed?|key|menu)s?\b|\*\*|[#<>{$]", text, re.I) == []
    )
    assert chapters[0].id == "idea"
