"""Plays a quiz through its screen."""

import pygame

from tests.matches.quizzes import asked


def start(ui):
    ui.settle()
    ui.click("start")
    return ui.scene.match


def wait_for_map(ui):
    for _ in range(20):
        ui.app.pictures.finish()
        ui.frame()
        if ui.scene.stage.is_ready(ui.scene.view):
            ui.frame(0.5)
            return
    raise AssertionError("The map never came.")


def pixel_of(ui, place):
    """In the window. The map must be ready."""
    painter, spot = ui.app.painter, pygame.Vector2(ui.scene.stage.map._drawn.places.spot(place))
    return painter.px_point(spot / painter.scale + ui.widget("map").rect.topleft)


def click_place(ui, place):
    wait_for_map(ui)
    ui.click_at(pixel_of(ui, place))


def answer(ui, right=True):
    """One answer of the player on turn. A wrong one on the map is a neighbour that has not been tried."""
    question, view = asked(ui.scene.match), ui.scene.view
    if question.choices:
        index = next(at for at, it in enumerate(question.choices) if (it in question.answers) == right)
        ui.click(f"choice:{index}")
    elif question.is_on_map:
        deck = ui.scene.match.quiz.deck_of(question)
        place, tried = question.places[0], {it.place for it in view.misses}
        others = [*sorted(deck.graph[place]), *deck.places]
        click_place(ui, place if right else next(it for it in others if it not in {*tried, *question.places}))
    else:
        ui.frame(0.5)
        ui.type(question.answers[0] if right else f"zzz{len(view.misses)}")
        ui.press(pygame.K_RETURN)


def play_out(ui, knows=lambda view: True):
    """To the results."""
    while hasattr(ui.scene, "view"):
        if ui.scene.view.solution:
            ui.click("continue")
        elif knows(ui.scene.view):
            answer(ui)
        else:
            ui.click("give up")
