"""What the window can print, and the button that offers it. The printing code is imported when it runs."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from worldwise_wonders.ui.shared.dialogs import attempt
from worldwise_wonders.ui.shell.routes import PrintJob, ToPrint
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.widgets.base import Button, Widget
from worldwise_wonders.words import tr, trn

if TYPE_CHECKING:
    from worldwise_wonders.art.printing.document import Paper, Printout, Progress
    from worldwise_wonders.content.decks.deck import Deck
    from worldwise_wonders.content.questions.packs import Pack
    from worldwise_wonders.content.quiz.question import Quiz


def print_button(
    screen: Screen, rect: FRect, jobs: Callable[[], Sequence[PrintJob]], disabled: str | None = None
) -> Widget:
    offer = partial(attempt, screen, lambda: screen.nav.go(ToPrint(jobs())))
    return Button(rect, tr("Print"), key="print", disabled=disabled, on_click=offer)


def deck_jobs(deck: Deck) -> list[PrintJob]:
    def make(cards_only: bool, paper: Paper, progress: Progress) -> Printout:
        from worldwise_wonders.art.printing.worldwise_kit import print_deck

        return print_deck(deck, paper, progress, cards_only=cards_only)

    name = tr("WorldWise: {deck}", deck=deck.shown_title)
    about = trn(
        "The rules, and the cards of {count} place.",
        "The rules, and the cards of all {count} places.",
        len(deck.places),
    )
    return [
        PrintJob("game", tr("The whole game"), about, name, partial(make, False)),
        PrintJob("cards", tr("Cards only"), tr("Without the rules."), name, partial(make, True)),
        blank_map_job(deck),
    ]


def blank_map_job(deck: Deck, places: Collection[str] = ()) -> PrintJob:
    def make(paper: Paper, progress: Progress) -> Printout:
        from worldwise_wonders.art.printing.map_sheets import print_blank_map

        return print_blank_map(deck, paper, progress, places)

    about = tr("Every place has a number to be named. With an answer key.")
    name = tr("Blank map: {deck}", deck=deck.shown_title)
    return PrintJob("map", tr("A blank map"), about, name, make, has_colour=False)


def wonders_jobs(pack: Pack) -> list[PrintJob]:
    def make(cards_only: bool, paper: Paper, progress: Progress) -> Printout:
        from worldwise_wonders.art.printing.wonders_kit import print_wonder_cards, print_wonders
        from worldwise_wonders.content.world.board import load_board

        if cards_only:
            return print_wonder_cards(pack.boxed(), paper, progress)
        return print_wonders(pack.boxed(), load_board(), paper, progress)

    name, about = (
        pack.path.stem if pack.path else tr("Wonders of the World"),
        tr("The rules, board, pieces and cards."),
    )
    return [
        PrintJob("game", tr("The whole game"), about, name, partial(make, False)),
        PrintJob(
            "cards", tr("Cards only"), tr("Without the rules, board and pieces."), name, partial(make, True)
        ),
    ]


def quiz_job(quiz: Quiz) -> PrintJob:
    def make(paper: Paper, progress: Progress) -> Printout:
        from worldwise_wonders.art.printing.quiz_sheets import print_quiz

        return print_quiz(quiz, paper, progress)

    about = trn(
        "{count} question, with an answer key.", "{count} questions, with an answer key.", len(quiz.questions)
    )
    title, job = (tr("The misses"), "misses") if quiz.of_misses else (tr("This quiz"), "quiz")
    return PrintJob(job, title, about, quiz.title, make, has_colour=not quiz.topic.is_map_drill)
