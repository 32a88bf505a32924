"""The question card as it asks and answers: the wonder on the left, and the question on the right."""

from collections.abc import Iterator

from pygame import FRect

from worldwise_wonders.content.questions.card_languages import in_language
from worldwise_wonders.matches.prompts import Prompt
from worldwise_wonders.matches.wonders.answering import Answering
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.matches.wonders.narration import prize
from worldwise_wonders.matches.wonders.view import WondersView
from worldwise_wonders.rules.wonders.cards import Kind
from worldwise_wonders.rules.wonders.track import continent_at
from worldwise_wonders.storage.table import Reply
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared import card_face
from worldwise_wonders.ui.shared.answer_form import AnswerForm, close_call
from worldwise_wonders.ui.table.game_table import GameTable
from worldwise_wonders.ui.widgets.base import Drawing, Label, Look, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.ui.wonders.card_foot import detail
from worldwise_wonders.ui.wonders.puzzle_view import PUZZLE_SHAPE, draw_puzzle
from worldwise_wonders.ui.wonders.token_art import TokenArt
from worldwise_wonders.words import isolated, tr


class QuestionPage:
    def __init__(self, table: GameTable[WondersMatch], art: TokenArt) -> None:
        self._table, self._screen, self._art = table, table.screen, art

    def wonder(self, frame: FRect, below: Space, view: WondersView) -> Iterator[Widget]:
        assert view.card
        answering, pack = view.answering, self._table.match.pack
        if answering is None:
            card = in_language(pack.cards[view.card])
            picture, title = card.picture, isolated(card.name)
        else:
            picture, title = answering.posed.picture, answering.posed.title
        yield card_face.poster(self._screen, picture, frame)
        yield self.title(below, title)
        if answering is None:
            return
        is_first, reply, shown = (
            answering.question.kind is Kind.COUNTRY,
            answering.reply,
            answering.posed.card,
        )
        if shown and shown.photo and reply:
            yield from card_face.photograph(self._screen, shown.photo, below.rest)
        elif is_first and reply and reply.right:
            yield self._puzzle(centred(below.rest.center, 150, 100), view)
        else:
            if is_first and reply is None:
                anywhere = tr("This wonder may be anywhere in the world.")
                yield Label(below.top(32, 0), anywhere, theme.LEAD.on_paper(), "centre")
            yield Label(below.top(34), prize(answering), theme.MOTTO.on_paper(), "centre", wrap=True)

    def title(self, below: Space, name: str) -> Widget:
        return Label(below.top(56, 6), name, theme.TITLE.on_paper(), "centre")

    def question(
        self, space: Space, answering: Answering, prompt: Prompt, form: AnswerForm
    ) -> Iterator[Widget]:
        posed, reply, kind = answering.posed, answering.reply, answering.question.kind
        if kind is not Kind.COUNTRY:
            space.top(120 if not (reply or posed.choices) else 6, 0)
        height = self._screen.painter.text_height(posed.text, theme.QUESTION, space.rest.w)
        yield Label(
            space.top(min(128 if posed.choices else 170, height), 10), posed.text, theme.QUESTION, wrap=True
        )
        if reply is None:
            yield from form.build(space, posed, prompt.options | prompt.blanks)
        else:
            yield from self._answer(space, answering, reply)

    def offer(self, space: Space, view: WondersView, prompt: Prompt) -> Iterator[Widget]:
        """Between two questions of one card."""
        seat, room = self._table.match.seats[view.actor], Space(centred(space.rest.center, space.rest.w, 340))
        row = centred(room.top(180, 24).center, 470, 180)
        yield self._table.portrait(FRect(row.topleft, (180, 180)), view.actor)
        yield self._puzzle(FRect(row.right - 180 * PUZZLE_SHAPE, row.y, 180 * PUZZLE_SHAPE, 180), view)
        text = tr("{name} is thinking…", name=seat.shown_name) if seat.level else prompt.advice
        yield Label(room.rest, text, theme.QUESTION, "centre", wrap=True)

    def _answer(self, space: Space, answering: Answering, reply: Reply) -> Iterator[Widget]:
        posed, name = answering.posed, self._table.match.seats[answering.seat].shown_name
        if (
            reply.right is not None
            and (reply.remark or reply.choice is None)
            and (text := detail(reply, name))
        ):
            yield from card_face.remark(self._screen, text, space)
        yield from close_call(self._screen.painter, space, reply)
        if answering.answer_hidden:
            tries = answering.tries_left - 1
            if reply.right is None:
                words = tr("Guesses left: {count}.", count=tries)
            else:
                words = tr("Not that. Guesses left: {count}.", count=tries)
            yield Label(space.top(80), words, theme.LEAD.on_paper())
        elif answering.question.kind is Kind.COUNTRY:
            yield from card_face.revealed_country(self._screen, posed, reply, space, name)
        elif posed.choices:
            yield from card_face.revealed_choices(self._screen, posed, reply, space)
        elif posed.card:
            yield Label(space.top(64, 8), posed.answer, theme.TITLE.coloured(theme.RIGHT))
            yield card_face.site_map(self._screen, posed.card, space.rest.inflate(-4, -4))

    def _puzzle(self, rect: FRect, view: WondersView) -> Widget:
        """With the piece that has just been won."""
        here, colour = view.spaces[view.actor], self._table.match.seats[view.actor].colour
        won = continent_at(here) if here is not None else None
        pieces = dict.fromkeys([*view.pieces[view.actor], *([won] if won else [])])

        def paint(painter: Painter, look: Look) -> None:
            if puzzle := self._art.puzzle(f"card-{rect.w:.0f}", colour, rect.w):
                draw_puzzle(painter, puzzle, rect, pieces)

        return Drawing(rect, paint)
