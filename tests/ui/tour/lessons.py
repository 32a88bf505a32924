"""Both guided games, with a stop at everything that the owl says."""

import pygame

from tests.ui.tour.wonders import Question


def _advice(visitor):
    """The owl's words are the first label after its bubble."""
    widgets = visitor.ui.app.widgets()
    keys = [widget.key for widget in widgets]
    bubble = widgets[keys.index("coach") :] if "coach" in keys else []
    return next((it.text for it in bubble if hasattr(it, "text") and not it.key), None)


def _follow_the_owl(visitor):
    said, count, missed = None, 0, set()
    for _ in range(600):
        if visitor.sees("title"):
            visitor.wait(1)
            yield "end"
            return
        if (advice := _advice(visitor)) not in (None, said):
            said, count = advice, count + 1
            yield f"step {count}"
        if visitor.sees("coach:next"):
            visitor.click("coach:next")
        elif visitor.usable(("choice:", "answer")):
            question = Question(visitor)
            if question.kind == "joker":
                visitor.click("aloud")
            else:
                question.give(right=question.kind in missed)
                missed.add(question.kind)
        elif visitor.sees("search") and not visitor.usable("name"):
            if visitor.ui.widget("search").typed.text:
                visitor.choose("place:", 0)
            else:
                visitor.type("Baltic Sea")
        elif visitor.sees("search"):
            visitor.click("name")
        elif visitor.sees("coach:enter"):
            visitor.press(pygame.K_RETURN)
        else:
            visitor.wait()
    raise AssertionError(f"The lesson is stuck: {visitor.ui.texts()}")


def worldwise_lesson(visitor):
    visitor.click("teach:worldwise")
    visitor.wait(1)
    visitor.click("coach:stop")
    yield "stop the lesson"
    visitor.click("no", "menu")
    yield "menu"
    visitor.click("resume")
    yield from _follow_the_owl(visitor)
    visitor.click("play")
    yield "set-up for a real game"


def wonders_lesson(visitor):
    visitor.click("teach:wonders")
    yield from _follow_the_owl(visitor)
