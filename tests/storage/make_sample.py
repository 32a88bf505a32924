"""Writes a small data folder in today's formats, at the path given."""

import json
import os
import shutil
import sys
import tempfile
from datetime import date
from pathlib import Path

import numpy as np
import shapely
from PIL import Image
from typer.testing import CliRunner

from tests.content.sample_pack import PACK, write_pack
from tests.geodata.user_maps import squares, write_map
from tests.matches.maps import best_claim, claim
from tests.matches.quizzes import answer, asked, finished, new_quiz
from tests.matches.tables import engine, force
from tests.storage.fields import fields_today
from worldwise_wonders import cli
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.questions.template import write_template
from worldwise_wonders.content.world import board, world_shapes
from worldwise_wonders.games import GAMES
from worldwise_wonders.geodata.board.board_build import LAYOUT, OWN_LAYOUT
from worldwise_wonders.learning.record import record
from worldwise_wonders.matches.actions import SCREEN, ChangeLevel, Choose
from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
from worldwise_wonders.matches.quiz.actions import Point
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.mapmaker.moves import Call
from worldwise_wonders.rules.wonders import options
from worldwise_wonders.rules.wonders.actions import Answer, DropPin
from worldwise_wonders.rules.wonders.cards import Kind
from worldwise_wonders.rules.wonders.pins import Spot
from worldwise_wonders.rules.worldwise.actions import AskHint, Play, Question
from worldwise_wonders.rules.worldwise.state import Options, Phase
from worldwise_wonders.storage.pack_shelf import change_shelf
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.records.mapmaker import Rules
from worldwise_wonders.storage.records.room import MemberRecord, RoomRecord
from worldwise_wonders.storage.results import store_result
from worldwise_wonders.storage.saves import SaveSlot, saves_folder
from worldwise_wonders.storage.settings import store_settings
from worldwise_wonders.storage.table import FAMILY_RULES, HouseRules, OwnAids, Reply, Seat

SEATS = Seat("Łucja", "red", aids=OwnAids(joker_clues=True)), Seat("Zoë", "blue")
RULES = HouseRules("few", Options(hand_size=5))


def make_content(home):
    plan = write_map(home.parent / "plan.shp", squares("ABCDEFGHIJKL"))
    assert CliRunner().invoke(cli.app, ["new-deck", str(plan), "--name", "Farm"]).exit_code == 0
    falls = home / "packs/Falls"
    falls.mkdir(parents=True)
    Image.new("RGB", (40, 30), "teal").save(falls / "falls.png")
    write_pack(falls, PACK.replace("lon =", 'picture = "falls.png"\nlon ='))
    for suffix in (".csv", ".xlsx", ".ods"):
        write_template(home / f"packs/sheet{suffix}")
    change_shelf(lambda shelf: shelf.choosing(falls).with_encoding(falls, "cp1250"))
    store_settings(larger_text=True, volume=35, last_seats=SEATS, deck="farm", worldwise=RULES)


def make_renamed_deck(home):
    """The farm again, with a card whose name is not its id."""
    folder = shutil.copytree(home / "decks/farm", home / "decks/orchard")
    recipe = folder / "recipe.toml"
    text = recipe.read_text(encoding="utf-8").replace("format = 1", "format = 2")
    text = text.replace('"farm"', '"orchard"').replace('"Farm"', '"Orchard"')
    recipe.write_text(text.replace('"A" = {', '"A" = { name = "Pond", the = true,'), encoding="utf-8")
    assert CliRunner().invoke(cli.app, ["build", str(recipe)]).exit_code == 0
    shutil.rmtree(folder / "faces")


def make_board(home):
    """With only a few rough shapes, to keep it small."""
    layers = {}
    for name in ("continents", *(f"{kind}-{level}" for kind in ("countries", "lakes") for level in range(3))):
        layer = world_shapes.load_layer(name)
        largest = np.argsort(-shapely.area(layer.polygons))[:8]
        layers[name] = world_shapes.Layer(layer.keys[largest], shapely.simplify(layer.polygons[largest], 3))
    (home / "board").mkdir()
    world_shapes.save_layers(home / "board" / board.SHAPES_FILE, layers)
    Image.open(board.BUNDLED / board.RELIEF_FILE).reduce(40).save(home / "board" / board.RELIEF_FILE)
    shutil.copy(board.BUNDLED / board.BOARD_FILE, home / "board")
    shutil.copy(LAYOUT, home / OWN_LAYOUT)


def worldwise(challenged):
    match = WorldWiseMatch.new(load_deck("farm"), list(SEATS), RULES, seed=3)
    game = engine(match)
    while len(match.history) < 4 or not game.state.open_play:
        legal = [action for action in game.legal_actions() if not isinstance(action, Question)]
        force(match, next((action for action in legal if isinstance(action, Play)), legal[0]))
    if challenged:
        force(match, Question(1 - game.state.open_play.seat))
        assert game.state.phase is Phase.REWARD
    match.looked_up.add((0, "A"))
    return match


def wonders(home, answered):
    pack = load_pack(home / "packs/Falls")
    match = WondersMatch.new(pack, board.load_board(), list(SEATS), options.Options(pieces=3), seed=3)
    state = engine(match).state
    while len(match.history) < 20 or not (
        Answer(True) in engine(match).legal_actions() and state.question.kind is Kind.COUNTRY
    ):
        legal = engine(match).legal_actions()
        force(match, legal[len(match.history) % len(legal)])
    if answered:
        match._give(Reply(False, "Kuwait", country="KWT"))
    return match


def family_games(home):
    seats = [
        Seat("Mia", "red", guest=True, age="child", chosen_character="koala"),
        Seat("Ben", "blue", guest=True),
        Seat("Cy", "green", guest=True, age="teen"),
    ]
    cards = WorldWiseMatch.new(load_deck("farm"), seats[:2], FAMILY_RULES, seed=3)
    cards.earlier_wins = (1, 0)
    cards.submit(SCREEN, cards.lengths()[2].action)
    cards.submit(SCREEN, ChangeLevel(1, "teen", OwnAids(penalty=1)))
    while engine(cards).refusal(AskHint()):
        force(cards, engine(cards).legal_actions()[0])
    force(cards, AskHint())
    race = WondersMatch.new(load_pack(home / "packs/Falls"), board.load_board(), seats, options.FAMILY, 3, 0)
    race.submit(SCREEN, race.lengths()[0].action)
    race.submit(SCREEN, ChangeLevel(2, "adult", OwnAids(strike_one=True)))
    while not engine(race).state.pinners:
        force(race, engine(race).legal_actions()[0])
    race.submit(0, Choose(0))
    race.submit(1, DropPin(1, Spot(-17.0, 25.0)))
    return {"hint-taken": cards, "mid-pinning": race}


def quizzes():
    """Three that are under way, and one whose results are kept."""
    drill = new_quiz("find", ["Zoë"], "farm")
    drill.submit(0, Point(next(it for it in "AB" if it not in asked(drill).places)))
    own = new_quiz([("Where is Porto?", "Portugal"), ("A bend?", "Meander")], ["Łucja", "Zoë"], seconds=20)
    answer(own)
    done = finished(new_quiz("capitals", ["Łucja", "Zoë"]), lambda seat, number: number >= seat)
    store_result(done.record())
    by_phone = new_quiz("flags", ["Łucja", "Zoë"], in_teams=True)
    answer(by_phone)
    by_phone.admit("Latecomer", guest=True)
    by_phone.room = RoomRecord("KFPTZ", "127.0.0.1", 8080, (MemberRecord("0" * 64, "Latecomer", "playing"),))
    return {"quiz-missed": drill, "quiz-own": own, "quiz-by-phone": by_phone}, done


def mapmaker():
    """Today's map in mid-call, and a finished game that has set a best score."""
    day, deck = date(2026, 3, 14), load_deck("farm")
    seats = [
        Seat("Mia", "red", aids=OwnAids().changed(free_mark=False), guest=True, age="child"),
        Seat("Ben", "blue", guest=True),
    ]
    pair = MapmakerMatch.new(deck, seats, Rules(call_seconds=20), day=day)
    claim(pair, *best_claim(pair)[:1]).submit(1, Call(None))
    pair.submit(SCREEN, ChangeLevel(1, "child", OwnAids()))
    claim(pair, *best_claim(pair)[:-1])
    alone = MapmakerMatch.new(deck, [Seat("Zoë", "blue")], Rules("short"), seed=3)
    while alone.winners is None:
        claim(alone, *best_claim(alone))
    store_settings(games={"mapmaker": {"length": "short", "call_seconds": 20}})
    return pair, alone


def make_games(home):
    book = ProfileBook(lambda _: None, print)
    under_way, done = quizzes()
    under_way["mid-call"], alone = mapmaker()
    for name, match in {
        "open-play": worldwise(challenged=False),
        "mid-challenge": worldwise(challenged=True),
        "mid-question": wonders(home, answered=False),
        "answer-given": wonders(home, answered=True),
        **family_games(home),
        **under_way,
    }.items():
        match.slot = SaveSlot(lambda _: None, saves_folder() / f"{name}.json")
        match.save()
        assert match.slot.close()
        if match.name == "quiz":
            match.update_profiles(book)
        record(match, book, GAMES[match.name].evidence_reader())
    record(done, book, GAMES["quiz"].evidence_reader())
    record(alone, book, GAMES["mapmaker"].evidence_reader())
    book.close()


def main(out):
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch, "home").resolve()
        os.environ["WORLDWISE_WONDERS_HOME"] = str(home)
        make_content(home)
        make_renamed_deck(home)
        make_board(home)
        make_games(home)
        for file in home.glob("*.json"):
            file.write_bytes(file.read_bytes().replace(os.fsencode(home), b"/elsewhere"))
        # This refuses a folder that exists: a sample is never made again.
        shutil.copytree(home, out, ignore=shutil.ignore_patterns(".*", "cache"))
    (out / "fields.json").write_text(json.dumps(fields_today(), indent=1) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
