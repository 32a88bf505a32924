"""The reader's side of a Wonders card, in the largest type that fits (B6 to B9)."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from string import ascii_uppercase
from typing import NamedTuple

from rapidfuzz import fuzz

from worldwise_wonders.art import style
from worldwise_wonders.art.printing.document import Box, Document
from worldwise_wonders.art.printing.typesetting import break_lines, draw_lines, line_height, shaped
from worldwise_wonders.art.text import layout
from worldwise_wonders.art.text.layout import Line, Span
from worldwise_wonders.art.wonders.board_spaces import JOKER_LETTER
from worldwise_wonders.content.names import words
from worldwise_wonders.content.questions.asking import COUNTRY_QUESTION, country_names
from worldwise_wonders.content.questions.cards import AncientCard, Card, Joker, MultipleChoice
from worldwise_wonders.words import isolated, numeral, tr, trn

LARGEST_TYPE, _SMALLEST_TYPE, _TYPE_STEP = 8.0, 3.0, 0.1
DOTTED, JOKER = "dotted", "joker"
_LEADING = 1.17
# These are in lines of text.
_INDENT, _GAP, _WIDEST_GAP = 1.35, 0.25, 0.9
_OTHER_ANSWERS_LETTERS = 90
_UNIT_SYMBOLS = {"km2": "km²", "C": "°C"}


class Paragraph(NamedTuple):
    """`mark` stands in the margin and starts a section: a question's number, `JOKER` or `DOTTED`."""

    spans: Sequence[Span]
    mark: str = ""


class Setting(NamedTuple):
    """Paragraphs broken into lines. `spare` is the height left over: below zero if they do not fit."""

    size: float
    paragraphs: list[tuple[str, list[Line]]]
    spare: float


def card_text(card: Card | AncientCard) -> list[Paragraph]:
    # The reader cannot see the name on the other side.
    name = Span(isolated(card.name), style.SERIF_BOLD, style.TABLE)
    if isinstance(card, Card):
        answer = Span(country_names(card), style.SANS_BOLD, style.RIGHT, whole=True)
        asked = Paragraph([name, Span(COUNTRY_QUESTION(), gap=2, whole=True), answer], "1")
        paragraphs = [asked, Paragraph([Span(isolated(card.info), style.SANS_ITALIC)])]
    else:
        paragraphs = [Paragraph([name])]
    footnotes = []
    stars = 0
    for number, question in enumerate(card.questions, 2 if isinstance(card, Card) else 1):
        stars += question.asks_for_the_false_one
        star = "*" * stars if question.asks_for_the_false_one else ""
        paragraphs += [
            Paragraph([Span(isolated(question.text))], str(number)),
            Paragraph([*_choices(question, star)]),
        ]
        if question.footnote:
            footnotes.append(
                [
                    Span(star or f"{number}:", style.SANS_BOLD),
                    Span(isolated(question.footnote), style.SANS_ITALIC),
                ]
            )
    if isinstance(card, Card):
        paragraphs.append(Paragraph([*_joker(card.joker)], JOKER))
    return paragraphs + [Paragraph(spans, "" if index else DOTTED) for index, spans in enumerate(footnotes)]


def set_to_fit(paragraphs: Sequence[Paragraph], room: Box, beside: Box | None) -> Setting:
    """The first section keeps clear of `beside`, which is in the top right corner of `room`."""
    texts = [(shaped(spans), mark) for spans, mark in paragraphs]

    @cache
    def set_in(size: float) -> Setting:
        return _set(texts, size, room, beside)

    # Text takes room with the square of its size, so the first try tells nearly which size will fit.
    size = LARGEST_TYPE * math.sqrt(room.height / (room.height - set_in(LARGEST_TYPE).spare))
    size = round(min(max(size, _SMALLEST_TYPE), LARGEST_TYPE), 1)
    while set_in(size).spare >= 0 and size < LARGEST_TYPE:
        size = round(size + _TYPE_STEP, 1)
    while set_in(size).spare < 0 and size > _SMALLEST_TYPE:
        size = round(size - _TYPE_STEP, 1)
    return set_in(size)


def draw_setting(document: Document, setting: Setting, room: Box) -> None:
    size, y = setting.size, room.y
    line = line_height(size, _LEADING)
    gaps = sum(bool(mark) for mark, _ in setting.paragraphs[1:])
    gap = min(_GAP * line + setting.spare / gaps, _WIDEST_GAP * line)
    for index, (mark, lines) in enumerate(setting.paragraphs):
        y += gap if mark and index else 0
        if mark == DOTTED:
            document.line([(room.x, y), (room.right, y)], style.INK_SOFT, 0.2, dash=0.25)
            y += _GAP * line
        elif mark:
            middle = room.x + line / 2, y + line / 2
            document.disc(middle, line * 0.52, style.WRONG if mark == JOKER else style.TABLE)
            letter = JOKER_LETTER() if mark == JOKER else mark
            document.centred(middle, letter, style.SANS_BOLD, size * 0.9, style.IVORY)
        y = draw_lines(document, lines, (room.x + _INDENT * line, y), size, _LEADING)


def _set(
    texts: Sequence[tuple[layout.Paragraph, str]], size: float, room: Box, beside: Box | None
) -> Setting:
    line = line_height(size, _LEADING)
    broken: list[tuple[str, list[Line]]] = []
    y = room.y
    for index, (text, mark) in enumerate(texts):
        y += _GAP * line * (2 if mark == DOTTED else 1 if mark and index else 0)
        right = beside.x if beside and y < beside.bottom else room.right
        lines = break_lines(text, size, right - room.x - _INDENT * line)
        broken.append((mark, lines))
        y += len(lines) * line
    return Setting(size, broken, room.bottom - y)


def _choices(question: MultipleChoice, star: str) -> Iterator[Span]:
    for letter, choice in zip(ascii_uppercase, question.printed_choices, strict=False):
        text = f"{letter})\N{NO-BREAK SPACE}{isolated(choice)}"
        if choice == question.right:
            yield Span(text + star, style.SANS_BOLD, style.RIGHT, gap=4, whole=True)
        else:
            yield Span(text, gap=4, whole=True)


def _joker(joker: Joker) -> Iterator[Span]:
    yield Span(isolated(joker.text))
    yield Span(isolated(joker.answers[0]), style.SANS_BOLD, style.RIGHT, whole=True)
    if joker.tolerance:
        yield Span(_tolerance(joker.tolerance, joker.unit), whole=True)
    elif joker.number is None and (others := _other_answers(joker)):
        yield Span(tr("(or {answers})", answers=", ".join(map(isolated, others))))
    if joker.clue:
        clue = tr("Clue:\N{NO-BREAK SPACE}{clue}", clue=isolated(joker.clue))
        yield Span(clue, style.SANS_ITALIC, style.INK_SOFT, gap=2)


def _tolerance(tolerance: float, unit: str) -> str:
    amount = numeral(tolerance)
    if unit == "year":
        # Plural forms are chosen by whole numbers, so a fraction takes the form of two.
        count = int(tolerance) if tolerance % 1 == 0 else 2
        return trn("(give or take {amount} year)", "(give or take {amount} years)", count, amount=amount)
    # Translators: {amount} is a number, with the symbol of its unit if it has one: "50 km".
    return tr("(give or take {amount})", amount=f"{amount} {_UNIT_SYMBOLS.get(unit, unit)}".strip())


def _other_answers(joker: Joker) -> list[str]:
    """Those that a reader would not take for one already given: no spellings and no short forms."""
    kept = [joker.answers[0]]
    for answer in joker.answers[1:]:
        new = all(fuzz.token_set_ratio(" ".join(words(answer)), " ".join(words(old))) < 75 for old in kept)
        if new and len("".join(kept[1:]) + answer) <= _OTHER_ANSWERS_LETTERS:
            kept.append(answer)
    return kept[1:]
