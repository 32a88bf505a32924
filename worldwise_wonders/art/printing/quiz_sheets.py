"""A quiz on paper, and its answer key."""

from dataclasses import replace
from string import ascii_uppercase

import shapely
from PIL import Image

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import shape_mask
from worldwise_wonders.art.decks.atlas import atlas_of
from worldwise_wonders.art.decks.chart import aimed_at, chart_of
from worldwise_wonders.art.decks.deck_map import spot_of
from worldwise_wonders.art.decks.line_art import paint_lines, paint_pattern
from worldwise_wonders.art.pictures import whole_picture
from worldwise_wonders.art.printing.document import (
    Box,
    Document,
    Paper,
    Printout,
    Progress,
    as_jpeg,
    as_png,
    pixels,
)
from worldwise_wonders.art.printing.map_sheets import add_map_drill
from worldwise_wonders.art.printing.typesetting import break_lines, draw_lines, line_height, shaped
from worldwise_wonders.art.printing.worksheet import Worksheet
from worldwise_wonders.art.text.layout import Line, Span
from worldwise_wonders.art.world.flags import render_flag
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.quiz.question import Question, Quiz, Topic
from worldwise_wonders.content.quiz.wording import Posed, posed, solution
from worldwise_wonders.content.world.river_lines import river_lines
from worldwise_wonders.words import isolated, tr

_TEXT, _INDENT, _GAP = 10.5, 9.0, 4.5
_FLAG, _PICTURE = (27.2, 20.4), (56.0, 42.0)


def print_quiz(quiz: Quiz, paper: Paper, progress: Progress) -> Printout:
    document = Document(quiz.title, paper)
    if quiz.topic.is_map_drill:
        places, deck = [it.subject for it in quiz.questions], quiz.decks[quiz.questions[0].deck]
        add_map_drill(document, deck, places, progress, by_name=quiz.topic is Topic.FIND)
        return document.finish()
    sheet = Worksheet(document, is_key=False)
    for number, question in enumerate(quiz.questions, 1):
        progress(tr("Setting the text"), number - 1, len(quiz.questions))
        _add_question(sheet, number, question, quiz.deck_of(question))
    if paper.saves_ink and any(it.topic is Topic.FLAGS for it in quiz.questions):
        document.notes.append(tr("The flags are in colour, as many differ in nothing else."))
    key = Worksheet(document, is_key=True)
    for number, question in enumerate(quiz.questions, 1):
        _add_answer(key, number, question, quiz.deck_of(question))
    key.finish()
    progress(tr("Setting the text"), len(quiz.questions), len(quiz.questions))
    return document.finish()


def _lines(width: float, *spans: Span) -> list[Line]:
    return break_lines(shaped(span._replace(colour=style.BLACK) for span in spans if span.text), _TEXT, width)


def _add_question(sheet: Worksheet, number: int, question: Question, deck: Deck | None) -> None:
    # Paper cannot be clicked, so a place that was to be found is named.
    asked = posed(replace(question, topic=Topic.NAME) if question.topic is Topic.FIND else question, deck)
    picture = _picture(sheet.document, question, asked, deck)
    width = sheet.rest.width - _INDENT - (picture[1] + 5 if picture else 0)
    text = _lines(
        width, Span(isolated(asked.title), style.SERIF_BOLD), Span(isolated(asked.text), style.SANS_BOLD)
    )
    labelled = [
        f"{letter})\N{NO-BREAK SPACE}{isolated(it)}"
        for letter, it in zip(ascii_uppercase, asked.choices, strict=False)
    ]
    choices = _lines(width, *(Span(it, gap=6, whole=True) for it in labelled))
    if len(choices) > 1:
        choices = [line for it in labelled for line in _lines(width, Span(it))]
    below = len(choices) * line_height(_TEXT, 1.45) if choices else 8.0
    box = sheet.take(max(len(text) * line_height(_TEXT) + 1 + below, picture[2] if picture else 0) + _GAP)
    document, x = sheet.document, box.x + _INDENT
    draw_lines(document, _lines(_INDENT * 2, Span(f"{number}.", style.SANS_BOLD)), box[:2], _TEXT)
    y = draw_lines(document, text, (x, box.y), _TEXT) + 1
    draw_lines(document, choices, (x, y), _TEXT, 1.45)
    if not choices:
        document.line([(x, y + 7), (x + width, y + 7)], style.BLACK)
    if picture:
        frame = Box(box.right - picture[1], box.y, picture[1], picture[2])
        document.picture(picture[0], frame)
        document.frame(frame, style.BLACK)


def _add_answer(sheet: Worksheet, number: int, question: Question, deck: Deck | None) -> None:
    solved, width = solution(question, deck), sheet.rest.width - _INDENT
    asked = posed(question, deck)
    letters = ", ".join(ascii_uppercase[index] for index in solved.right_choices)
    answer = Span(f"{letters}) {solved.answer}" if letters else solved.answer, style.SANS_BOLD, gap=3)
    lines = _lines(width, Span(isolated(asked.title)), Span(isolated(asked.text)), answer)
    lines += _lines(width, Span(isolated(solved.note), style.SANS_ITALIC))
    box = sheet.take(len(lines) * line_height(_TEXT) + 2)
    draw_lines(sheet.document, _lines(_INDENT * 2, Span(f"{number}.", style.SANS_BOLD)), box[:2], _TEXT)
    draw_lines(sheet.document, lines, (box.x + _INDENT, box.y), _TEXT)


def _picture(
    document: Document, question: Question, asked: Posed, deck: Deck | None
) -> tuple[bytes, float, float] | None:
    """With its width and height. A map is there only if the question cannot do without it."""
    size = pixels(_PICTURE[0]), pixels(_PICTURE[1])
    if asked.flag:
        return as_jpeg(render_flag(asked.flag, (pixels(_FLAG[0]), pixels(_FLAG[1])), nameless=True)), *_FLAG
    if asked.picture:
        whole = whole_picture(asked.picture, size)
        # A line drawing of a diagram would double its lines and hollow its letters.
        data = (
            as_jpeg(whole.convert("L"))
            if document.saves_ink and question.topic is Topic.OWN
            else document.encoded(whole)
        )
        return data, _PICTURE[0] * whole.width / size[0], _PICTURE[1] * whole.height / size[1]
    if deck and (asked.river or (asked.lit and deck.name_of(asked.lit) not in asked.text)):
        return as_png(_small_map(deck, asked, size)), *_PICTURE
    return None


def _small_map(deck: Deck, asked: Posed, size: tuple[int, int]) -> Image.Image:
    atlas, chart = atlas_of(deck), chart_of(deck, aimed_at(deck, size, asked.lit, asked.river, closer=1.7))
    canvas = chart.painted(lambda drawing: paint_lines(atlas, drawing, deck.places, 1), 1)
    if asked.river:
        course = chart.main.view.shape(river_lines()[asked.river])
        for colour, width in ((style.WHITE, 22), (style.BLACK, 11)):
            canvas.stroke(course, colour, width)
    else:
        shape = chart.drawing.shape(asked.lit)
        paint_pattern(canvas, shape_mask(size, shape), "dots", 0.5)
        canvas.stroke(shapely.Point(spot_of(chart.drawing, asked.lit, 1)).buffer(22), style.BLACK, 5)
    return canvas.image
