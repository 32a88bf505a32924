"""Both sides of the question cards and the Ancient wonders cards."""

from collections.abc import Sequence
from concurrent.futures import Executor, Future
from functools import partial
from pathlib import Path

from worldwise_wonders.art import style
from worldwise_wonders.art.pictures import render_picture
from worldwise_wonders.art.printing.card_sheets import CARD_HEIGHT, CARD_WIDTH, TwoSided
from worldwise_wonders.art.printing.document import Box, Document, Progress, pixels
from worldwise_wonders.art.printing.question_side import Setting, card_text, draw_setting, set_to_fit
from worldwise_wonders.art.style import Colour, mix
from worldwise_wonders.art.wonders.spinner import WONDER_COLOURS
from worldwise_wonders.art.world.answer_map import render_locator
from worldwise_wonders.content.questions.card_languages import in_language
from worldwise_wonders.content.questions.cards import AncientCard, Card
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr

SMALLEST_READABLE_TYPE = 5.5
# Fronts and backs never line up exactly, so nothing that matters comes nearer to the cut than this.
SAFE_MARGIN = 3.0
_ROOM = Box(0, 0, CARD_HEIGHT, CARD_WIDTH).inset(SAFE_MARGIN)
# 4 to 3, like the posters, so that no spire is cropped.
_PICTURE_WIDTH, _PICTURE_HEIGHT = 68.0, 51.0
_MAP_WIDTH, _MAP_HEIGHT, _MAP_GAP = 15.0, 11.0, 1.2


def wonder_cards(
    document: Document, cards: Sequence[Card | AncientCard], pool: Executor, progress: Progress
) -> list[TwoSided]:
    """Sets all the text now, so that a card that cannot be printed is reported before the long wait.

    The pictures are drawn in `pool`, while the caller goes on to other pages.
    """
    cards = [in_language(card) for card in cards]
    pictures: dict[Path, Future[bytes]] = {}
    for card in cards:
        if card.picture not in pictures:
            pictures[card.picture] = pool.submit(_picture, document, card)
    settings: list[Setting] = []
    for card in cards:
        progress(tr("Setting the text"), len(settings), len(cards))
        settings.append(set_questions(card))
    if crowded := [card.name for card, setting in zip(cards, settings, strict=True) if setting.spare < 0]:
        raise UserError(
            tr(
                "There is too much text to print on these cards. Shorten them: {cards}",
                cards="; ".join(crowded),
            )
        )
    sides = []
    for card, setting in zip(cards, settings, strict=True):
        if setting.size < SMALLEST_READABLE_TYPE:
            document.warnings.append(
                tr("{card}: its text fits only in {size}-point type.", card=card.name, size=setting.size)
            )
        front = partial(_picture_side, document, card, pictures[card.picture])
        locator = pool.submit(_locator, document, card) if isinstance(card, Card) else None
        sides.append(TwoSided(front, partial(_question_side, document, setting, locator), wide=True))
    return sides


def set_questions(card: Card | AncientCard) -> Setting:
    corner = _map_box(_ROOM)
    beside = corner._replace(x=corner.x - _MAP_GAP) if isinstance(card, Card) else None
    return set_to_fit(card_text(card), _ROOM, beside)


def _picture(document: Document, card: Card | AncientCard) -> bytes:
    return document.encoded(render_picture(card.picture, (pixels(_PICTURE_WIDTH), pixels(_PICTURE_HEIGHT))))


def _locator(document: Document, card: Card) -> bytes:
    return document.encoded(render_locator(card, (pixels(_MAP_WIDTH), pixels(_MAP_HEIGHT))))


def _map_box(room: Box) -> Box:
    return Box(room.right - _MAP_WIDTH, room.y, _MAP_WIDTH, _MAP_HEIGHT)


def _picture_side(document: Document, card: Card | AncientCard, picture: Future[bytes], box: Box) -> None:
    """B8: it has no colour, flag or credit that could tell where the wonder is."""
    paper, trim, ink = style.IVORY, style.BRASS_DARK, style.TABLE
    if isinstance(card, AncientCard):
        paper, trim, ink = mix(WONDER_COLOURS[card.wonder], style.INK, 0.25), style.BRASS_LIGHT, style.IVORY
    document.fill(box, paper)
    room = box.inset(SAFE_MARGIN)
    frame = Box(room.middle[0] - _PICTURE_WIDTH / 2, room.y, _PICTURE_WIDTH, _PICTURE_HEIGHT)
    document.picture(picture.result(), frame)
    document.frame(frame, trim, 0.3)
    for x in (frame.x - 4.2, frame.right + 4.2):
        _ornament(document, x, frame, mix(trim, paper, 0.3))
    size = document.fitting_size(card.name, style.SERIF_BOLD, 13, room.width)
    document.centred((room.middle[0], frame.bottom + 3.8), card.name, style.SERIF_BOLD, size, ink)


def _ornament(document: Document, x: float, beside: Box, colour: Colour) -> None:
    """A rule with a compass needle in its middle."""
    y = beside.middle[1]
    document.line([(x, beside.y), (x, y - 5)], colour, 0.25)
    document.line([(x, y + 5), (x, beside.bottom)], colour, 0.25)
    document.polygon([(x, y - 3.5), (x + 1.3, y), (x, y + 3.5), (x - 1.3, y)], colour)


def _question_side(document: Document, setting: Setting, locator: Future[bytes] | None, box: Box) -> None:
    room = box.inset(SAFE_MARGIN)
    draw_setting(document, setting, room)
    if locator:
        frame = _map_box(room)
        document.picture(locator.result(), frame)
        document.frame(frame, style.BRASS_DARK)
