"""Does what the owl of a guided game says."""

import pygame

from tests.matches.tables import posed
from worldwise_wonders.matches.worldwise.lesson import NAMED
from worldwise_wonders.ui.table.lesson_end import LessonEnd
from worldwise_wonders.ui.wonders.question_card import QuestionCard


def advice(ui):
    """The owl's tip, and the key of the control that it leads to; None while there is only waiting to do."""
    top = ui.scene
    tip = ui.app.scenes[1].guide.tip(top, ui.app.widgets())
    if tip is None or not (tip.then or tip.target):
        return tip, None
    key = "coach:next" if tip.then else tip.target
    if isinstance(top, QuestionCard) and key == "choice:":
        key += str(posed(ui.app.scenes[1].match).right_choice)
    if isinstance(top, QuestionCard) and key == "answer":
        key = "aloud"  # The way to answer an open question with one control.
    return tip, key if key in ui.controls() and not ui.widget(key).disabled else None


def steps(ui):
    """Yields each tip and its control; the caller acts on it. Time passes in between."""
    for _ in range(600):
        if isinstance(ui.scene, LessonEnd):
            return
        tip, key = advice(ui)
        if key == "search":  # In some languages the sea is too far down the list to be seen.
            ui.click(key)
            ui.type(ui.app.scenes[1].match.deck.name_of(NAMED))
        elif key:
            yield tip, key
        else:
            ui.app.pictures.finish()
            ui.frame(2)
    raise AssertionError(f"The lesson is stuck: {ui.texts()}")


def by_keyboard(ui, key):
    ui.wait_for(key)
    for _ in range(60):
        if ui.scene.focus == key:
            return ui.press(pygame.K_RETURN)
        ui.press(pygame.K_TAB)
    raise AssertionError(f"Tab never reaches {key!r}")
