"""A child and two adults play Family games in the real window, with one mouse.

    python -m tests.ui.wonders.family [GAMES]

That counts their clicks. They play and know as the simulator's models of people do.
"""

import sys
from collections import Counter
from dataclasses import asdict

import pygame

from tests.headless import headless
from tests.matches.tables import engine, new_wonders, posed
from tests.ui.driver import Driver
from worldwise_wonders.art.world.world_map import anchor_of
from worldwise_wonders.content.world.world_plane import project
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.opponents.wonders_player import ANCIENT_DIFFICULTY, Person, WondersPlayer
from worldwise_wonders.rules.wonders import events as said
from worldwise_wonders.rules.wonders.actions import Fly, MoveTo, Place
from worldwise_wonders.rules.wonders.options import FAMILY
from worldwise_wonders.rules.wonders.track import question_space
from worldwise_wonders.ui.table.result import ResultPage


def click_map(ui, chart, point):
    """`point` is on the world plane."""
    ui.frame(0.5)
    corner = pygame.Vector2(ui.app.painter.px_point(ui.widget("map").rect.topleft))
    ui.click_at(tuple(map(round, corner + chart.view.to_pixel(point))))


def pin_at(ui, lat, lon):
    click_map(ui, ui.scene.pin_map, project(lon, lat))


def _answer(ui, match, right):
    asked = posed(match)
    if asked.choices:
        ui.click(f"choice:{next(it for it in asked.open_choices if (it == asked.right_choice) == right)}")
    elif "map" in ui.controls():
        wrong = "BRA" if "BRA" not in asked.card.countries else "CAN"
        click_map(ui, ui.scene.form.map, anchor_of(asked.card.countries[0] if right else wrong))
        ui.click("submit" if ui.scene.form.map.chosen else "aloud")  # A zoom button may cover an island.
    else:
        ui.click("aloud" if right else "give up")


def _act(ui, match, players):
    game, answering, keys = engine(match), match.view(SCREEN).answering, ui.controls()
    view, player = game.view(game.actor), players[game.actor]
    if "skip" in keys:
        seat = answering.pinners[0]
        spot = players[seat].pin(game.view(seat), game.state.box).spot
        pin_at(ui, spot.lat, spot.lon)
        if seat in game.state.pinners:
            ui.click("skip")
    elif "give up" in keys:
        card = posed(match).card
        _answer(ui, match, player.knows(view, card.difficulty if card else ANCIENT_DIFFICULTY))
    elif key := next((key for key in keys if key.startswith(("mark:True", "continue", "way:"))), None):
        ui.click(key)
    elif answering or not any(key == "go" or key.startswith("space:") for key in keys):
        ui.frame(1)
    else:
        match player.choose(view):
            case MoveTo(space):
                ui.click(f"space:{space}")
            case Place(continent):
                ui.click(f"space:{question_space(continent)}")
            case Fly(continent):
                ui.click("fly")
                ui.click(f"space:{question_space(continent)}")
            case _:
                ui.click("go")


def play(ui, seed):
    """Gives the match, and its numbers of clicks, pins, turns, and turns in which everyone pinned."""
    ages, counts, post = ("child", "adult", "adult"), Counter(), ui.post
    match = new_wonders(["Mia", "Ada", "Ben"], seed, ages=ages, **asdict(FAMILY))
    players = [WondersPlayer(Person(age), seed) for age in ages]

    def counted(kind, **fields):
        counts["clicks"] += kind == pygame.MOUSEBUTTONUP
        post(kind, **fields)

    ui.post = counted
    ui.show(ui.table(match))
    while not isinstance(ui.scene, ResultPage):
        _act(ui, match, players)
    ui.post, shared = post, set()
    for _, event in match.events_since(0):
        counts["turns"] += isinstance(event, said.TurnBegan)
        counts["pins"] += isinstance(event, said.Pinned)
        if isinstance(event, said.PinsShown):
            shared.add(counts["turns"])
    return match, counts + Counter(shared=len(shared))


def main(games):
    with headless():
        ui = Driver()
        counts = sum((play(ui, seed)[1] for seed in range(games)), Counter())
        ui.app.close()
    turns = counts["turns"]
    print(f"{games} games, {turns} turns")
    print(f"Clicks a turn: {counts['clicks'] / turns:.1f}, with {counts['pins'] / turns:.1f} for pins")
    print(f"Turns that ask something of every player: {counts['shared'] / turns:.0%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
