"""Mapmaker: a family of six, a day's map alone, and the lesson."""

import pygame

from worldwise_wonders.content.decks.deck import load_deck


def take_best(visitor, graph):
    """Gives the places on the map that the card touches, and those that it does not."""
    visitor.wait_for("card:")
    placed = [key.removeprefix("place:") for key in visitor.usable("place:")]
    card = max(visitor.usable("card:"), key=lambda key: len(graph[key.removeprefix("card:")] & {*placed}))
    visitor.click(card)
    near = graph[card.removeprefix("card:")]
    return [f"place:{it}" for it in placed if it in near], [f"place:{it}" for it in placed if it not in near]


def mapmaker_family(visitor):
    graph = load_deck().graph
    visitor.click("mapmaker")
    visitor.seat("Ada", "Ben", None, "Zoë", None, "Eli")
    visitor.click("age:1:child", "house_rules", "length:short")
    yield "house rules"
    visitor.click("done", "aids:1")
    yield "aids"
    visitor.click("done")
    yield "set-up"
    visitor.click("start")
    visitor.wait(1)
    yield "the deal"
    for turn in range(4):
        while visitor.wait_for("card:", "close") == "close":
            visitor.click("close")
        visitor.wait(3)
        if turn == 3:
            visitor.wait(3)
            yield "a child chooses"
        right, wrong = take_best(visitor, graph)
        visitor.click(*right[1:], wrong[0])
        yield f"marks {turn}"
        visitor.click("finish")
        if turn == 3:
            yield "calls"
        visitor.click(*right[:1])
        visitor.wait(2.5)
        if turn == 3:
            yield "a verdict"
    visitor.click("log")
    yield "log"
    visitor.click("close", "menu", "end", "yes")
    yield "ended early"
    visitor.click("review")
    yield "review"


def mapmaker_alone(visitor):
    graph = load_deck().graph
    visitor.click("mapmaker")
    visitor.seat("Ada")
    visitor.click("preset:today")
    yield "set-up"
    visitor.click("start")
    for turn in range(16):
        visitor.click(*take_best(visitor, graph)[0], "finish")
        visitor.wait(3)
        if turn == 12:
            yield "a perfect turn"
    visitor.wait_for("review")
    visitor.wait(4)
    yield "result"
    visitor.click("review")
    yield "review"
    visitor.click("slips:True")
    yield "nothing to learn"


def mapmaker_lesson(visitor):
    visitor.click("teach:mapmaker")
    step = 0
    while visitor.wait_for("coach:next", "coach:enter", "play") != "play":
        if step in (0, 2, 6, 8):
            yield f"step {step}"
        visitor.press(pygame.K_RETURN)
        step += 1
    yield "the end"
